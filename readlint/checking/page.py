"""One document on its way from source to findings."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from readlint.checking.examination import Examination, Job
from readlint.checking.findings import Finding, ScoredSentence
from readlint.checking.placing import place_cause, place_rewrite
from readlint.checking.suppression import Suppressions
from readlint.checking.verdicts import HARD_SENTENCE, Criteria, Memo, Question, Verdict
from readlint.checking.wording import fingerprint, wording
from readlint.config.page import read_page_settings
from readlint.levels import Target
from readlint.prose.document import read_document
from readlint.prose.lines import LineIndex
from readlint.prose.sentence import Sentence
from readlint.rules.hard_sentence import is_hard
from readlint.rules.rule import Hit
from readlint.spans import Span


class Page:
    """Reading a page raises its `questions`, and their verdicts `finish` it."""

    def __init__(self, job: Job, memo: Memo) -> None:
        self.document = read_document(job.source, job.markup)
        self._job = job
        self._memo = memo
        self._asks = read_page_settings(self.document.front_matter)
        self._criteria = job.criteria
        if self._asks.target:
            target = Target.parse(self._asks.target)
            self._criteria = Criteria.of(
                replace(job.settings, target=target), job.criteria.with_maps
            )
        self._suppressions = Suppressions(self.document)
        self._lines = LineIndex(job.source)
        self._occurrences: Counter[tuple[str, str]] = Counter()
        self._counts = Counter(sentence.text for sentence in self.document.sentences)
        self._asked = dict(self._ask())
        self._verdicts = {question: question.recall(memo) for question in self._asked.values()}
        self.questions = [question for question, known in self._verdicts.items() if known is None]

    def finish(self, verdicts: Iterable[Verdict]) -> Examination:
        if self._asks.skip:
            return Examination(skip_reason="its front matter says so")
        for question, answer in zip(self.questions, verdicts, strict=True):
            self._verdicts[question] = self._memo[question.key] = answer
        sentences = []
        findings = []
        not_rewritten = {}
        suppressed_count = 0
        for index, question in self._asked.items():
            sentence = self.document.sentences[index]
            verdict = self._verdicts[question]
            assert verdict is not None
            if verdict.rewrites and not question.wants_rewrites:
                verdict = verdict._replace(rewrites=())
            sentences.append(self._scored(sentence, verdict))
            for rule, hit in verdict.hits:
                if self._suppressions.silence(index, rule):
                    suppressed_count += 1
                    continue
                findings.append(self._sentence_finding(rule, hit, sentence, verdict))
                if rule == HARD_SENTENCE and not question.wants_rewrites:
                    not_rewritten[sentence.text] = self._counts[sentence.text]
        for rule, span, message in self._suppressions.problems(self._job.settings.rules):
            findings.append(self._finding(rule, message, span, self._job.source[slice(*span)]))
        return Examination(
            page_target=self._asks.target,
            sentences=tuple(sentences),
            findings=tuple(sorted(findings, key=lambda finding: finding.span.start)),
            suppressed_count=suppressed_count,
            foreign_paragraphs=self.document.foreign_paragraphs,
            not_rewritten=not_rewritten,
        )

    def verdicts(self) -> Memo:
        """Those on the sentences that the page has now."""
        return {question.key: known for question, known in self._verdicts.items() if known}

    def _ask(self) -> Iterator[tuple[int, Question]]:
        for index, sentence in enumerate(() if self._asks.skip else self.document.sentences):
            if self._job.settings.check_quotes or not sentence.is_quoted:
                wanted = self._job.wants_rewrites(sentence.text, self._counts[sentence.text])
                wanted = wanted and not self._suppressions.covers(index, HARD_SENTENCE)
                yield index, Question(self._criteria, sentence.text, wanted)

    def _passage(self, span: Span) -> tuple[str, Span, int, int, int, int]:
        start, end = span
        return self._job.source[start:end], span, *self._lines.corners(start, end)

    def _scored(self, sentence: Sentence, verdict: Verdict) -> ScoredSentence:
        return ScoredSentence(
            *self._passage(sentence.span),
            prose=sentence.text,
            level=verdict.level,
            cefr=verdict.cefr,
            grade=verdict.grade,
            word_count=verdict.word_count,
            is_hard=is_hard(
                verdict.level, verdict.grade, verdict.word_count, self._criteria.target
            ),
            word_map=verdict.word_map,
        )

    def _sentence_finding(
        self, rule: str, hit: Hit, sentence: Sentence, verdict: Verdict
    ) -> Finding:
        source = self._job.source
        rewrites = verdict.rewrites if rule == HARD_SENTENCE else ()
        return replace(
            self._finding(rule, hit.message, sentence.span, sentence.text),
            level=verdict.level,
            cefr=verdict.cefr,
            grade=verdict.grade,
            causes=tuple(place_cause(cause, sentence, source) for cause in hit.causes),
            rewrites=tuple(place_rewrite(rewrite, sentence, source) for rewrite in rewrites),
        )

    def _finding(self, rule: str, message: str, span: Span, text: str) -> Finding:
        words = wording(text)
        self._occurrences[rule, words] += 1
        return Finding(
            *self._passage(span),
            rule=rule,
            severity=self._job.settings.rules[rule],
            message=message,
            level=None,
            cefr=None,
            grade=None,
            causes=(),
            fingerprint=fingerprint(rule, words, self._occurrences[rule, words]),
        )

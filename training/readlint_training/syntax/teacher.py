"""Label the engine's own tokens with a spaCy pipeline."""

import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from readlint.tokens.tokenizer import CODE, tokenize
from readlint_training.corpora.running_text import read_texts
from readlint_training.syntax.fast_teacher import accelerate
from readlint_training.syntax.silver import SilverSentence, Split, shard_path, write_shard
from readlint_training.words.lexicon import CODE_STAND_IN

TRAINING_TOKENS = {
    "wikipedia": 400_000,
    "government": 200_000,
    "medicine": 110_000,
    "masc": 170_000,
    "web": 140_000,
    "18f": 190_000,
    "plain-language": 20_000,
    "rust-book": 120_000,
    "mkdocs": 50_000,
    "redux": 50_000,
    "flask": 40_000,
    "asciidoctor": 40_000,
    "open-logic": 20_000,
}
_HELD_OUT_TOKENS = 3_000
_SHARD_TOKENS = 10_000
_LONGEST = 80


def load_pipeline(name: str) -> Language:
    return spacy.load(name, exclude=["ner", "lemmatizer", "attribute_ruler"])


def label(
    pipeline: Language, sentences: Sequence[list[str]], batch_size: int = 160
) -> list[SilverSentence]:
    docs = pipeline.pipe((_doc(pipeline, forms) for forms in sentences), batch_size=batch_size)
    return [
        SilverSentence(
            forms,
            [token.tag_ for token in doc],
            [token.head.i for token in doc],
            [token.dep_ for token in doc],
        )
        for forms, doc in zip(sentences, docs, strict=True)
    ]


def label_sources(data: Path, work: Path, teacher_name: str, sources: Iterable[str]) -> None:
    """Write every shard that is still missing, so that a stopped run goes on where it was."""
    shards = [shard for source in sources for shard in _shards(data, work, source)]
    missing = [(path, sentences) for path, sentences in shards if not path.exists()]
    if not missing:
        return
    teacher = load_pipeline(teacher_name)
    sample = next(_shards(data, work, "wikipedia"))[1][::3]
    accelerate(teacher, lambda: label(teacher, sample[: len(sample) * 3 // 4]))
    for path, sentences in tqdm(missing, "Labelling", unit="shard"):
        write_shard(path, label(teacher, sentences))


def _doc(pipeline: Language, forms: list[str]) -> Doc:
    words = [CODE_STAND_IN if form == CODE else form for form in forms]
    starts: list[bool | int | None] = [index == 0 for index in range(len(words))]
    return Doc(pipeline.vocab, words=words, sent_starts=starts)


def _shards(data: Path, work: Path, source: str) -> Iterator[tuple[Path, list[list[str]]]]:
    texts = list(read_texts(data, source))
    budgets: dict[Split, int] = {"held-out": _HELD_OUT_TOKENS, "train": TRAINING_TOKENS[source]}
    taken: set[str] = set()
    for split, budget in budgets.items():
        chosen = [text for text in texts if text.is_held_out == (split == "held-out")]
        sentences = sorted({sentence for text in chosen for sentence in text.sentences()} - taken)
        taken.update(sentences)
        random.Random(0).shuffle(sentences)
        usable = (forms for forms in map(tokenize, sentences) if _is_usable(forms))
        for number, start in enumerate(range(0, budget, _SHARD_TOKENS)):
            if shard := _take(usable, min(_SHARD_TOKENS, budget - start)):
                yield shard_path(work, split, source, number), sorted(shard, key=len)


def _is_usable(forms: list[str]) -> bool:
    words = sum(form.isalpha() or form == CODE for form in forms)
    return words >= 2 and words >= 0.6 * len(forms) and len(forms) <= _LONGEST


def _take(sentences: Iterator[list[str]], tokens: int) -> list[list[str]]:
    taken = []
    for forms in sentences:
        taken.append(forms)
        tokens -= len(forms)
        if tokens <= 0:
            break
    return taken

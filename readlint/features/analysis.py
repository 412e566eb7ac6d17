"""Everything that is measured about one batch of sentences. Each part is worked out on demand."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from readlint.features.idea_density import Ideas, find_ideas
from readlint.features.integration_cost import Integration, measure_integration
from readlint.features.phrases import Phrases, count_phrases
from readlint.syntax.dependencies import DependencyParser, parser_inputs
from readlint.syntax.incremental.grammar import Grammar
from readlint.syntax.incremental.parser import PrefixMeasures, best_trees, measure_prefixes
from readlint.syntax.tagset import CLAUSES
from readlint.syntax.tree import Trees
from readlint.tokens.batch import Flags, Floats, Ints, TokenBatch
from readlint.words.glossary import Glossary
from readlint.words.spelling import Shape
from readlint.words.table import FAMILIAR, WordTable
from readlint.words.tokens import WordTokens

_RARE_NAME_ZIPF = 3.5


@dataclass(frozen=True)
class Analysis:
    batch: TokenBatch
    table: WordTable
    parser: DependencyParser
    grammar: Grammar
    glossary: Glossary
    given_trees: Trees | None = None
    """A parse from elsewhere, to use in place of the parser's."""

    @cached_property
    def words(self) -> WordTokens:
        return WordTokens(self.batch, self.table.vocabulary, self.table.norms)

    @cached_property
    def word_counts(self) -> Ints:
        return self.batch.sum(self.words.starts_word).astype(np.intp)

    @cached_property
    def trees(self) -> Trees:
        if self.given_trees is not None:
            return self.given_trees
        inputs = parser_inputs(self.words.type_spellings, self.words.type_rows)
        return self.parser.parse(self.batch, inputs)

    @cached_property
    def prefixes(self) -> PrefixMeasures:
        return measure_prefixes(self.grammar, self.batch, with_ambiguity=False)

    @cached_property
    def ambiguity(self) -> Floats:
        """It has a search of its own, as it costs time and the shipped model does not read it."""
        return measure_prefixes(self.grammar, self.batch).ambiguity

    @cached_property
    def phrases(self) -> list[Phrases]:
        return list(map(count_phrases, best_trees(self.grammar, self.batch)))

    @cached_property
    def integration(self) -> Integration:
        return measure_integration(self.trees)

    @cached_property
    def ideas(self) -> Ideas:
        return find_ideas(self.trees)

    @cached_property
    def modifier_runs(self) -> Ints:
        """At each token, the modifiers since the last verb, conjunction or mark; -1 at those."""
        ideas, words = self.ideas, self.words
        is_break = ideas.predications | ideas.connections | ~(words.is_spoken | words.joins_words)
        seen = np.cumsum(ideas.modifications)
        is_start = is_break | (self.batch.positions == 0)
        before = np.maximum.accumulate((seen - ideas.modifications) * is_start)
        return np.where(is_break, -1, seen - before)

    @cached_property
    def heads_subordinate_clause(self) -> Flags:
        # A complement before its verb is a quotation, or one of two clauses set side by side.
        trees = self.trees
        return trees.labelled(*CLAUSES) & ~(trees.labelled("ccomp") & (trees.indices < trees.heads))

    @cached_property
    def clause_depths(self) -> Ints:
        """How many subordinate clauses each token is inside."""
        return self.trees.sum_to_root(self.heads_subordinate_clause)

    @cached_property
    def is_name(self) -> Flags:
        return self.words.find_names(self.trees.tagged("NNP", "NNPS")) & self.words.is_spoken

    @cached_property
    def is_term(self) -> Flags:
        return self.words.find_terms(self.glossary)

    @cached_property
    def is_rare_name(self) -> Flags:
        """Identifiers, numbers and glossary terms are left out."""
        is_new = self.is_name & (self.words.shapes < Shape.MIXED) & ~self.is_term
        return np.asarray(is_new & (self.words.norm("zipf") < _RARE_NAME_ZIPF))

    @cached_property
    def is_familiar(self) -> Flags:
        """Names, identifiers, numbers and glossary terms: never hard, however rare."""
        return self.is_name | self.is_term

    @cached_property
    def difficulties(self) -> Floats:
        """Each token's row of the difficulty table."""
        by_type = self.table.difficulties[self.words.type_rows].astype(np.float32)
        own: Floats = by_type[self.batch.type_ids]
        own[self.is_familiar] = np.minimum(own[self.is_familiar], self.table.difficulties[FAMILIAR])
        own[~self.words.is_spoken] = 0
        return own

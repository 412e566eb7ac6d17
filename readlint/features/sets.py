"""The feature sets that the two papers name."""

_SURPRISALS = ("total_surprisal", "syntactic_surprisal", "lexical_surprisal", "ambiguity")

# González-Garduño & Søgaard 2017, Table 1, in its order: 1 to 18, then 19 to 33.
_SYNTACTIC = (
    *(
        f"{word}_{measure}"
        for word in ("first_word", "second_word")
        for measure in ("prefix_log_probability", *_SURPRISALS)
    ),
    *(f"{summary}_{measure}" for summary in ("mean", "sd") for measure in _SURPRISALS),
)
_LOW_LEVEL = (
    *("sentence_length", "mean_word_length", "parse_tree_height", "subordinate_clause_count"),
    *("noun_phrase_count", "verb_phrase_count", "prepositional_phrase_count"),
    *("adverb_phrase_count", "noun_ratio", "verb_ratio", "adjective_ratio", "pronoun_ratio"),
    *("adverb_ratio", "determiner_ratio", "mean_age_of_acquisition"),
)

# Howcroft & Demberg 2017, section 5.2. They count 22 features, but describe these 16.
_BASELINE = ("sentence_length", "mean_word_length")
_SURPRISAL = (
    *("mean_lexical_surprisal", "max_lexical_surprisal"),
    *("mean_syntactic_surprisal", "max_syntactic_surprisal"),
)
_EMBEDDING = (
    *("mean_embedding_depth", "max_embedding_depth"),
    *("mean_embedding_difference", "max_embedding_difference"),
)
_INTEGRATION = ("total_integration_cost", "mean_integration_cost", "max_integration_cost")
_IDEAS = ("predication_density", "modification_density", "connection_density")

FEATURE_SETS: dict[str, tuple[str, ...]] = {
    "GONZALEZ_GARDUNO_SOGAARD": _SYNTACTIC + _LOW_LEVEL,
    "SYNTACTIC": _SYNTACTIC,
    "LOW_LEVEL": _LOW_LEVEL,
    "BASELINE": _BASELINE,
    "SURPRISAL": _SURPRISAL,
    "EMBEDDING": _EMBEDDING,
    "INTEGRATIONCOST": _INTEGRATION,
    "IDEADENSITY": _IDEAS,
    "PSYCHOLINGUISTIC": _SURPRISAL + _EMBEDDING + _INTEGRATION + _IDEAS,
    "SURPRISAL+EMBED": _SURPRISAL + _EMBEDDING,
    "IDEA+INTEGRATION": _IDEAS + _INTEGRATION,
    "BASE+SURPRISAL+EMBED": _BASELINE + _SURPRISAL + _EMBEDDING,
    "BASE+IDEA+INTEGRATION": _BASELINE + _IDEAS + _INTEGRATION,
    "FULLMODEL": _BASELINE + _SURPRISAL + _EMBEDDING + _INTEGRATION + _IDEAS,
}

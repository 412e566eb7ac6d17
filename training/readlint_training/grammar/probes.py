"""Surprisal on minimal pairs: SyntaxGym (Hu et al. 2020) and SAP (Huang et al. 2024)."""

import ast
import csv
import json
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from readlint.syntax.incremental.grammar import Grammar
from readlint.syntax.incremental.parser import measure_prefixes
from readlint.tokens.batch import TokenBatch
from readlint.tokens.tokenizer import tokenize
from readlint_training.grammar.treebanks import find_files

_SUITES = "cpllab/syntactic-generalization/test_suites/json/*.json"
_SAP = "caplabnyu/sapbenchmark/Surprisals/data/items_{}.csv"
_SAP_CONTRASTS = {
    "Object against subject relative, at the verb": ("RelativeClause", "RC_Obj", "RC_Subj"),
    "High against ambiguous attachment": ("AttachmentAmbiguity", "AttachHigh", "AttachMulti"),
    "Low against ambiguous attachment": ("AttachmentAmbiguity", "AttachLow", "AttachMulti"),
    "Agreement error": ("Agreement", "UNAGREE", "AGREE"),
}
_GARDEN_PATHS = {"MVRR": "main verb or reduced relative", "NPS": "NP/S", "NPZ": "NP/Z"}
_TIE = 1e-3
"""In bits. Rounding must not decide a comparison that the grammar cannot."""
_OPERATORS: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.BitAnd: operator.and_,
    ast.Gt: lambda left, right: left > right + _TIE,
    ast.Lt: lambda left, right: left < right - _TIE,
}


def syntax_gym(grammar: Grammar, data: Path) -> dict[str, list[bool]]:
    """For each suite, whether each item meets the suite's predictions."""
    results = {}
    for path in find_files(data, _SUITES):
        suite = json.loads(path.read_text("utf-8"))
        formulas = [prediction["formula"] for prediction in suite["predictions"]]
        items = (_region_surprisals(grammar, item["conditions"]) for item in suite["items"])
        results[path.stem] = [all(holds(formula, item) for formula in formulas) for item in items]
    return results


def holds(formula: str, surprisals: Mapping[tuple[int, str], float]) -> bool:
    """Whether a SyntaxGym formula is true of the surprisals by region number and condition."""
    filled = re.sub(
        r"\((\d+);%(.+?)%\)", lambda region: f"{surprisals[int(region[1]), region[2]]:f}", formula
    )
    return bool(_evaluate(ast.parse(filled.replace("[", "(").replace("]", ")"), mode="eval").body))


def sap(grammar: Grammar, data: Path) -> dict[str, list[float]]:
    """For each contrast, each item's extra surprisal at the critical word of its harder version."""

    def at_word(sentence: str, position: str) -> float:
        [words] = _surprisals(grammar, [sentence.replace("\\", "").split()])
        return words[int(position) - 1]

    effects = {
        f"Garden path: {name}": [
            at_word(row["ambiguous"], row["disambPositionAmb"])
            - at_word(row["unambiguous"], row["disambPositionUnamb"])
            for row in _rows(data, "ClassicGP")
            if row["condition"].startswith(condition)
        ]
        for condition, name in _GARDEN_PATHS.items()
    }
    for name, (subset, harder, easier) in _SAP_CONTRASTS.items():
        bits = {
            (row["item"], row["condition"]): at_word(
                row["Sentence"], row.get("disambPosition") or row["targetPosition"]
            )
            for row in _rows(data, subset)
        }
        items = dict.fromkeys(item for item, _ in bits)
        effects[name] = [bits[item, harder] - bits[item, easier] for item in items]
    return effects


def _rows(data: Path, subset: str) -> list[dict[str, str]]:
    [path] = find_files(data, _SAP.format(subset))
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def _region_surprisals(grammar: Grammar, conditions: Any) -> dict[tuple[int, str], float]:
    texts = [[region["content"] for region in condition["regions"]] for condition in conditions]
    return {
        (region["region_number"], condition["condition_name"]): bits
        for condition, sentence in zip(conditions, _surprisals(grammar, texts), strict=True)
        for region, bits in zip(condition["regions"], sentence, strict=True)
    }


def _surprisals(grammar: Grammar, sentences: Sequence[Sequence[str]]) -> list[list[float]]:
    """The total surprisal of each region of each sentence."""
    regions = [list(map(tokenize, sentence)) for sentence in sentences]
    batch = TokenBatch([[form for forms in sentence for form in forms] for sentence in regions])
    bits = measure_prefixes(grammar, batch).total_surprisal.astype(np.float64)
    return [
        [bits[a:b].sum() for a, b in pairwise(accumulate(map(len, sentence), initial=start))]
        for sentence, start in zip(regions, batch.starts.tolist(), strict=True)
    ]


def _evaluate(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value):
            return value
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            return _OPERATORS[type(sign)](_evaluate(left), _evaluate(right))
    raise ValueError(f"not part of a SyntaxGym formula: {ast.unparse(node)}")

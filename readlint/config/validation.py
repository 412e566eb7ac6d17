"""Turn a table that a user wrote into a typed one, or say what is wrong in the user's terms.

The table's JSON schema is the rule, so that an editor and readlint agree.
"""

import re
from collections.abc import Collection
from typing import Any, TypeVar

import msgspec

from readlint.errors import ReadlintError

Table = TypeVar("Table", bound=msgspec.Struct)
Schema = dict[str, Any]

_MOST_LISTED_CHOICES = 15
_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "boolean": ((bool,), "true or false"),
    "string": ((str,), "text in quotes"),
    "number": ((int, float), "a share from 0 to 1, such as 0.1 for 10%"),
    "array": ((list,), "a list in square brackets"),
    "object": ((dict,), "a table of keys and values"),
}


def convert(table: object, shape: type[Table], where: str = "") -> Table:
    return msgspec.convert(_checked(table, schema_of(shape), where), shape)


def schema_of(shape: type[msgspec.Struct]) -> Schema:
    """With references written out, and without null, which TOML does not have."""
    schema = msgspec.json.schema(shape)
    definitions = schema.pop("$defs")

    def simplified(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return simplified(definitions[part["$ref"].rpartition("/")[2]])
        if "anyOf" in part:
            return simplified(part["anyOf"][0])
        return {key: simplified(value) for key, value in part.items()}

    simple: Schema = simplified(schema)
    return simple


def choose(given: object, choices: Collection[str], what: str) -> str:
    """The choice that `given` spells, in any letter case and with any separators."""
    for choice in choices:
        if isinstance(given, str) and _letters(given) == _letters(choice):
            return choice
    raise ReadlintError(f"{what} cannot be {_as_written(given)}: {hint(given, choices)}")


def hint(given: object, choices: Collection[str]) -> str:
    """Offer the nearest choice, or all of them if none is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(str(given).lower(), [*map(str.lower, choices)], n=1, cutoff=0.5)
    if nearest:
        return f'did you mean "{next(one for one in choices if one.lower() == nearest[0])}"?'
    *listed, last = choices
    if len(listed) >= _MOST_LISTED_CHOICES:
        listed[_MOST_LISTED_CHOICES // 2 :] = ["..."]
    return f"use {', '.join(listed)} or {last}" if listed else f"use {last}"


def _checked(value: Any, schema: Schema, where: str) -> Any:
    if "enum" in schema:
        return choose(value, schema["enum"], where)
    types, expected = _TYPES[schema["type"]]
    if type(value) not in types or ("maximum" in schema and not 0 <= value <= schema["maximum"]):
        raise ReadlintError(f"{where or 'readlint'} must be {expected}, not {_as_written(value)}")
    if isinstance(value, list):
        if not value and "minItems" in schema:
            raise ReadlintError(f"{where} is empty")
        items = enumerate(value, start=1)
        return [_checked(item, schema["items"], f"{where}[{number}]") for number, item in items]
    return _checked_table(value, schema, where) if isinstance(value, dict) else value


def _checked_table(table: dict[str, Any], schema: Schema, where: str) -> dict[str, Any]:
    known: dict[str, Any] = schema.get("properties") or dict.fromkeys(
        schema["propertyNames"]["enum"], schema["additionalProperties"]
    )
    inside = f" in {where}" if where else ""
    for key in table:
        if key not in known:
            raise ReadlintError(f'unknown key "{key}"{inside}: {hint(key, known)}')
    for key in schema.get("required", ()):
        if key not in table:
            raise ReadlintError(f'"{key}" is missing{inside}')
    return {
        key: _checked(value, known[key], f"{where}.{key}" if where else key)
        for key, value in table.items()
    }


def _letters(text: str) -> str:
    return re.sub(r"[-_\s]", "", text.lower())


def _as_written(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()

"""The editor's own settings for readlint. The project's are in the engine's `Settings`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec

from readlint.errors import ReadlintError
from readlint.levels import Target

SECTION = "readlint"


@dataclass(frozen=True, slots=True)
class Options:
    target: Target | None = None
    """Acts as `--target` does."""
    inlay_hints: bool = False
    debounce_ms: int = 150
    problem: str | None = None
    """Why the editor's settings could not be used."""


def read_options(layers: Iterable[object]) -> Options:
    """Later layers win. Each holds the settings bare, or under the section's name.

    Unknown keys pass, because an editor may keep settings of its own in the same section.
    """
    values: dict[str, Any] = {}
    for layer in layers:
        section = layer.get(SECTION, layer) if isinstance(layer, dict) else layer
        try:
            # Lua cannot tell an empty table from an empty list.
            given = msgspec.structs.asdict(msgspec.convert(section or {}, _Given))
        except msgspec.ValidationError as error:
            raise ReadlintError(str(error)) from error
        values |= {name: value for name, value in given.items() if value is not None}
    target = values.pop("target", None)
    return Options(Target.parse(target) if target else None, **values)


class _Given(msgspec.Struct, rename="camel"):
    target: str | None = None
    inlay_hints: bool | None = None
    debounce_ms: Annotated[int, msgspec.Meta(ge=0, le=5000)] | None = None

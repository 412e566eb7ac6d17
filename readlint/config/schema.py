"""Print the JSON schema of `readlint.toml`: `python -m readlint.config.schema`."""

import json

from readlint.config.file import Config
from readlint.config.validation import schema_of


def schema_text() -> str:
    dialect = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return json.dumps(dialect | schema_of(Config) | {"title": "readlint"}, indent=2) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")

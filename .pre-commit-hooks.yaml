- id: readlint
  name: readlint
  description: Find the sentences that are too hard for your readers.
  language: python
  # readlint's own configuration decides which files are documents.
  entry: readlint check --only-included
  types: [text]
  # After `--`, a file whose name starts with a dash is never an option.
  args: [--]
  # One run loads the model once, and can follow a sentence from one file to another.
  require_serial: true
  minimum_pre_commit_version: "2.9.2"

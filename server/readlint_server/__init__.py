"""The readlint language server."""

"""The command line. Each command is one module."""

"""A probabilistic left-corner parser that reads word by word, and measures its own effort."""

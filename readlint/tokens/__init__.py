"""Sentences to tokens, cut the way that the parsers' treebanks cut them."""

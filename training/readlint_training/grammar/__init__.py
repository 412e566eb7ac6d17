"""Learning the incremental parser's grammar from treebanks, and measuring it."""

"""Find the files to check, and turn their bytes into text."""

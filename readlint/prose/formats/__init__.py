"""One reader for each markup. A reader only marks which spans are prose."""

"""Read a repository as a whole, to propose its target and its glossary."""

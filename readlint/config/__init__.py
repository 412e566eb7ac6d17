"""Configuration files, and the settings that they put in force for a document."""

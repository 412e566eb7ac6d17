"""From a document's source to its sentences, each with its exact place."""

"""Howcroft and Demberg 2017: ranking sentences by psycholinguistic measures."""

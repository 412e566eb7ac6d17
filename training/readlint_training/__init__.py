"""Corpus readers, torch models, experiments and ONNX export."""

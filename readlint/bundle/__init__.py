"""The model bundle: its manifest, tables and ONNX graphs."""

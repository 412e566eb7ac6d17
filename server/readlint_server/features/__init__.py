"""One module for each feature of the protocol. Each has a `register(server)`."""

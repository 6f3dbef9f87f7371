"""The only Python that knows it is in a browser."""

"""Parts that any cabinet can be built from."""

"""Classic's parts of the command line."""

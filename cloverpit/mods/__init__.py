"""The rules in force: built-in YAML, with a mod laid over it and checked."""

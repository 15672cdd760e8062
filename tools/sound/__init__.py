"""Synthesises every file under audio/. Run it as `python -m tools.sound`."""

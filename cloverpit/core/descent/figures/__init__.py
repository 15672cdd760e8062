"""The parts of `DescentRun`, by subject."""

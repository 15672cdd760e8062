"""Classic's screens."""

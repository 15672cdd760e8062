"""The Clover Pit cabinet."""

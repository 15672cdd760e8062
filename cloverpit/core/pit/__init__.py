"""The Clover Pit cabinet in Classic mode."""

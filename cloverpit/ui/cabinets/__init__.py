"""Each game's own screens."""

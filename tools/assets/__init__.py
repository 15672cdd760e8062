"""The asset build: runs the steps of tools/art and tools/sound that are out of date."""

"""The room, its camera, its sound, and the cabinets that stand in it."""

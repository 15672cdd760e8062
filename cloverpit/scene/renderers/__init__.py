"""The ways of drawing the stage: one for each quality tier."""

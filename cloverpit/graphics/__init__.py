"""Drawing tools that the scene and the interface share."""

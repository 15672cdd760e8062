"""From keys, mouse and gamepads to what the player means."""

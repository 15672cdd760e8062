"""Text: messages in the player's language, numbers, and what users type or save."""

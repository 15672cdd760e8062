"""The screen of a minigame, and the words that announce it."""

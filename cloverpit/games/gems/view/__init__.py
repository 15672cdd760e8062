"""The Gem Roll cabinet's live parts."""

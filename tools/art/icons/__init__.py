"""Small models that are rendered to reel symbols and store icons."""

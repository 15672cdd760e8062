"""For each game: poses for its pictures, and its run in the benchmark."""

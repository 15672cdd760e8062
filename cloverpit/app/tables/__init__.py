"""One table for each game. Each joins its rules, its cabinet and its screens."""

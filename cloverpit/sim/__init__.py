"""The simulator and its estimates, for any game. It drives the rules, and loads no window."""

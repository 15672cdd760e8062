"""Training the agent. Only this package needs the `train` extra."""

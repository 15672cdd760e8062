"""What a game builds on: its spec, the controller and view bases, shared screens and parts."""

"""What `cli` and the games share of the command line. Its text is plain English."""

economy:
  spins: 40

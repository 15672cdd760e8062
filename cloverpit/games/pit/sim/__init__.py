"""Classic's own simulations: its director, its items and its bare spins."""

"""The booths: Bullet worlds with depth, into which the player throws things."""

"""The Clover Pit cabinet in Descent mode: a roguelite of debts, charms and tricks."""

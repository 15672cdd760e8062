"""Descent, on the Clover Pit cabinet: its charms, tricks, floors and Collector."""

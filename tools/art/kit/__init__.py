"""Modelling, lighting and rendering helpers that know nothing of any one cabinet."""

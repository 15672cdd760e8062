"""Stages: short, set games at any cabinet, with a goal and stars. See docs/stages.md."""

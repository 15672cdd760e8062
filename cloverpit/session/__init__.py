"""The current run and its saving, with no Panda3D: the window and the tests drive it alike."""

from cloverpit.session.session import Session

__all__ = ["Session"]

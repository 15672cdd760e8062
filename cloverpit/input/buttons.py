"""A gamepad's buttons, named by position, and what each maker prints on them."""

from enum import StrEnum
from typing import NamedTuple


class Family(StrEnum):
    XBOX = "xbox"  # and any pad that is neither of the others
    PLAYSTATION = "playstation"
    SWITCH = "switch"


class _Labels(NamedTuple):
    xbox: str
    playstation: str
    switch: str


_LABELS = {
    "face_a": _Labels("A", "Cross", "B"),
    "face_b": _Labels("B", "Circle", "A"),
    "face_x": _Labels("X", "Square", "Y"),
    "face_y": _Labels("Y", "Triangle", "X"),
    "lshoulder": _Labels("LB", "L1", "L"),
    "rshoulder": _Labels("RB", "R1", "R"),
    "ltrigger": _Labels("LT", "L2", "ZL"),
    "rtrigger": _Labels("RT", "R2", "ZR"),
    "lstick": _Labels("LS", "L3", "LS"),
    "rstick": _Labels("RS", "R3", "RS"),
    "back": _Labels("Select", "Share", "−"),
    "start": _Labels("Start", "Options", "+"),
    "dpad_up": _Labels("Up", "Up", "Up"),
    "dpad_down": _Labels("Down", "Down", "Down"),
    "dpad_left": _Labels("Left", "Left", "Left"),
    "dpad_right": _Labels("Right", "Right", "Right"),
}
BUTTONS = frozenset(_LABELS)


def button_label(button: str, family: Family) -> str:
    label: str = getattr(_LABELS[button], family)
    return label

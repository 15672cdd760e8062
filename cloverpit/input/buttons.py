"""A gamepad's buttons, named by position, and what each maker prints on them."""

from enum import StrEnum
from typing import NamedTuple

from cloverpit.core.messages import Message, msg_in
from cloverpit.text.messages import render


class Family(StrEnum):
    XBOX = "xbox"  # and any pad that is neither of the others
    PLAYSTATION = "playstation"
    SWITCH = "switch"


class _Labels(NamedTuple):
    xbox: Message | str
    playstation: Message | str
    switch: Message | str


def _on_every_pad(label: Message) -> _Labels:
    return _Labels(label, label, label)


_LABELS = {
    "face_a": _Labels("A", msg_in("gamepad", "Cross"), "B"),
    "face_b": _Labels("B", msg_in("gamepad", "Circle"), "A"),
    "face_x": _Labels("X", msg_in("gamepad", "Square"), "Y"),
    "face_y": _Labels("Y", msg_in("gamepad", "Triangle"), "X"),
    "lshoulder": _Labels(msg_in("gamepad", "LB"), "L1", "L"),
    "rshoulder": _Labels(msg_in("gamepad", "RB"), "R1", "R"),
    "ltrigger": _Labels(msg_in("gamepad", "LT"), "L2", msg_in("gamepad", "ZL")),
    "rtrigger": _Labels(msg_in("gamepad", "RT"), "R2", msg_in("gamepad", "ZR")),
    "lstick": _Labels(msg_in("gamepad", "LS"), "L3", msg_in("gamepad", "LS")),
    "rstick": _Labels(msg_in("gamepad", "RS"), "R3", msg_in("gamepad", "RS")),
    "back": _Labels(msg_in("gamepad", "Select"), msg_in("gamepad", "Share"), "−"),
    "start": _Labels(msg_in("gamepad", "Start"), msg_in("gamepad", "Options"), "+"),
    "dpad_up": _on_every_pad(msg_in("gamepad", "Up")),
    "dpad_down": _on_every_pad(msg_in("gamepad", "Down")),
    "dpad_left": _on_every_pad(msg_in("gamepad", "Left")),
    "dpad_right": _on_every_pad(msg_in("gamepad", "Right")),
}
BUTTONS = frozenset(_LABELS)


def button_label(button: str, family: Family) -> str:
    return render(getattr(_LABELS[button], family))

"""A first run teaches itself: one short hint at a time, beside the thing that it is about."""

from typing import NamedTuple

from cloverpit.input.intents import Device, Intent
from cloverpit.ui.host import Host
from cloverpit.ui.notes import Side


class Hint(NamedTuple):
    id: str  # kept in the settings once seen
    beside: str  # a control's id; anything else means under the first panel
    text: str
    until_pull: bool = False  # a bet or a purchase does not dismiss it
    side: Side = None  # where it hides least


def lever_hint(host: Host, hint_id: str, then: str = "") -> Hint:
    ways = "press" if host.device is Device.GAMEPAD else "click or drag,\nor press"
    text = f"Pull the lever:\n{ways} {host.prompt(Intent.PULL)}.\n{then}"
    return Hint(hint_id, "lever", text.rstrip(), until_pull=True)


def mark_seen(host: Host, hint_id: str) -> None:
    seen = host.session.settings.hints_seen
    if hint_id not in seen:
        host.change_settings(hints_seen=(*seen, hint_id))

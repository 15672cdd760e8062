"""Plays a practice run again, move for move, under a mod that has just been edited."""

from typing import Any, NamedTuple

from cloverpit.core.catalogue import STAGE
from cloverpit.core.messages import Message, msg
from cloverpit.errors import InputError
from cloverpit.mods.config import Config
from cloverpit.mods.library import with_installed
from cloverpit.session.save_slot import SaveSlot
from cloverpit.session.session import Session


class Reloaded(NamedTuple):
    goes_on: bool
    message: Message


def check_mods(session: Session, given: Config) -> None:
    """Before a reload, so that a slip of the hand does not switch a mod off."""
    _, errors = with_installed(given, session.settings.mods, session.installed_mods())
    if errors:
        raise InputError("\n".join(errors.values()))


def reload_rules(session: Session, slot: SaveSlot[Any], given: Config) -> Reloaded:
    """The moves are played again, so that the run is still one that its rules could give."""
    game, actions = slot.game, list(slot.actions)
    assert slot.machine
    seed, setup = slot.machine.state.seed, slot.setup
    session.use_mods(given)
    slot = (session.stage_slot if game.mode == STAGE else session.save_slot)(game.id)
    if slot.unfinished() and not slot.is_practice:
        return Reloaded(False, msg("The rules are reloaded. You have a run under them already."))
    try:
        slot.start(seed, setup, practice=True, actions=actions)
    except ValueError:
        return Reloaded(False, msg("The rules are reloaded. This run cannot start under them."))
    done, total = len(slot.actions), len(actions)
    text = msg(
        "The rules are reloaded. Moves played again: {done} of {total}.", done=done, total=total
    )
    return Reloaded(True, text)

"""The developer panel's command: any charm or tool, for nothing."""

from cloverpit.core.descent.build import build_of
from cloverpit.core.descent.events import Event
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.shop import put_in_case
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import msg


def check_gift(run: DescentRun, ware: str) -> Refusal | None:
    if ware in run.rules.tools:
        reason = run.lacks("tools") or run.pocket_is_full()
        return Refusal(reason) if reason else None
    held = run.loadout.charms
    if ware not in run.rules.charms:
        return Refusal(msg("There is no such offer."))
    if ware in held:
        return Refusal(msg("You have that one already."))
    if len(held) >= build_of(run.rules, run.loadout._replace(charms=(*held, ware))).slots:
        return Refusal(msg("The case is full. Sell a charm first."))
    return None


def give(run: DescentRun, ware: str) -> list[Event]:
    state = run.state
    state.used_commands = True
    if ware in run.rules.tools:
        state.pocket.append(ware)
    else:
        put_in_case(run, ware)
        state.offers = [one._replace(sold=one.sold or one.item == ware) for one in state.offers]
    return []

"""Whether a ware can do anything in a run as it stands, and if not, why."""

from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import echoed
from cloverpit.core.effects import SymbolBonus
from cloverpit.core.messages import Message, msg


def idle_reason(run: DescentRun, ware: str) -> Message | None:
    """A charm or a tool is judged by its first effect or change, which is its point."""
    rules = run.rules
    if charm := rules.charms.get(ware):
        return charm.effects[0].idle_reason(run)
    if tool := rules.tools.get(ware):
        return tool.does[0].idle_reason(run)
    effect = rules.store.items[ware].effects[0]
    return run.not_on_strips(effect.symbol) if isinstance(effect, SymbolBonus) else None


def is_dead(run: DescentRun, ware: str) -> bool:
    return idle_reason(run, ware) is not None


def held_idle_reason(run: DescentRun, slot: int) -> Message | None:
    """For a charm on the shelf, whose place matters too."""
    muted, charms = run.build.muted, run.loadout.charms
    if slot in muted:
        return msg("It is silenced, and does nothing.")
    shelf = [() if at in muted else run.rules.charms[one].effects for at, one in enumerate(charms)]
    if any(effect.echo_offset for effect in shelf[slot]):
        copied = echoed(shelf, slot, run.rules.run.retrigger_cap)
        if not any(effect.is_echoed for at in copied if at != slot for effect in shelf[at]):
            return msg("There is nothing to copy: it needs a neighbour that changes the pay.")
    return idle_reason(run, charms[slot])

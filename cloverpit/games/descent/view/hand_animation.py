"""Animations of what is played by hand, and of any edit to the strips."""

from cloverpit.core.descent.events import (
    CharmPlayed,
    Edited,
    ToolFound,
    ToolLost,
    ToolUsed,
    WindowChanged,
)
from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.text import picture_of, source_name
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.draft import new_faces
from cloverpit.games.descent.strip_plan import StripPlan
from cloverpit.games.descent.view.held_tool import STRIKE_SECONDS
from cloverpit.games.descent.view.parts import DescentParts
from cloverpit.games.descent.view.shown_run import ShownRun
from cloverpit.games.descent.view.workbench import OPENING_SECONDS, Work
from cloverpit.graphics.palette import CORAL, GOLD, MINT, Colour
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Animation
from cloverpit.text.messages import render, tr

_TO_SEE_THE_FACE, _TO_SEE_THE_RESULT = 0.35, 0.55
_NAMELESS_TOOL = "hammer"  # for an edit by something that has no model of its own


def use_tool(used: ToolUsed, parts: DescentParts, shown: ShownRun) -> Animation:
    del shown.state.pocket[used.slot]
    parts.fill_pocket(shown.run)
    if not parts.bench.is_open:  # else it is in the hand already
        parts.effects.play("descent/take_tool")
        name, window = shown.run.rules.ware_name(used.tool), parts.cabinet.layout.window
        parts.float_text(render(name), GOLD, parts.pocket.centre_of(used.slot), window.centre)
        yield 0.45


def find_tool(found: ToolFound, parts: DescentParts, shown: ShownRun) -> Animation:
    slot = len(shown.state.pocket)
    shown.state.pocket.append(found.tool)
    parts.fill_pocket(shown.run)
    parts.pocket.pop_in(slot)
    parts.effects.play("descent/take_tool")
    if found.source.slot is not None:
        parts.case.fire(found.source.slot, MINT)
    _rise(render(shown.run.rules.ware_name(found.tool)), MINT, parts.pocket.centre_of(slot), parts)
    yield 0.5


def lose_tool(lost: ToolLost, parts: DescentParts, shown: ShownRun) -> Animation:
    del shown.state.pocket[lost.slot]
    parts.fill_pocket(shown.run)
    parts.effects.play("effect_end")
    text = tr("{tool} is gone", tool=shown.run.rules.ware_name(lost.tool))
    _rise(text, CORAL, parts.pocket.centre_of(lost.slot), parts)
    yield 0.4


def play_charm(played: CharmPlayed, parts: DescentParts, shown: ShownRun) -> Animation:
    shown.state.charges = played.charges
    parts.case.fire(played.slot, MINT)
    parts.effects.play("descent/charm")
    if not parts.bench.is_open:
        yield 0.3


def change_window(changed: WindowChanged, parts: DescentParts, shown: ShownRun) -> Animation:
    before, cabinet = shown.state.drums, parts.cabinet
    shown.state.drums = changed.drums
    cabinet.marks.clear()
    parts.set_reels(changed.drums)
    parts.effects.play("descent/fasten")
    for cell in (Place(reel, row) for reel in range(COLUMNS) for row in range(ROWS)):
        if before.face(cell) != changed.drums.face(cell):
            cabinet.sparks.burst(cabinet.reels.centre_of((cell.at, cell.reel)), 10, 0.6)
    yield 0.5


def edit(edited: Edited, parts: DescentParts, shown: ShownRun) -> Animation:
    """The player has seen an edit of their own already, so that one is only made fast."""
    bench, state = parts.bench, shown.state
    after = StripPlan(edited.after, edited.drums.stops, new=new_faces(edited.before, edited.after))
    work = bench.work
    if work and work.plan and work.plan.strips == edited.after:
        parts.effects.play("descent/fasten")
        work = Work(after)
    else:
        work = _tool_of(edited, parts, shown)
        yield from _bring_out(edited, work, parts, shown)
        bench.strike(edited.places, sparks=12)
        if edited.source.origin == "boss":
            parts.effects.play("descent/curse")
        yield STRIKE_SECONDS / 4
    bench.stage(work._replace(plan=after))
    state.strips, state.drums = edited.after, edited.drums
    parts.set_reels(edited.drums)
    yield _TO_SEE_THE_RESULT
    for reel, at in edited.places if work.tool else ():
        if abs(bench.drums[reel].below_front(at)) > 1:
            bench.drums[reel].turn_to(at)
            yield _TO_SEE_THE_RESULT
    bench.stage(None)


def _tool_of(edited: Edited, parts: DescentParts, shown: ShownRun) -> Work:
    source, start = edited.source, parts.layout.mouth
    if source.slot is not None:
        start = parts.case.centre_of(source.slot)
        parts.case.fire(source.slot, MINT)
    is_ware = source.origin in ("charm", "tool")
    picture = picture_of(shown.run.rules, source.id) if is_ware else _NAMELESS_TOOL
    return Work(None, tool=picture, taken_from=start)


def _bring_out(edited: Edited, work: Work, parts: DescentParts, shown: ShownRun) -> Animation:
    bench, source = parts.bench, edited.source
    wait = 0 if bench.is_open else OPENING_SECONDS
    parts.cabinet.marks.clear()
    parts.cabinet.banner.hide()
    bench.stage(
        work._replace(plan=StripPlan(edited.before, edited.drums.stops), pointed=edited.places)
    )
    for reel, at in reversed(edited.places):
        bench.drums[reel].turn_to(at)
    x, _, z = parts.cabinet.layout.window.centre
    name = render(source_name(shown.run.rules, source))
    above = x, -0.45, z + 0.3
    parts.float_text(name, CORAL if source.origin == "boss" else GOLD, above, above, wait + 0.9)
    yield wait + _TO_SEE_THE_FACE


def _rise(text: str, colour: Colour, start: Point, parts: DescentParts) -> None:
    x, y, z = start
    parts.float_text(text, colour, (x, y - 0.1, z), (x, y - 0.1, z + 0.12), 0.9)

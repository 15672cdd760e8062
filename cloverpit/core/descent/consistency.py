"""Checks that a saved state fits its rules. One that does not would crash later."""

from collections.abc import Container

from cloverpit.core.descent.effects.base import MAX_LEVEL, MAX_SLOTS
from cloverpit.core.descent.encounters import MAX_DOORS, MAX_POCKET
from cloverpit.core.descent.loose_reels import RING
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.parts import MAX_FLOORS
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.reels import UNMARKED, Face
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import DescentState, Phase
from cloverpit.core.fixed import ONE
from cloverpit.core.store import MAX_OFFERS
from cloverpit.core.stored import ABSURD, expect, expect_counts, whole_numbers
from cloverpit.core.symbols import COLUMNS, ROWS

_MAX_COPIES = 100 * MAX_FLOORS


def check_state(rules: DescentRules, state: DescentState) -> None:
    expect_counts(_counts(state))
    expect(all(abs(number) < ABSURD for number in whole_numbers(state)), "an amount is absurd")
    expect(1 <= state.floor <= MAX_FLOORS, "the floor is out of range")
    expect(1 <= state.stake <= len(rules.stakes), "the stake is out of range")
    expect(state.machine in rules.starts, "it names a machine that its rules lack")
    expect(state.house_rule in (None, *rules.house_rules), "its rules lack its house rule")

    owned, running = state.inventory.owned, state.inventory.running
    charms = {*state.pool, *state.income, *state.mark_income, *(held.charm for held in state.shelf)}
    charms.update(state.lasting)
    expect(charms <= rules.charms.keys(), "it names a charm that its rules lack")
    offered = {offer.item for offer in state.offers} - rules.charms.keys() - rules.tools.keys()
    expect({*owned, *running, *offered} <= rules.store.items.keys(), "its rules lack an item")
    expect(all(copies <= _MAX_COPIES for copies in owned.values()), "it holds too many items")
    expect(len(state.offers) <= MAX_OFFERS, "it has too many offers")
    expect(len(state.shelf) <= MAX_SLOTS, "it holds too many charms")
    expect(all(held.level <= MAX_LEVEL for held in state.shelf), "a level is out of range")

    expect(rules.guide is not None or not state.is_guided, "its rules lack its guide")
    expect(all(min(point) >= 0 for point in state.trail), "an amount is absurd")
    _check_reels(rules, state)
    _check_boss(rules, state)
    _check_landing(rules, state)
    expect(state.last_pay is None or _fits(rules, state.last_pay), "its last pay is not possible")

    bought = (state.rerolls, state.charms_bought, state.upgrades_bought, state.tools_bought)
    left = [most for most in DescentRun(rules, state).allowance if most is not None]
    expect(min(*bought, *left) >= 0 and max(bought) <= _MAX_COPIES, "it has bought too much")
    expect(state.charges <= rules.tricks.most_charges, "it has too many charges")
    expect(state.spins_left <= rules.run.most_spins, "it has too many spins")
    expect(state.side_go in (None, *rules.side_go.games), "its rules lack its side go")
    if state.phase is Phase.AWAY:
        expect(state.side_go is not None, "it waits for a side go that was not offered")
    if state.phase in (Phase.READY, Phase.AWAY) and not state.doors:
        expect(state.spins_left > 0, "it is in play with no spin left to play")
    if state.phase is Phase.TRICKS:
        can_play = DescentMachine(rules, state).can_change_spin
        expect(can_play, "it waits for a trick that cannot be played")


def _check_reels(rules: DescentRules, state: DescentState) -> None:
    drums, strips, limits = state.drums, state.strips, rules.strips
    expect(
        (strips is not None) == rules.has("strips", state.machine), "its reels are the wrong kind"
    )
    sizes = [RING // COLUMNS] * COLUMNS if strips is None else list(map(len, strips))
    fits = len(sizes) == COLUMNS and len(drums.symbols) == len(drums.marks) == COLUMNS * max(sizes)
    expect(fits and list(map(drums.size, range(COLUMNS))) == sizes, "the reels are the wrong size")
    expect(len(drums.stops) == (COLUMNS if strips else 0), "the reels are the wrong size")
    if strips and limits:
        expect(
            limits.fewest <= min(sizes) <= max(sizes) <= limits.most, "a strip is the wrong size"
        )
        stops = zip(drums.stops, sizes, strict=True)
        expect(all(0 <= stop < size for stop, size in stops), "a reel has stopped off its strip")
    rings = (*map(drums.ring, range(COLUMNS)), *(strips or ()))
    faces: set[Face] = {face for ring in rings for face in ring}
    expect(
        {face.symbol for face in faces} <= rules.symbols.keys(),
        "it names a symbol that its rules lack",
    )
    expect(
        {face.mark for face in faces} <= {UNMARKED, *rules.marks},
        "it names a mark that its rules lack",
    )


def _check_boss(rules: DescentRules, state: DescentState) -> None:
    bosses = {state.boss, state.next_boss, *(laid.boss for laid in state.hexes)}
    expect(bosses <= {None, *rules.bosses}, "it names a boss that its rules lack")
    phases = len(rules.finale.phases) if rules.finale else 1
    expect(0 <= state.finale_phase < phases, "the finale has no such phase")
    names: dict[str, Container[str]] = {
        "weld": [str(reel) for reel in range(COLUMNS)] if state.strips else [],
        "hostage": rules.charms,
        "ban": rules.paylines,
        "tax": rules.symbols,
    }
    expect(all(laid.name in names[laid.kind] for laid in state.hexes), "a hex is not possible")
    expect(all(0 <= laid.factor <= ONE for laid in state.hexes), "a hex is not possible")
    if intent := state.intent:
        moves = rules.bosses[state.boss].moves if state.boss else ()
        expect(intent.move in range(len(moves)) and intent.spins > 0, "its boss has no such move")
        changes = moves[intent.move].does
        expect(len(intent.targets) == len(changes), "its boss has no such move")
        for change, (places, name) in zip(changes, intent.targets, strict=True):
            is_named = not name or name in names.get(change.kind, rules.tools)
            is_placed = all(reel in range(COLUMNS) and at >= 0 for reel, at in places)
            expect(is_named and is_placed, "its boss aims at nothing")


def _check_landing(rules: DescentRules, state: DescentState) -> None:
    wares = {*rules.tools, *rules.store.items}
    expect(
        len(state.pocket) <= MAX_POCKET and {*state.pocket} <= wares, "its pocket is not possible"
    )
    modifiers = [one.modifier for one in state.modifiers]
    expect(len(modifiers) <= _MAX_COPIES, "it has too many modifiers")
    expect({*modifiers} <= rules.modifiers.keys(), "it names a modifier that its rules lack")
    expect(state.hard_rule in (None, *rules.house_rules), "its rules lack its house rule")
    subjects: dict[str, Container[str]] = {
        "event": rules.events,
        "hard": rules.house_rules,
        "side_go": rules.side_go.games,
    }
    expect(len(state.doors) <= MAX_DOORS + 1, "it has too many doors")
    for kind, subject, behind, _ in state.doors:
        is_stocked = len(behind) <= MAX_OFFERS and {*behind} <= {*rules.charms, *rules.tools}
        expect(subject in subjects.get(kind, ("",)) and is_stocked, "a door leads nowhere")
    expect(state.room in (None, *range(len(state.doors))), "it is behind no door")
    expect((state.phase is Phase.STALL) == (state.stall is not None), "it is at no stall")
    if state.doors or state.phase in (Phase.LANDING, Phase.STALL, Phase.EVENT):
        is_paid = state.floors_cleared == state.floor < MAX_FLOORS
        expect(is_paid and rules.has("landings", state.machine), "it is on no landing")
    if state.phase is Phase.EVENT:
        is_there = state.room is not None and state.doors[state.room].kind == "event"
        expect(is_there, "it is behind no door")


def _fits(rules: DescentRules, pay: Pay) -> bool:
    names: dict[str, Container[str]] = {
        "line": rules.paylines,
        "charm": rules.charms,
        "mark": rules.marks,
        "item": rules.store.items,
        "house": rules.house_rules,
        "stake": dict.fromkeys(str(at + 1) for at in range(len(rules.stakes))),
        "machine": rules.starts,
        "modifier": rules.modifiers,
        "boss": rules.bosses,
    }
    return all(
        group.line in rules.paylines
        and group.symbol in rules.symbols
        and all(0 <= row < ROWS and 0 <= column < COLUMNS for row, column in group.cells)
        for group in pay.groups
    ) and all(
        step.source.id in names.get(step.source.origin, ())
        and step.group in (None, *range(len(pay.groups)))
        for step in pay.steps
    )


def _counts(state: DescentState) -> list[int]:
    return [
        *(
            state.money,
            state.draws,
            state.assessed,
            state.best_stretch,
            state.free_picks,
            state.score,
            state.best_pay,
            state.floors_cleared,
        ),
        *(state.spins_left, state.spins_used, state.spins_played, state.wins, state.losses),
        *(state.charges, state.held_reels, state.stocks),
        *(held.level for held in state.shelf),
        *state.inventory.owned.values(),
        *state.inventory.running.values(),
        *state.feats.values(),
    ]

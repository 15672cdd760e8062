"""One step of a cascade: what its matches pay, light, set off and leave. Nothing here is random."""

from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.core.gems import lamps
from cloverpit.core.gems.board import Cell
from cloverpit.core.gems.events import AllLampsLit, Blasted, Matched
from cloverpit.core.gems.lamps import Lamps
from cloverpit.core.gems.matching import Match
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.specials import Setting, Special, Specials, cross_through


class Terms(NamedTuple):
    factor: int  # the cascade's multiplier at this step
    bonus: int  # the turn's, in percent
    exact: bool  # an exact shift made these matches


class Step(NamedTuple):
    events: list[Matched | Blasted | AllLampsLit]
    pay: int
    lamps: Lamps
    gone: frozenset[Cell]
    specials: Specials  # those that stay and those that are left, before anything falls


def with_bonus(pay: int, percent: int) -> int:
    return pay * (100 + percent) // 100


def work_out_step(
    rules: GemsRules, matches: Sequence[Match], specials: Specials, lit: Lamps, terms: Terms
) -> Step:
    factor, bonus, exact = terms
    events: list[Matched | Blasted | AllLampsLit] = []
    gone = {cell for match in matches for cell in match.cells}
    settings = dict(specials)
    kept = [special for special in specials if special.cell not in gone]
    total = 0
    for match in matches:
        fired = (
            [Special(at, settings[at]) for at in match.cells if at in settings] if specials else []
        )
        halo = any(special.setting is Setting.HALO for special in fired)
        pairs = halo or (exact and rules.shift_lights_pair and match is matches[0])
        lit = lamps.with_pair(lit, match.gem) if pairs else lamps.after_match(lit, match.gem)
        setting = rules.setting_left_by(match.size)
        left = Special(match.foot, setting) if setting else None
        pay = with_bonus(factor * rules.pay(match), bonus)
        total += pay
        events.append(Matched(match, pay, lit, halo, left))
        kept += [left] if left else []
        for flare in (special.cell for special in fired if special.setting is Setting.FLARE):
            hit = tuple(at for at in cross_through(flare) if at not in gone and at not in settings)
            gone.update(hit)
            pay = with_bonus(factor * len(hit) * rules.blast_pay, bonus)
            total += pay
            events.append(Blasted(flare, match.gem, hit, pay))
        if lit == lamps.ALL_LIT:
            lit = lamps.ALL_DARK
            events.append(AllLampsLit(rules.credits.all_lamps))
    gone.difference_update(special.cell for special in kept)
    return Step(events, total, lit, frozenset(gone), tuple(kept))

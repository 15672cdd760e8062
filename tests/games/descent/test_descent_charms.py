"""Each charm against its card. What is expected is worked out from the card's own figures."""

import math
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from cloverpit.core.descent.actions import (
    Buy,
    Collect,
    Descend,
    DropTool,
    Hold,
    Nudge,
    PayDebt,
    PlayCharm,
    Roll,
    Sell,
)
from cloverpit.core.descent.counts import SLOT_COUNTS, STRIP_COUNTS
from cloverpit.core.descent.effects.pay import PayEffect
from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.state import Door
from cloverpit.core.descent.text import card_text, held_badge, held_text
from cloverpit.text.messages import render
from tests.games.descent.support import (
    BITE,
    CHERRY_ROW,
    CLOVER_V,
    HORSESHOE_FOUR,
    LOSS,
    RULES,
    SEVEN_COLUMN,
    TWO_COLUMNS,
    charm,
    land,
    meet,
    offer,
    pay_of,
    play,
    play_charm,
    rules_with,
    shown,
    spelt,
    start,
    stop,
    stop_at,
    use,
)

ALL_CHERRIES = "CCCCC/CCCCC/CCCCC"  # 3 rows of 60, 2 diagonals of 72, 5 columns of 10: 374
BOTH_VS = "LCLHC/HL7CH/LCLHC"  # 18 each
WILD_ROW = "CWC7H/L7HLL/H7LHC"  # wild, 7, 7 is a column too: 10 + 30
SKULL_COLUMN = "XCLHC/XHCCH/XLHLL"
HORSESHOE_FIVE = "C7LC7/HHHHH/7LC7C"  # 130
EVEN = "CLH7CLH7CLHX"  # five such have 15 cherries, 10 sevens, 5 skulls and no stack
DOWN = Nudge(4, 1)


def _inert(family="trial", rarity="common", **keys):
    return charm(
        {"kind": "adjust", "stat": "purchases", "by": 1}, family=family, rarity=rarity, **keys
    )


# Neighbours whose figures are not tuned.
TRIAL = rules_with(
    charms={
        "plain": _inert(),
        "other": _inert("other", "rare"),
        "symbolic": _inert("symbol", "uncommon"),
        "triple": charm({"kind": "multiply", "factor": 3}),
        "played": charm({"kind": "play", "does": [{"kind": "respin"}]}),
        "grown": charm(
            {"kind": "add", "amount": 1, "each": {"symbol": "wild"}, "per": {"count": "level"}},
            level=5,
        ),
    },
    bosses={
        "trial": {
            "name": "Trial",
            "every": 3,
            "bribe": 1,
            "moves": [
                {
                    "name": "Trial",
                    "does": [{"kind": "debt", "share": 1}],
                    "answer": {"count": "groups", "at_least": 2},
                }
            ],
        }
    },
    modifiers={"wish": {"name": "Wish", "effects": [{"kind": "luck", "amount": 8}]}},
)


def x(*factors):
    """Their product, with a half rounded up."""
    return math.floor(math.prod(factors) + Fraction(1, 2))


def up(pay, percent):
    return x(pay, 1 + Fraction(percent) / 100)


class Trial:
    """Makes runs that hold one charm. `self[n]` is the nth figure on its card, from 0."""

    def __init__(self, name):
        self.name, text = name, render(card_text(TRIAL, name))
        self.words = FIGURE.sub("#", text)
        self._figures = list(map(Fraction, FIGURE.findall(text)))

    def __getitem__(self, at):
        return self._figures[at]

    def run(self, before=(), after=(), level=None, strips=(EVEN,), **fields):
        held = self.name if level is None else (self.name, level)
        fields = {"money": 0} | fields
        return start(*before, held, *after, rules=TRIAL, strips=strips, **fields)

    def pays(self, *windows, marks="", **keys):
        machine = self.run(**keys)
        paid = [pay_of(machine, window, marks) for window in windows]
        return paid if len(paid) > 1 else paid[0]

    def after(self, *windows, marks="", **keys):
        machine = self.run(**keys)
        for window in windows:
            play(machine, window, marks)
        return machine

    def tricked(self, window, *tricks, **keys):
        """As if the tricks had left the window as it was."""
        machine = stop(self.run(**keys), window)
        drums = machine.state.drums
        for trick in tricks:
            machine.apply(trick)
        machine.state.drums = drums
        machine.apply(Collect())
        return machine

    def trick_pay(self, window, *tricks, **keys):
        return self.tricked(window, *tricks, **keys).state.last_pay.total

    def played(self, *places, on=None, **keys):
        machine = stop(self.run(**keys), on) if on else self.run(**keys)
        play_charm(machine, len(keys.get("before", ())), *places)
        return machine

    def uses(self, *places, on=None):
        """How often it can be played on one floor, with the strips and the window put back."""
        machine = stop(self.run(), on) if on else self.run()
        state, kept, action = (
            machine.state,
            machine.state.copy(),
            PlayCharm(0, tuple(map(Place._make, places))),
        )
        for times in range(20):
            if machine.check(action):
                return times
            machine.apply(action)
            state.strips, state.drums = kept.strips, kept.drums
        return None

    def bought(self):
        machine = offer(start(rules=TRIAL, strips=[EVEN], money=1000), self.name)
        machine.apply(Buy(0))
        return machine

    def below(self, **keys):
        """On the next floor. Horseshoes have paid most, and cherries least."""
        machine = land(self.run(symbol_income=dict(INCOME), **keys))
        machine.state.next_boss = None
        machine.apply(Descend())
        return machine

    def doing(self, *actions, **keys):
        machine = offer(self.run(**{"money": 1000} | keys), "win_charm")
        for action in actions:
            machine.apply(action)
        return machine


FIGURE = re.compile(r"\d+(?:\.\d+)?")
INCOME = {"horseshoe": 90, "seven": 50, "clover": 30, "cherry": 10, "skull": 20}


def first(machine):
    return spelt(machine)[0]


def faces(machine, letters):
    return "".join(spelt(machine)).count(letters)


def luck(machine):
    """How much likelier the second reel is to stop on the first one's middle symbol."""
    weights = machine.reels().stop_weights(1, 1)  # a horseshoe in the middle
    return Fraction(weights[1], weights[2]) - 1


def weight(machine, stop):
    """The percentage added to a stop of the first reel, against the one with a horseshoe."""
    weights = machine.reels().stop_weights(0, None)
    return 100 * Fraction(weights[stop], weights[1]) - 100


CLOVER, CHERRY, SKULL = 0, 3, 10  # the stops that have each in the middle
WITH_WILD = ("CLH7CLH7CLHW",)


def landed(machine):
    """How often each face shows in the window, in 200 spins."""
    spins = (machine.reels().spin("landed", "reels", at) for at in range(200))
    return Counter(
        face for spin in spins for face in zip(spin.symbols[:15], spin.marks, strict=False)
    )


def marked(machine, mark, symbol=None):
    seen = {face: times for face, times in landed(machine).items() if symbol in (None, face[0])}
    share = 100 * sum(times for face, times in seen.items() if face[1] == mark) / sum(seen.values())
    return pytest.approx(share, abs=4)


def symbols(machine):
    return {symbol for symbol, _ in landed(machine)}


def level(machine, slot=0):
    return machine.state.shelf[slot].level if machine.state.shelf else None


def money(machine):
    return machine.state.money


def charges(machine):
    return machine.state.charges


def spins(machine):
    return machine.state.spins_left


def of_debt(percent):
    return x(3, percent)


def toll(machine):
    return land(machine, Door("dealer", is_used=True), "workshop").toll(1)


def answered(machine):
    play(meet(machine, "trial"), TWO_COLUMNS)
    return machine


def used(machine, ware):
    use(machine, ware)
    return machine


def turned(t):
    machine = stop_at(t.run(), 0, 0, 0, 0, 0)
    play_charm(machine, 0, (0, 7))
    return shown(machine)[6]


STACKS, LONG, SHORT = ("CCCLH7CLH7HX", EVEN), (EVEN + "CL", EVEN), (EVEN[3:], EVEN)  # 1, +2 and -3
PLAIN = ("plain",)

# For each charm, pairs of what happened and what its card says must.
CARDS = {
    "cherry_pie": lambda t: [(t.pays(CHERRY_ROW, SEVEN_COLUMN), [10 + t[0], 30])],
    "watering_can": lambda t: [
        (weight(t.run(), CLOVER), t[0]),
        (t.pays(CLOVER_V, CHERRY_ROW), [up(18, t[1]), 10]),
        (level(t.below(after=["grown"]), 1), 5 + t[2]),
    ],
    "fruit_bowl": lambda t: [(t.pays(SEVEN_COLUMN), up(30, 15 * t[0]))],
    "anvil": lambda t: [(t.pays(HORSESHOE_FOUR, CHERRY_ROW), [50 * (1 + t[0]), 10])],
    "branding_iron": lambda t: [
        (
            t.pays(HORSESHOE_FOUR, CHERRY_ROW, HORSESHOE_FOUR),
            [x(50, 1 + t[0] * t[2]), 10, x(50, 1 + (t[0] + 1) * t[2])],
        )
    ],
    "nesting_doll": lambda t: [
        (t.pays(SEVEN_COLUMN, before=PLAIN, after=["symbolic"]), x(30, t[0]))
    ],
    "crown": lambda t: [(t.pays(TWO_COLUMNS), x(30, t[0]) + 10)],
    "grafting_knife": lambda t: [
        (first(t.played((1, 3), (0, 0))), "7" + EVEN[1:]),
        (t.pays(SEVEN_COLUMN), x(30, t[0])),
    ],
    "cherry_stone": lambda t: [(faces(t.below(), "C"), 15 + t[0]), (t.pays(CHERRY_ROW), 10 + t[1])],
    "flower_press": lambda t: [
        (first(t.played((0, 0), (0, 2))), "LLL" + EVEN[3:]),
        (t.pays(CLOVER_V), up(18, t[1])),
    ],
    "bellows": lambda t: [(symbols(t.run(strips=["CCCC7777"])), {"horseshoe", "seven"})],
    "dartboard": lambda t: [
        (first(t.played((0, 2)))[:4], "CL77"),
        (t.pays(CHERRY_ROW), up(10, 10 * t[0])),
    ],
    "family_portrait": lambda t: [
        (t.pays(SEVEN_COLUMN, after=["plain", "symbolic"]), up(30, 2 * t[0]))
    ],
    "paint_palette": lambda t: [
        (shown(t.played((1, 0), on=LOSS))[:5], "CWH7C"),
        (t.uses((1, 0), on=LOSS), t[0]),
        (t.pays(TWO_COLUMNS, BOTH_VS), [up(40, 2 * t[1]), up(36, t[1])]),
    ],
    "stool": lambda t: [(t.pays(SEVEN_COLUMN, before=PLAIN, after=["other"]), up(30, t[0]))],
    "abacus": lambda t: [
        (t.pays(TWO_COLUMNS, before=["plain", "other"], after=["symbolic"]), up(40, 2 * t[0]))
    ],
    "cocktail": lambda t: [(t.pays(TWO_COLUMNS, BOTH_VS), [x(40, t[0]), 36])],
    "quilt": lambda t: [(t.pays(TWO_COLUMNS, before=PLAIN, after=["other"]), x(40, t[0] ** 2))],
    "toolbox": lambda t: [
        (t.pays(TWO_COLUMNS, pocket=["snips", "file"]), x(40, 1 + 2 * t[1])),
        (len(t.below().state.pocket), 1),
        (t.run().pocket_size, 3 + t[2]),
    ],
    "postage_stamp": lambda t: [(t.pays(TWO_COLUMNS, feats={"edits": 5}), x(40, 1 + 5 * t[1]))],
    "prism": lambda t: [(t.pays(CHERRY_ROW, TWO_COLUMNS), [x(10, t[0]), x(40, t[0] ** 2)])],
    "kaleidoscope": lambda t: [
        (t.pays(TWO_COLUMNS, ALL_CHERRIES), [x(40, t[0]), x(374, t[0] ** 3)])
    ],
    "spice_rack": lambda t: [
        (t.pays(TWO_COLUMNS, after=["plain", "played", "other"]), x(40, 1 + 3 * t[1]))
    ],
    "bookends": lambda t: [
        (t.pays(TWO_COLUMNS, before=PLAIN), x(40, t[0])),
        (t.pays(TWO_COLUMNS, after=PLAIN), 40),
    ],
    "tool_belt": lambda t: [
        (len(land(t.run()).state.pocket), 1),
        (t.pays(TWO_COLUMNS, pocket=["snips", "file"]), up(40, 2 * t[0])),
    ],
    "pinwheel": lambda t: [
        (first(t.played((0, 0), (0, 1)))[:3], "LCH"),
        (t.uses((0, 0), (0, 1)), t[0]),
        (t.pays(TWO_COLUMNS), up(40, t[1])),
    ],
    "plumb_bob": lambda t: [(t.pays(TWO_COLUMNS, CHERRY_ROW), [40 + 2 * t[0], 10])],
    "tuning_fork": lambda t: [(t.pays(TWO_COLUMNS, SEVEN_COLUMN), [up(40, t[0]), 30])],
    "brick": lambda t: [(t.pays("77LHC/77CLH/HCHC7", "77LHC/7HCCH/HCHL7"), [80 * t[2], 0])],
    "tap": lambda t: [
        (shown(t.played((0, 1), on=LOSS))[::6], "HHH"),
        (t.uses((0, 1), on=LOSS), t[0]),
        (t.pays(TWO_COLUMNS), 40 + 2 * t[1]),
    ],
    "pillar": lambda t: [(t.pays(TWO_COLUMNS, CHERRY_ROW), [x(30, t[0]) + x(10, t[0]), 10])],
    "totem": lambda t: [(t.pays(TWO_COLUMNS, strips=STACKS), x(40, 1 + t[1]))],
    "portcullis": lambda t: [
        (t.pays(SEVEN_COLUMN, CHERRY_ROW, HORSESHOE_FOUR), [(30 + t[1]) * (1 + t[0]), 0, 50])
    ],
    "organ_pipes": lambda t: [
        (t.pays(TWO_COLUMNS, CHERRY_ROW), [x(40, t[0] ** 2), 10]),
        (t.pays(ALL_CHERRIES), pytest.approx(374 * t[1], rel=0.005)),
    ],
    "sandwich": lambda t: [
        (first(t.played((0, 0))), "CCCLH7LH7LHX"),
        (t.pays(SEVEN_COLUMN), 30 + t[0]),
    ],
    "ladder": lambda t: [(faces(t.below(), "HHH"), 1), (t.pays(SEVEN_COLUMN), up(30, t[0]))],
    "pancakes": lambda t: [(t.pays(TWO_COLUMNS, strips=STACKS), up(40, t[0]))],
    "lighthouse": lambda t: [
        (t.pays(TWO_COLUMNS, SEVEN_COLUMN), [x(40, t[0]), 30]),
        (charges(t.after(TWO_COLUMNS, SEVEN_COLUMN)), 8 + t[3]),
    ],
    "accordion": lambda t: [
        (first(t.played((0, 0))), "C" + EVEN),
        (t.pays(TWO_COLUMNS, strips=LONG), up(40, 2 * t[0])),
    ],
    "lightning_bolt": lambda t: [
        (t.pays("7C7HC/L7HLL/HLCCH", "CLCLH/L7HHL/7C7HC"), [30 * t[0], 30 * t[1]])
    ],
    "set_square": lambda t: [(t.pays(CLOVER_V, CHERRY_ROW), [up(18, t[0]), 10])],
    "spirit_level": lambda t: [(t.pays(HORSESHOE_FOUR, CHERRY_ROW), [50 * (1 + t[0]), 10])],
    "kite": lambda t: [(t.pays("C7LHC/HC7CH/LCH7L", "CHL7C/HC7CH/L7HCL"), [30 * t[1], 30 * t[0]])],
    "picture_frame": lambda t: [(t.pays("7LHC7/HCLHL/7HCL7"), up(80 * t[0], t[1]))],
    "spider_web": lambda t: [(t.pays(HORSESHOE_FOUR), x(50, 1 + 6 * t[1]))],
    "crossed_swords": lambda t: [
        (t.pays(BOTH_VS, CLOVER_V), [x(36, t[0]), 18]),
        ((first(run := t.played((0, 0))), charges(run)), (EVEN[1:], 8 - t[2])),
    ],
    "telescope": lambda t: [
        (t.pays(CHERRY_ROW, HORSESHOE_FOUR, HORSESHOE_FIVE), [10, x(50, t[0]), x(130, t[0] ** 2)])
    ],
    "tape_measure": lambda t: [
        (t.pays(CHERRY_ROW, HORSESHOE_FOUR, HORSESHOE_FIVE), [10, up(50, t[1]), up(130, t[3])])
    ],
    "tricycle": lambda t: [
        (t.pays(CHERRY_ROW, SEVEN_COLUMN, HORSESHOE_FIVE), [up(10, t[1]), up(30, t[1]), 130])
    ],
    "compass": lambda t: [
        (
            t.pays("CHL7C/HC7CH/L7HCL", "77LHC/77CLH/HCHC7", SEVEN_COLUMN),
            [30 * t[0], 80 * t[4], 0],
        )
    ],
    "tightrope": lambda t: [(t.pays(HORSESHOE_FOUR, CHERRY_ROW), [50 * t[0], 0])],
    "zipper": lambda t: [
        (spelt(t.played((0, 3), (1, 3)))[:2], ["CLHCLH7CLHX", "CLH77CLH7CLHX"]),
        (t.uses((0, 3), (1, 3)), t[0]),
        (t.pays(CHERRY_ROW, SEVEN_COLUMN), [up(10, t[1]), 30]),
    ],
    "rabbits_foot": lambda t: [(luck(t.run()), t[0])],
    "fortune_cookie": lambda t: [
        (luck(t.run(spins_used=int(t[1]) - 1)), t[0]),
        (luck(t.run(spins_used=int(t[1]))), 0),
    ],
    "ladybird": lambda t: [(luck(t.run(charges=5)), 5 * t[0])],
    "wishing_well": lambda t: [
        ((luck(run := t.played()), run.state.modifiers[0].spins), (t[1], t[2])),
        (t.uses(), t[0]),
    ],
    "wishbone": lambda t: [
        ((shown(run := t.played(on=LOSS)) != LOSS, spins(run)), (True, 11)),
        (t.uses(on=LOSS), t[0]),
        ((luck(t.run(wins=2)), luck(t.run(wins=99))), (2 * t[1], t[2])),
    ],
    "shooting_star": lambda t: [(luck(t.after(CHERRY_ROW, HORSESHOE_FOUR)), (t[0] + 1) * t[1])],
    "crystal_ball": lambda t: [(t.pays(HORSESHOE_FOUR, CHERRY_ROW), [x(50, t[0]), 10])],
    "loaded_dice": lambda t: [
        (luck(t.run()), t[0]),
        (t.pays(HORSESHOE_FOUR), x(50, 1 + 4 * t[0] * t[2])),
    ],
    "dandelion": lambda t: [(luck(t.run(before=["symbolic"], after=["plain", "other"])), 2 * t[0])],
    "lucky_cat": lambda t: [
        (luck(t.run(after=PLAIN)), t[0]),
        (money(t.after(CHERRY_ROW, LOSS)), 10 + of_debt(t[1])),
    ],
    "lucky_penny": lambda t: [
        (luck(t.after(LOSS, *[CHERRY_ROW] * int(t[1] - 1))), t[0] + t[2]),
        (luck(t.after(LOSS, *[CHERRY_ROW] * int(t[1]))), t[2]),
    ],
    "weathervane": lambda t: [(luck(t.run(feats={"edits": 4})), 4 * t[0])],
    "tarot_card": lambda t: [
        (luck(t.run()), t[0]),
        (t.pays(HORSESHOE_FIVE, HORSESHOE_FOUR), [260, 50]),
    ],
    "battery": lambda t: [((charges(t.bought()), charges(t.below())), (8 + t[0],) * 2)],
    "white_glove": lambda t: [
        (t.trick_pay(CHERRY_ROW, DOWN, DOWN), up(10, t[0])),
        (t.pays(CHERRY_ROW), 10),
    ],
    "rolling_pin": lambda t: [
        (t.trick_pay(CHERRY_ROW, Roll(2)), x(10, t[0])),
        (t.trick_pay(CHERRY_ROW, DOWN), 10),
    ],
    "crowbar": lambda t: [
        (turned(t), "7"),
        (t.uses((0, 7), on=LOSS), 1),
        (t.trick_pay(CHERRY_ROW, DOWN, DOWN), up(10, 2 * t[0])),
    ],
    "clothes_peg": lambda t: [(t.trick_pay(SEVEN_COLUMN, Hold((0, 3))), x(30, 1 + 2 * t[1]))],
    "sealed_jar": lambda t: [(t.trick_pay(TWO_COLUMNS, DOWN), x(40, 1 + 7 * t[1]))],
    "juggling_pins": lambda t: [
        (shown(t.played((0, 0), (1, 0), on=LOSS))[:3], "LCH"),
        (t.uses((0, 0), (1, 0), on=LOSS), t[0]),
        (t.trick_pay(HORSESHOE_FOUR, DOWN, Roll(0)), x(50, t[1] ** 2)),
    ],
    "ace": lambda t: [
        (charges(t.tricked(LOSS, DOWN, DOWN)), 7),
        (t.trick_pay(TWO_COLUMNS, DOWN), x(40, t[0])),
    ],
    "top_hat": lambda t: [
        (shown(t.played(on=BITE)), BITE.replace("X", "W")),
        (t.uses(on=BITE), t[0]),
        (t.pays(WILD_ROW), up(10, t[1]) + up(30, t[1])),
    ],
    "dynamo": lambda t: [
        ((charges(t.after(LOSS)), charges(t.tricked(LOSS, DOWN))), (8 + t[0], 7)),
        (t.pays(TWO_COLUMNS), up(40, 8 * t[1])),
    ],
    "roller_skate": lambda t: [
        (t.trick_pay(TWO_COLUMNS, Roll(0)), up(40, t[0])),
        (
            (charges(t.tricked(TWO_COLUMNS, Roll(0))), charges(t.tricked(LOSS, Roll(0)))),
            (7 + t[1], 7),
        ),
    ],
    "vice": lambda t: [
        (charges(t.tricked(LOSS, Hold((0,)))), 6 + t[0]),
        (t.trick_pay(TWO_COLUMNS, Hold((0, 1, 4))), up(40, 3 * t[1])),
    ],
    "puppet": lambda t: [
        (t.pays(TWO_COLUMNS, before=["played"], after=PLAIN), x(40, t[0])),
        (charges(t.below()), 8 + t[1]),
    ],
    "broken_mirror": lambda t: [
        (t.pays(LOSS, LOSS, CHERRY_ROW, CHERRY_ROW), [0, 0, up(10, 2 * t[0]), 10])
    ],
    "umbrella": lambda t: [
        (money(t.after(LOSS, CHERRY_ROW)), of_debt(t[0]) + 10),
        (bool(play_charm(run := meet(t.run(), "trial"), 0)) and run.coming_move, None),
    ],
    "hourglass": lambda t: [
        (t.pays(TWO_COLUMNS, TWO_COLUMNS, spins_left=int(t[1]) + 1), [40, x(40, t[0])]),
        ((charges(run := t.played()), spins(run)), (8 - t[2], 12 + t[3])),
    ],
    "dominoes": lambda t: [
        (t.pays(TWO_COLUMNS, before=["symbolic"], after=["plain", "other"]), x(40, 1 + 2 * t[1]))
    ],
    "tear_bottle": lambda t: [
        (
            t.pays(TWO_COLUMNS, LOSS, TWO_COLUMNS),
            [x(40, 1 + t[0] * t[2]), 0, x(40, 1 + (t[0] + 1) * t[2])],
        )
    ],
    "boomerang": lambda t: [
        (spins(t.after(LOSS, LOSS)), 10 + t[0]),
        (t.pays(CHERRY_ROW, LOSS, CHERRY_ROW), [10, 0, x(10, t[1])]),
    ],
    "pressure_cooker": lambda t: [
        (t.pays(LOSS, CHERRY_ROW, ALL_CHERRIES, ALL_CHERRIES), [0, 10, x(374, 1 + 2 * t[1]), 374])
    ],
    "phoenix_feather": lambda t: [
        (
            (money(run := t.after(CHERRY_ROW, spins_left=1)), spins(run), level(run)),
            (x(10, t[0]), t[1], None),
        )
    ],
    "metronome": lambda t: [
        (
            (t.pays(HORSESHOE_FOUR, wins=2), t.pays(HORSESHOE_FOUR, wins=50)),
            (up(50, 2 * t[0]), up(50, t[1])),
        ),
        (charges(t.after(CHERRY_ROW, CHERRY_ROW, wins=int(t[2]) - 1)), 8 + t[3]),
    ],
    "bandage": lambda t: [
        ((faces(run := t.after(LOSS, CHERRY_ROW), "X"), money(run)), (4, of_debt(t[0]) + 10))
    ],
    "trophy": lambda t: [
        (level(answered(t.run())), t[0] + t[1]),
        (t.pays(HORSESHOE_FOUR, HORSESHOE_FOUR), [x(50, 1 + t[0] * t[3])] * 2),
    ],
    "bouquet": lambda t: [
        (t.pays(ALL_CHERRIES, TWO_COLUMNS), [up(374, t[0]), 40]),
        (spins(t.after(ALL_CHERRIES, TWO_COLUMNS)), 10 + t[3]),
    ],
    "shield": lambda t: [
        (meet(t.run(), "trial").state.intent.spins, 3 + t[0]),
        (money(answered(t.run())), of_debt(t[1]) + x(40, t[2])),
    ],
    "piggy_bank": lambda t: [
        (t.run(money=400).settlement().interest, up(25, t[0])),
        (t.run(money=9000).settlement().interest, up(150, t[1])),
        (t.run().lift_limit, up(150, t[2])),
    ],
    "coupon": lambda t: [
        (t.run().price_of("snips"), up(70, -t[0])),
        (toll(t.run()), up(300, -t[1])),
    ],
    "begging_bowl": lambda t: [
        ((t.pays(CHERRY_ROW, money=150), t.pays(CHERRY_ROW, money=300)), (up(10, 5 * t[0]), 10))
    ],
    "alarm_clock": lambda t: [
        (t.run().settlement().reward, 12 * up(24, t[0])),
        (t.pays(TWO_COLUMNS, TWO_COLUMNS, spins_used=int(t[2]) - 1), [up(40, t[1]), 40]),
    ],
    "gold_bar": lambda t: [
        (
            (t.pays(HORSESHOE_FOUR, money=150), t.pays(HORSESHOE_FOUR, money=9000)),
            (up(50, 5 * t[0]), up(50, t[2])),
        )
    ],
    "golden_egg": lambda t: [(money(t.after(LOSS, LOSS)), 2 * of_debt(t[0]))],
    "ledger": lambda t: [
        (pay_of(t.below(spins_left=3), TWO_COLUMNS), x(40, 1 + (t[0] + 3) * t[2]))
    ],
    "strongbox": lambda t: [
        (t.pays(CHERRY_ROW, CHERRY_ROW, money=of_debt(t[1]) - 1), [10, x(10, t[0])]),
        (t.run().lift_limit, up(150, t[2])),
    ],
    "brown_envelope": lambda t: [
        ((meet(t.run(), "trial").bribe_price, t.run().debt), (up(300, -t[0]), up(300, -t[1])))
    ],
    "season_ticket": lambda t: [
        (toll(t.run()), up(300, -t[0])),
        (money(t.doing(PayDebt(), money=300, spins_left=0)), of_debt(t[1])),
        (t.pays(TWO_COLUMNS), x(40, t[2])),
    ],
    "tip_jar": lambda t: [
        (
            (money(t.after(CHERRY_ROW, LOSS)), money(t.tricked(CHERRY_ROW, DOWN))),
            (10 + of_debt(t[0]), 10),
        )
    ],
    "cash_register": lambda t: [(money(t.doing(Buy(0))), 1000 + of_debt(t[0]) - up(15, -t[1]))],
    "scales": lambda t: [
        (t.run().debt, up(300, -t[0])),
        (t.pays(TWO_COLUMNS, before=PLAIN, after=["other"]), x(40, t[1])),
    ],
    "acorn": lambda t: [
        (t.pays(TWO_COLUMNS), up(40, t[0] * t[1])),
        ((level(run := t.below()), faces(run, "HH")), (t[0] + 1, 1)),
    ],
    "candle": lambda t: [
        (t.pays(LOSS, LOSS, TWO_COLUMNS), [0, 0, up(40, 2 * t[0])]),
        (level(t.below(level=9)), 0),
    ],
    "ice_cube": lambda t: [
        (t.pays(HORSESHOE_FOUR, HORSESHOE_FOUR), [up(50, t[0] * t[1]), up(50, (t[0] - 1) * t[1])]),
        ((level(t.after(LOSS, level=2)), level(t.after(LOSS, level=1))), (1, None)),
    ],
    "snowball": lambda t: [
        (t.pays(TWO_COLUMNS, LOSS, CHERRY_ROW), [40 + 2 * t[0] * t[1], 0, 10 + (t[0] + 1) * t[1]]),
        (t.pays(CHERRY_ROW, level=0, after=["grown"]), 10 + 5 * t[3]),
    ],
    "receipt_spike": lambda t: [
        (level(t.bought()), t[0]),
        (pay_of(t.doing(Buy(0), DropTool(0)), HORSESHOE_FOUR), x(50, 1 + (t[0] + 1) * t[2])),
    ],
    "urn": lambda t: [
        (pay_of(t.doing(Sell(1), after=PLAIN), TWO_COLUMNS), x(40, 1 + (t[0] + 1) * t[2]))
    ],
    "dragon_egg": lambda t: [
        (t.pays(*[CHERRY_ROW] * 3, level=int(t[1]) - 1), [10, x(10, t[0]), x(10, t[0])])
    ],
    "hand_mirror": lambda t: [
        (t.pays(TWO_COLUMNS, after=["triple"]), x(360, t[0])),
        (t.pays(TWO_COLUMNS, before=["triple"]), x(120, t[0])),
    ],
    "beanstalk": lambda t: [
        (pay_of(used(t.run(), "oil_can"), HORSESHOE_FOUR), x(50, 1 + (t[0] + 1) * t[3]))
    ],
    "beehive": lambda t: [
        (pay_of(t.played(after=["grown"]), HORSESHOE_FOUR), up(50, (5 + t[0]) * t[1]))
    ],
    "mushroom": lambda t: [
        (
            t.pays(TWO_COLUMNS, BITE, TWO_COLUMNS),
            [up(40, t[0] * t[1]), 0, up(40, (t[0] + 1) * t[1])],
        )
    ],
    "bonsai": lambda t: [(pay_of(t.played((0, 0), (1, 0)), HORSESHOE_FOUR), x(50, 1 + 2 * t[2]))],
    "snail": lambda t: [
        (spins(t.bought()), 12 + t[0]),
        (t.pays(TWO_COLUMNS, spins_used=5), up(40, 5 * t[1])),
    ],
    "voodoo_doll": lambda t: [(pay_of(t.played((0, 0)), HORSESHOE_FOUR), up(50, 6 * t[0]))],
    "handcuffs": lambda t: [((t.pays(CHERRY_ROW), charges(t.bought())), (x(10, t[0]), 8 - t[1]))],
    "blood_contract": lambda t: [
        ((t.pays(CHERRY_ROW), t.run().debt), (x(10, t[0]), up(300, t[1])))
    ],
    "guillotine": lambda t: [((t.pays(CHERRY_ROW), spins(t.bought())), (x(10, t[0]), 12 - t[1]))],
    "bone_flute": lambda t: [
        (weight(t.run(), SKULL), t[0]),
        (faces(t.played((0, 0), (1, 0)), "X"), 5 + t[1]),
        ((t.pays(SKULL_COLUMN), t.after(BITE).debt), (80 * t[2], 300)),
    ],
    "gravestone": lambda t: [
        (t.pays(BITE, TWO_COLUMNS), [0, x(40, 1 + (t[0] + 1) * t[2])]),
        (weight(t.run(), SKULL), t[4]),
    ],
    "monkeys_paw": lambda t: [((t.pays(CHERRY_ROW), t.run().slots), (x(10, t[0]), 6 - t[1]))],
    "planchette": lambda t: [
        (symbols(t.run(strips=["XXXX7777"])), {"wild", "seven"}),
        ((t.pays(TWO_COLUMNS), t.after(LOSS).debt), (x(40, t[0]), 300 + of_debt(t[1]))),
    ],
    "black_cat": lambda t: [((t.pays(CHERRY_ROW), luck(t.run())), (x(10, t[0]), -t[1]))],
    "poison": lambda t: [
        (t.pays(CHERRY_ROW), x(10, t[0])),
        ((faces(run := t.below(), "X"), faces(run, "H")), (6, 14)),
    ],
    "bear_trap": lambda t: [((t.pays(CHERRY_ROW), t.run().jammed), (x(10, t[0]), {t[1] - 1}))],
    "vampire_teeth": lambda t: [(t.pays(CHERRY_ROW, before=["triple"]), x(10, t[0]))],
    "jester_hat": lambda t: [(weight(t.run(strips=WITH_WILD), SKULL), t[0])],
    "gold_leaf": lambda t: [
        (faces(t.played((0, 0), (0, 1), (0, 2)), "g"), t[0]),
        (t.pays(CHERRY_ROW, marks="g.gg."), up(10 + 2 * t[2], t[1])),
    ],
    "spark_plug": lambda t: [
        (marked(t.run(), "charged"), t[0]),
        (
            (money(run := t.after(CHERRY_ROW, LOSS, marks="ee...")), charges(run)),
            (10 + 2 * t[2], 8 + t[1] + 2 * t[3]),
        ),
    ],
    "chisel": lambda t: [
        (faces(t.played((0, 0), (0, 1)), "c"), t[0]),
        (marked(t.run(), "cracked"), t[1]),
        (t.pays(CHERRY_ROW, marks="cc..."), x(10, t[2] ** 2)),
    ],
    "chameleon": lambda t: [(t.pays(WILD_ROW, CHERRY_ROW), [x(10, t[0]) + x(30, t[0]), 10])],
    "magnifying_glass": lambda t: [
        (t.pays(TWO_COLUMNS, strips=["CgLcH7CLH7", EVEN]), x(40, 1 + 2 * t[1])),
        (faces(t.below(), "Hg"), 1),
    ],
    "midas_hand": lambda t: [
        ((marked(t.run(), "gilded", "horseshoe"), marked(t.run(), "gilded", "seven")), (t[0], 0)),
        (t.pays(HORSESHOE_FOUR, marks="...../gggg."), x(50 + 4 * t[2], t[1])),
    ],
    "magic_lamp": lambda t: [
        ((faces(run := t.below(), "W"), faces(run, "C")), (1, 14)),
        (weight(t.run(strips=WITH_WILD), SKULL), t[0]),
        (t.pays(TWO_COLUMNS), x(40, t[1])),
    ],
    "sequin": lambda t: [
        ((marked(t.run(), "cracked", "clover"), marked(t.run(), "cracked", "cherry")), (t[0], 0))
    ],
    "parrot": lambda t: [
        (t.pays(TWO_COLUMNS, before=["triple"]), x(360, t[0])),
        (t.pays(TWO_COLUMNS, after=["triple"]), x(120, t[0])),
        (charges(t.bought()), 8 - t[1]),
    ],
    "picnic_basket": lambda t: [
        (
            (first(run := t.played((0, 0), (0, 1)))[:5], pay_of(run, TWO_COLUMNS)),
            ("CCLCH", x(40, 1 + 2 * t[1])),
        )
    ],
    "candy_floss": lambda t: [
        ((t.pays(CHERRY_ROW, CHERRY_ROW), level(t.after(LOSS, LOSS))), ([10, 10], 2)),
        (t.trick_pay(TWO_COLUMNS, DOWN, level=2), x(40, 1 + 2 * t[1])),
        (level(t.tricked(LOSS, DOWN, level=2)), 0),
    ],
    "stopwatch": lambda t: [
        ((t.pays(CHERRY_ROW), t.trick_pay(CHERRY_ROW, DOWN)), (x(10, t[0]), 10))
    ],
    "toy_knight": lambda t: [
        ((t.trick_pay(SEVEN_COLUMN, DOWN), t.trick_pay(CHERRY_ROW, DOWN)), (up(30, t[0]), 10))
    ],
    "geode": lambda t: [
        (t.pays(TWO_COLUMNS, strips=SHORT), x(40, 1 + 3 * t[1])),
        (faces(t.below(), "C"), 14),
    ],
    "tiara": lambda t: [
        (weight(t.run(), CHERRY), -t[0]),
        ((faces(run := t.below(), "C"), faces(run, "L")), (15 - t[1], 15 + t[1])),
        (t.pays(TWO_COLUMNS), x(40, t[2])),
    ],
    "skeleton_key": lambda t: [
        ((toll(t.run()), t.run().lift_limit, t.pays(TWO_COLUMNS)), (0, up(150, t[1]), x(40, t[2])))
    ],
    "joker": lambda t: [
        (first(t.played((0, 0), (0, 1), strips=WITH_WILD)).count("W"), 1 + t[0]),
        (weight(t.run(strips=WITH_WILD), SKULL), t[2]),
        (t.pays(WILD_ROW), x(10, t[3]) + x(30, t[3])),
    ],
    "perpetual_motion": lambda t: [
        (charges(t.tricked(LOSS, *[DOWN] * int(t[0] + 1))), 7),
        (t.run().tricks_left, 4 + t[1]),
        (t.trick_pay(TWO_COLUMNS, DOWN), x(40, t[2])),
    ],
    "sundial": lambda t: [
        ((spins(t.bought()), meet(t.run(), "trial").state.intent.spins), (12 + t[0], 3 + t[1]))
    ],
    "philosophers_stone": lambda t: [(symbols(t.run(strips=["LLLXXCCC"])), {"seven", "cherry"})],
}
WORDS = dict(
    line.split(": ", 1)
    for line in (Path(__file__).parent / "cards.txt").read_text(encoding="utf-8").splitlines()
)


@pytest.mark.parametrize("name", RULES.charms)
def test_a_charm_does_what_its_card_says(name):
    trial = Trial(name)
    assert trial.words == WORDS[name]
    for happened, expected in CARDS[name](trial):
        assert happened == expected


def form(charm):
    effects = charm.model_dump_json(include={"effects"}, exclude_defaults=True)
    ids = "|".join([*RULES.symbols, *RULES.marks, *RULES.paylines, "row", "diagonal"])
    return re.sub(rf'-?[\d.]+|"({ids})"', "_", effects)


def test_the_charms_are_mixed_as_the_rules_ask():
    charms = RULES.charms.values()

    def kinds(has):
        """A copy with another number or symbol does not count."""
        return len({form(charm) for charm in charms if any(map(has, charm.effects))})

    def changes(effect):
        return getattr(effect, "does", ())

    assert len(charms) == 150
    assert (
        kinds(lambda one: not isinstance(one, PayEffect) and one.kind not in ("grow", "reset"))
        >= 75
    )
    assert kinds(lambda one: one.kind == "play") >= 15
    assert (
        kinds(lambda one: one.reads & SLOT_COUNTS or one.echo_offset or "neighbours" in repr(one))
        >= 15
    )
    assert (
        kinds(lambda one: one.reads & STRIP_COUNTS or any(it.needs_strips for it in changes(one)))
        >= 25
    )
    assert sum(charm.rarity == "legendary" for charm in charms) == 5


def test_a_charm_that_counts_shows_what_it_gives_now():
    ramp = {"kind": "ramp", "step": 0.3, "per": {"count": "level"}}
    tools = {"kind": "multiply", "factor": 1.5, "per": {"count": "tools"}}
    rules = rules_with(charms={"grows": charm(ramp), "counts": charm(tools)})
    machine = start(("grows", 4), "counts", "crown", rules=rules, pocket=["snips", "file"])
    assert [render(held_text(machine, at)) for at in range(3)] == [
        "Level 4: ×2.2",
        "Right now: ×2.25",
        "",
    ]
    assert [render(held_badge(rules, held)) for held in machine.state.shelf] == ["×2.2", "", ""]

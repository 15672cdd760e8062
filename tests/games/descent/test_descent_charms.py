"""Each charm against its card. Every figure here is worked out from the card's words."""

import re
from collections import Counter
from pathlib import Path

import pytest

from cloverpit.core.descent.actions import Buy, Collect, Hold, Nudge, PayDebt, Pull, Roll, Sell
from cloverpit.core.descent.state import Phase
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
    offer,
    pay_of,
    play,
    start,
    stop,
)

ALL_CHERRIES = "CCCCC/CCCCC/CCCCC"  # 3 rows of 60, 2 diagonals of 72, 5 columns of 10: 374
BOTH_VS = "LCLHC/HL7CH/LCLHC"  # 18 each
WILD_ROW = "CWC7H/L7HLL/H7LHC"  # wild, 7, 7 is a column too: 10 + 30
SKULL_COLUMN = "XCLHC/XHCCH/XLHLL"
FLOOR_3 = {"floor": 2, "money": 600}  # paying leads to a floor with no house rule


def pays(*windows, marks="", beside=(), **fields):
    """The pay of each window, played in turn."""

    def read(charm):
        machine = start(charm, *beside, **fields)
        return [pay_of(machine, window, marks) for window in windows]

    return read


def after(windows, read, marks="", **fields):
    def play_them(charm):
        machine = start(charm, **fields)
        for window in windows:
            play(machine, window, marks)
        return read(machine)

    return play_them


def doing(actions, read, beside=(), **fields):
    def do_them(charm):
        machine = offer(start(charm, *beside, **fields), "win_charm")
        for action in actions:
            machine.apply(action)
        return read(machine)

    return do_them


def bought(read):
    def buy(charm):
        machine = offer(start(money=1000), charm)
        machine.apply(Buy(0))
        return read(machine)

    return buy


def tricked(window, *tricks):
    """The pay after tricks, if they were to leave the window as it was."""

    def read(charm):
        machine = stop(start(charm), window)
        drums = machine.state.drums
        for trick in tricks:
            machine.apply(trick)
        machine.state.drums = drums
        machine.apply(Collect())
        return machine.state.last_pay.total

    return read


def both(*reads):
    return lambda charm: tuple(read(charm) for read in reads)


def now(read, **fields):
    return after((), read, **fields)


def weights(*symbols):
    """On the scale of the rules, where the six weigh 24, 20, 16, 12, 2 and 6."""

    def read(machine):
        reels = machine.strips().reels
        return [reels.weights[reels.symbols.index(symbol)] / 10**8 for symbol in symbols]

    return read


def luck(machine):
    """As the reels have it: how much likelier a symbol is beside itself."""
    reels = machine.strips().reels
    return (reels.weights_after[0][0] - reels.weights_after[1][0]) / reels.weights_after[1][0]


def marked(mark, symbol=None):
    def read(machine):
        spins = [machine.strips().spin("marks", "reels", at) for at in range(150)]
        faces = [face for spin in spins for face in zip(*spin, strict=True)]
        marks = [borne for shown, borne in faces if symbol in (None, shown)]
        return pytest.approx(marks.count(mark) / len(marks), abs=0.015)

    return now(read)


def state(*names):
    return lambda machine: tuple(getattr(machine.state, name) for name in names)


def pay(window):
    return lambda machine: pay_of(machine, window)


def level(machine):
    return machine.state.shelf[0].level if machine.state.shelf else None


def debt(machine):
    return machine.debt


money, charges = state("money"), state("charges")
DOWN = Nudge(4, 1)

# A way to play each charm, and what must come of it. cards.txt has the words that these follow.
CARDS = {
    "cherry_pie": (pays(CHERRY_ROW, SEVEN_COLUMN), [55, 30]),
    "watering_can": (after([LOSS] * 4, weights("clover", "cherry")), [40, 24]),
    "fruit_bowl": (pays(ALL_CHERRIES, SEVEN_COLUMN), [1047, 44]),  # x2.8; 4 cherries: x1.48
    "anvil": (pays(HORSESHOE_FOUR, CHERRY_ROW), [250, 10]),
    "branding_iron": (pays(HORSESHOE_FOUR, CHERRY_ROW, HORSESHOE_FOUR), [95, 10, 110]),
    "nesting_doll": (pays(SEVEN_COLUMN, beside=("anvil", "battery")), [51]),  # 30 x 1.69
    "crown": (pays(TWO_COLUMNS), [190]),
    "grafting_knife": (now(weights("cherry", "clover")), [3.6, 40.4]),
    "paint_palette": (pays(CHERRY_ROW, TWO_COLUMNS, BOTH_VS), [14, 72, 50]),
    "stool": (pays(TWO_COLUMNS, HORSESHOE_FOUR), [80, 50]),
    "abacus": (pays(TWO_COLUMNS, ALL_CHERRIES), [54, 1010]),  # x1.34; x2.7
    "cocktail": (pays(TWO_COLUMNS, BOTH_VS), [128, 36]),
    "quilt": (pays(CHERRY_ROW, beside=("anvil", "crown", "battery")), [16]),
    "toolbox": (pays(TWO_COLUMNS, ALL_CHERRIES), [52, 822]),  # x1.3; x2.197
    "postage_stamp": (pays(TWO_COLUMNS, CHERRY_ROW, CHERRY_ROW), [48, 14, 14]),
    "prism": (pays(CHERRY_ROW, TWO_COLUMNS), [18, 130]),  # 40 x 3.24
    "plumb_bob": (pays(TWO_COLUMNS, CHERRY_ROW), [170, 10]),
    "tuning_fork": (pays(TWO_COLUMNS, SEVEN_COLUMN), [128, 30]),
    "brick": (pays("77LHC/77CLH/HCHC7", "77LHC/7HCCH/HCHL7"), [160, 0]),
    "tap": (both(after([TWO_COLUMNS, CHERRY_ROW], charges), pays(TWO_COLUMNS)), ((14,), [70])),
    "pillar": (pays(TWO_COLUMNS, CHERRY_ROW), [240, 10]),
    "totem": (pays(TWO_COLUMNS, SEVEN_COLUMN), [100, 80]),
    "portcullis": (pays(SEVEN_COLUMN, CHERRY_ROW, HORSESHOE_FOUR), [200, 0, 50]),
    "organ_pipes": (pays(TWO_COLUMNS, CHERRY_ROW), [144, 10]),  # 40 x 3.61
    "lightning_bolt": (pays("7C7HC/L7HLL/HLCCH", "CLCLH/L7HHL/7C7HC"), [45, 45]),
    "set_square": (pays(CLOVER_V, CHERRY_ROW), [40, 10]),
    "spirit_level": (pays(HORSESHOE_FOUR, CHERRY_ROW), [150, 10]),
    "kite": (pays("C7LHC/HC7CH/LCH7L", "CHL7C/HC7CH/L7HCL"), [90, 90]),
    "picture_frame": (pays("7LHC7/HCLHL/7HCL7"), [1600]),
    "spider_web": (pays(HORSESHOE_FOUR), [92]),  # five lines and the columns: x1.84
    "crossed_swords": (pays(BOTH_VS, CLOVER_V), [115, 18]),
    "telescope": (pays(CHERRY_ROW, HORSESHOE_FOUR, "C7LC7/HHHHH/7LC7C"), [10, 105, 573]),
    "rabbits_foot": (now(luck), 0.9),
    "fortune_cookie": (both(after([LOSS], luck), after([LOSS] * 2, luck)), (5, 0)),
    "ladybird": (now(luck, charges=5), 0.8),
    "wishing_well": (after([CHERRY_ROW, HORSESHOE_FOUR], money, money=0), (10 + 50 + 27,)),
    "wishbone": (both(after([CHERRY_ROW] * 2, luck), now(luck, wins=9)), (1, 2.5)),
    "shooting_star": (after([CHERRY_ROW, HORSESHOE_FOUR], luck), 0.75),
    "crystal_ball": (pays(HORSESHOE_FOUR, CHERRY_ROW), [110, 10]),
    "loaded_dice": (both(now(luck), pays(HORSESHOE_FOUR)), (0.5, [72])),
    "battery": (both(bought(charges), doing([PayDebt()], charges, **FLOOR_3)), ((22,), (22,))),
    "white_glove": (both(tricked(CHERRY_ROW, DOWN, DOWN), pays(CHERRY_ROW)), (20, [10])),
    "rolling_pin": (both(tricked(CHERRY_ROW, Roll(2)), tricked(CHERRY_ROW, DOWN)), (32, 10)),
    "crowbar": (both(doing([Pull(), DOWN], charges), tricked(CHERRY_ROW, DOWN, DOWN)), ((9,), 24)),
    "clothes_peg": (tricked(SEVEN_COLUMN, Hold((0, 3))), 105),
    "sealed_jar": (both(pays(CHERRY_ROW), tricked(CHERRY_ROW, DOWN)), ([30], 26)),
    "juggling_pins": (tricked(HORSESHOE_FOUR, DOWN, Roll(0)), 145),  # 144.5
    "ace": (both(doing([Pull(), DOWN, DOWN], charges), tricked(CHERRY_ROW, DOWN)), ((8,), 14)),
    "broken_mirror": (pays(LOSS, LOSS, CHERRY_ROW, CHERRY_ROW), [0, 0, 70, 10]),
    "umbrella": (after([LOSS, CHERRY_ROW], money, money=0), (36 + 10,)),
    "hourglass": (pays(CHERRY_ROW, CHERRY_ROW, spins_left=4), [10, 30]),
    "dominoes": (pays(*[CHERRY_ROW] * 3, LOSS, CHERRY_ROW), [10, 12, 14, 0, 10]),
    "tear_bottle": (pays(CHERRY_ROW, LOSS, LOSS, CHERRY_ROW), [12, 0, 0, 16]),
    "boomerang": (
        both(after([LOSS] * 2, state("spins_left")), pays(CHERRY_ROW, LOSS, CHERRY_ROW)),
        ((12,), [10, 0, 25]),
    ),
    "pressure_cooker": (pays(LOSS, CHERRY_ROW, *[ALL_CHERRIES] * 2), [0, 10, 823, 374]),
    "phoenix_feather": (
        after([CHERRY_ROW], state("money", "spins_left", "shelf", "phase"), money=0, spins_left=1),
        (19, 6, [], Phase.READY),
    ),
    "piggy_bank": (
        both(*(now(lambda run: run.settlement().interest, money=held) for held in (400, 9000))),
        (100, 600),
    ),
    "coupon": (now(lambda run: (run.reroll_price, run.allowance.charms)), (18, 3)),
    "begging_bowl": (both(*(pays(CHERRY_ROW, money=held) for held in (150, 300))), ([20], [10])),
    "alarm_clock": (
        both(now(lambda run: run.settlement().reward), pays(*[CHERRY_ROW] * 5)),
        (12 * 48, [18, 18, 18, 18, 10]),
    ),
    "gold_bar": (both(*(pays(CHERRY_ROW, money=held) for held in (150, 9000))), ([16], [40])),
    "golden_egg": (after([LOSS] * 2, money, money=0), (24,)),
    "ledger": (doing([PayDebt()], pay(TWO_COLUMNS), spins_left=3, **FLOOR_3), 64),
    "strongbox": (pays(CHERRY_ROW, CHERRY_ROW, money=299), [10, 40]),
    "acorn": (both(pays(TWO_COLUMNS), doing([PayDebt()], pay(TWO_COLUMNS), **FLOOR_3)), ([50], 60)),
    "candle": (
        both(
            pays(LOSS, CHERRY_ROW, CHERRY_ROW),
            doing([Pull(), Collect(), PayDebt()], level, floor=2, money=900),
        ),
        ([0, 11, 12], 0),
    ),
    "ice_cube": (
        both(
            pays(*[HORSESHOE_FOUR] * 2),
            *(after([LOSS] * n, level, spins_left=30) for n in (23, 24)),
        ),
        ([158, 154], 1, None),
    ),
    "snowball": (pays(TWO_COLUMNS, LOSS, CHERRY_ROW), [56, 0, 20]),
    "receipt_spike": (both(bought(level), doing([Buy(0)], pay(CHERRY_ROW))), (1, 13)),
    "urn": (doing([Sell(1)], pay(CHERRY_ROW), beside=["anvil"]), 16),
    "dragon_egg": (pays(*[CHERRY_ROW] * 20, spins_left=30), [10] * 18 + [35] * 2),
    "hand_mirror": (
        both(
            pays(SEVEN_COLUMN, beside=["crown", "battery"]),
            pays(SEVEN_COLUMN, beside=["battery", "crown"]),
        ),
        ([810], [135]),
    ),
    "voodoo_doll": (both(pays("CCC7H/LXHLL/H7LHX"), now(weights("skull"))), ([28], [9])),
    "handcuffs": (both(pays(CHERRY_ROW), bought(charges)), ([20], (4,))),
    "blood_contract": (both(pays(CHERRY_ROW), now(debt)), ([26], 390)),
    "guillotine": (both(pays(CHERRY_ROW), bought(state("spins_left"))), ([26], (9,))),
    "bone_flute": (
        both(pays(SKULL_COLUMN), now(weights("skull")), after([BITE], debt)),
        ([80], [24], 300),
    ),
    "gravestone": (both(pays(BITE, CHERRY_ROW), now(weights("skull"))), ([0, 17], [8.4])),
    "monkeys_paw": (both(pays(CHERRY_ROW), now(lambda run: run.slots)), ([40], 5)),
    "planchette": (both(now(weights("skull", "wild")), after([LOSS] * 2, debt)), ([0, 8], 306)),
    "jester_hat": (now(weights("wild")), [6.5]),
    "gold_leaf": (both(marked("gilded"), pays(CHERRY_ROW, marks="g.gg.")), (0.22, [60])),
    "spark_plug": (
        both(
            marked("charged"),
            after([CHERRY_ROW, LOSS], state("money", "charges"), "ee...", money=0),
        ),
        (0.15, (40, 13)),
    ),
    "chisel": (both(marked("cracked"), pays(CHERRY_ROW, marks="cc...")), (0.13, [48])),
    "chameleon": (pays(WILD_ROW, CHERRY_ROW), [120, 10]),
    "magnifying_glass": (both(marked("gilded"), pays(CHERRY_ROW, marks="...gg")), (0.08, [16])),
    "midas_hand": (
        both(
            marked("gilded", "horseshoe"),
            marked("gilded", "seven"),
            pays(HORSESHOE_FOUR, marks="...../gggg."),
        ),
        (1, 0, [375]),
    ),
    "magic_lamp": (
        both(now(weights("wild")), doing([PayDebt()], weights("wild"), **FLOOR_3)),
        ([10], [12]),
    ),
    "picnic_basket": (pays(CHERRY_ROW, ALL_CHERRIES, TWO_COLUMNS), [13, 486, 58]),
    "candy_floss": (
        both(
            after([CHERRY_ROW] * 2, lambda run: (run.state.last_pay.total, level(run))),
            lambda charm: tricked(CHERRY_ROW, DOWN)((charm, 2)),
            lambda charm: doing([Pull(), DOWN, Collect()], level)((charm, 2)),
        ),
        ((10, 2), 22, 0),
    ),
    "stopwatch": (both(pays(CHERRY_ROW), tricked(CHERRY_ROW, DOWN)), ([22], 10)),
    "toy_knight": (both(tricked(SEVEN_COLUMN, DOWN), tricked(CHERRY_ROW, DOWN)), (270, 10)),
    "geode": (pays(ALL_CHERRIES, TWO_COLUMNS), [1122, 40]),
    "tiara": (now(weights("cherry", "skull", "seven")), [2.4, 3, 12]),
}
WORDS = dict(
    line.split(": ", 1)
    for line in (Path(__file__).parent / "cards.txt").read_text(encoding="utf-8").splitlines()
)


@pytest.mark.parametrize("charm", RULES.charms)
def test_a_charm_does_what_its_card_says(charm):
    read, expected = CARDS[charm]
    assert render(card_text(RULES, charm)) == WORDS[charm]
    assert read(charm) == expected


def test_there_are_eighty_charms_that_differ_in_more_than_a_number_or_a_name():
    def form(charm):
        effects = charm.model_dump_json(include={"effects"}, exclude_defaults=True)
        ids = "|".join([*RULES.symbols, *RULES.marks, *RULES.paylines, "row", "diagonal"])
        return re.sub(rf'-?[\d.]+|"({ids})"', "_", effects)

    forms = Counter(map(form, RULES.charms.values()))
    assert len(forms) >= 80


def test_a_charm_that_grows_shows_what_its_level_is_worth():
    shelf = start(("urn", 4), ("totem", 3), "crown").state.shelf
    assert [render(held_text(RULES, held)) for held in shelf] == [
        "Level 4: ×2.2",
        "Level 3: +30",
        "",
    ]
    assert [render(held_badge(RULES, held)) for held in shelf] == ["×2.2", "+30", ""]

from collections import Counter
from contextlib import closing
from fractions import Fraction
from itertools import permutations, product

import pytest

from cloverpit.core.fruit.actions import Pull
from cloverpit.core.fruit.bags import deal
from cloverpit.core.fruit.events import Dealt
from cloverpit.core.fruit.minigames import EndMinigame
from cloverpit.core.fruit.pays import odds
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.errors import InputError
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from tests.games.fruit.slot_support import COUNTS, RULES, TRIPLE_PAYS, full_bag, only, stops_for

PLAIN = (
    "starting_credits: 500\nclosing_spin: 150\ncloseness: remove\nnudges: remove\ntrail: remove\n"
    "symbols:\n" + "".join(f"  {name}: {{bags: {list(bags)}}}\n" for name, bags in COUNTS.items())
)


@pytest.mark.parametrize("number", range(4))
def test_each_filling_deals_exactly_its_counts_across_saves(number, mod, tmp_path):
    config = load_config(mod(PLAIN, "fruit.yaml"))
    size, dealt = len(full_bag(number)), []
    while len(dealt) < 2 * size:
        with closing(Session(config, tmp_path)) as session:
            save_slot = session.save_slot("fruit")
            machine = save_slot.machine or save_slot.start("bags")
            for _ in range(8):
                events = [save_slot.act(action) for action in (Pull(), *stops_for([number] * 3))]
                dealt += only(Dealt, events[-1]).line
                if machine.state.minigame:
                    save_slot.act(EndMinigame(0))
    first, second = dealt[:size], dealt[size : 2 * size]
    assert Counter(first) == Counter(second) == Counter(full_bag(number))
    assert first != second


def test_every_order_of_a_bag_is_as_likely():
    written = RULES.model_dump(mode="json") | {"bag_copies": 1}
    written["symbols"] = {name: {"name": name, "bags": [1] * 4, "pays": 1} for name in "abc"}
    rules = FruitRules.model_validate(written)
    dealt = "".join(deal(rules, "even", 0, drawn) for drawn in range(3 * 3000))
    orders = Counter(dealt[at : at + 3] for at in range(0, len(dealt), 3))
    assert len(orders) == 6
    assert sum((seen - 500) ** 2 / 500 for seen in orders.values()) < 20.5  # chi-square, p = 0.001


def test_the_order_of_the_file_changes_no_draw():
    backwards = RULES.model_copy(update={"symbols": dict(reversed(RULES.symbols.items()))})
    assert all(deal(backwards, "s", 2, n) == deal(RULES, "s", 2, n) for n in range(60))


@pytest.mark.parametrize("numbers", [(3, 3, 3), (0, 0, 2)])
def test_the_odds_agree_with_drawing_every_three_cards(numbers):
    first, _, last = numbers
    if first == last:
        lines = Counter(permutations(full_bag(first), 3))
    else:
        pairs = product(permutations(full_bag(first), 2), full_bag(last))
        lines = Counter((*pair, third) for pair, third in pairs)

    def mean(worth):
        return Fraction(sum(worth(line) * ways for line, ways in lines.items()), lines.total())

    def pay(line):
        return TRIPLE_PAYS.get(line[0], 5) if len(set(line)) == 1 else "clover" in line

    exact = odds(RULES, numbers)
    assert exact.mean_pay == mean(pay)
    assert exact.minigame == mean(lambda line: len(set(line)) < 3)
    assert exact.refund == mean(lambda line: line.count("clover") in (1, 2))
    assert exact.triples["diamond"] == mean(lambda line: line == ("diamond",) * 3)


def test_three_on_every_reel_pays_best_and_less_than_is_staked():
    pays = {numbers: odds(RULES, numbers).mean_pay for numbers in product(range(4), repeat=3)}
    assert max(pays, key=pays.get) == (3, 3, 3)
    assert pays[3, 3, 3] < 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("symbols: {clover: {pays: 10}}", "at least `pays`"),
        ("symbols: {grape: {bags: [1, 2]}}", "bags"),
        ("starting_multipliers: [9]", "one that a reward gives"),
        ("pins: {step_ms: 0}", "step_ms"),
        ("holds: {start: 4}", "at most `most`"),
        ("trail: {squares: [1]}", "squares"),
        ("dealing: {at_top: []}", "at_top"),
        (
            "rewards: [{points: 9, credits: 1, multiplier: 2},"
            " {points: 9, credits: 2, multiplier: 3}]",
            "must be above 9",
        ),
    ],
)
def test_a_bad_config_is_refused_with_its_cause(mod, text, words):
    with pytest.raises(InputError, match=words):
        load_config(mod(text, "fruit.yaml")).game("fruit")

"""Expected figures are worked out by hand from the plain rules, which a save of 1.0.0 carries."""

from collections import Counter
from copy import deepcopy
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from cloverpit.core.bricks.actions import Choose, Collect, Nudge, Pull, SetBet, Stop
from cloverpit.core.bricks.events import Collected, GameOver, SpedUp
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import MODIFIERS
from cloverpit.core.bricks.ruleset import RULESET
from cloverpit.core.bricks.spin import PART, Spin, timing
from cloverpit.core.bricks.state import BricksState, Phase, check_state
from cloverpit.core.machine import RefusedError
from cloverpit.errors import InputError
from cloverpit.mods.config import load_config
from cloverpit.text.messages import render
from tests.games.bricks.support import PLAIN, changed, fresh, stopped

STATE = TypeAdapter(BricksState)


def test_a_whole_figure_pays_the_bet_times_its_value():
    machine = stopped("wizard", "wizard", "wizard")
    assert machine.state.money == 24 - 4
    collected, *_ = machine.apply(Collect())
    assert collected.pay == 10
    assert (machine.state.money, machine.state.score) == (30, 10)


def test_a_mix_pays_nothing():
    machine = stopped("wizard", "wizard", "ninja")
    assert machine.apply(Collect()) == [Collected((), 0, 0, None)]
    assert (machine.state.money, machine.state.score) == (20, 0)


def test_at_the_top_bet_each_rank_pays_more_than_the_next():
    assert [stopped(*[hero] * 3).pay for hero in PLAIN.ranked] == [16, 10, 9, 8, 7, 6, 5, 4]


def test_each_nudge_moves_one_reel_one_step_and_costs_a_coin_and_a_quarter_of_the_win():
    machine = stopped("wizard", "ninja", "astronaut")  # one after it, and one before it
    machine.apply(Nudge(0, "right"))
    assert machine.pay == 0
    machine.apply(Nudge(1, "left"))
    assert (machine.pay, machine.state.money) == (8, 18)


@pytest.mark.parametrize(
    ("modifier", "figures", "pay"),
    [
        ("fast", "astronaut astronaut astronaut", 24),
        ("slow", "astronaut astronaut astronaut", 16),
        ("crazy", "knight knight knight", 9),
        ("golden", "knight ninja knight", 9),
        ("golden", "ninja knight knight", 9),
        ("golden", "knight knight knight", 9),
        ("golden", "knight ninja robot", 0),
        ("three_rows", "robot knight astronaut", 0),
        ("three_rows", "robot cowboy astronaut", 9),  # the knight, in the left column
        ("three_rows", "astronaut astronaut astronaut", 16 + 10),  # with the wizard beside
        (None, "robot cowboy astronaut", 0),
    ],
)
def test_what_each_modifier_pays(modifier, figures, pay):
    assert stopped(*figures.split(), modifier=modifier).pay == pay


def test_modifiers_set_the_speeds_for_one_spin_only():
    assert stopped(modifier="fast").spin.speeds == [48_000] * 3
    machine = stopped("ninja", "robot", "knight", modifier="slow")
    assert machine.spin.speeds == [9_000] * 3
    machine.apply(Collect())
    assert stopped(machine=machine).spin.speeds == [30_000] * 3


def test_crazy_draws_each_reel_its_own_speed_both_faster_and_slower():
    spins = [stopped(modifier="crazy", machine=fresh(seed=str(n))).spin for n in range(200)]
    assert {speed for spin in spins for speed in spin.speeds} == {10_500, 15_000, 37_500}
    assert len({tuple(spin.speeds) for spin in spins}) == 27


def test_choosing_another_modifier_refunds_the_first():
    machine, purses = fresh(), []
    for name in ("slow", "golden", "golden", "fast", "crazy", None):
        machine.apply(Choose(name))
        purses.append(machine.state.money)
    assert purses == [18, 20, 20, 24, 23, 24]


def test_a_swap_can_spend_the_refund():
    machine = fresh(money=10)
    machine.apply(Choose("golden"))
    assert machine.check(Choose("slow")) is None


def test_the_reels_speed_up_with_the_score_as_far_as_the_top_speed():
    machine = stopped("wizard", "wizard", "wizard", machine=fresh(score=14))
    assert machine.apply(Collect())[-1] == SpedUp(1)
    assert stopped(machine=machine).spin.speeds[0] == 36_000
    assert stopped(machine=fresh(score=10**9)).spin.speeds[0] == 2_500_000


def test_the_bet_falls_to_the_coins_held_and_no_coins_is_game_over():
    machine = stopped("ninja", "robot", "knight", machine=fresh(money=5))
    machine.apply(Collect())
    assert machine.state.bet == 1
    assert stopped("ninja", "robot", "knight", machine=machine).apply(Collect())[-1] == GameOver(0)
    assert render(machine.check(Pull()).reason) == "This run is over."


def test_the_last_coins_can_still_win():
    machine = stopped("robot", "robot", "robot", machine=fresh(money=4))
    machine.apply(Collect())
    assert (machine.state.phase, machine.state.money) == (Phase.READY, 8)


MIX = ("ninja", "robot", "knight")


@pytest.mark.parametrize(
    ("reach", "action", "reason"),
    [
        (fresh, SetBet(0), "The least bet is 1."),
        (fresh, SetBet(5), "The top bet is 4."),
        (lambda: fresh(money=2, bet=2), SetBet(3), "You cannot bet 3 with 2 coins."),
        (lambda: fresh(money=9), Choose("slow"), "needs 10 coins, and you have 9."),
        (fresh, Choose("turbo"), "does not have that"),
        (fresh, Stop(1000), "No reel is running."),
        (fresh, Collect(), "nothing to collect"),
        (stopped, Pull(), "Finish this spin first."),
        (stopped, SetBet(1), "cannot change"),
        (stopped, Choose("fast"), "store is shut"),
        (stopped, Stop(449), "getting up to speed"),
        (stopped, Stop(10**30), "within the spin"),
        (lambda: stopped("ninja"), Stop(450), "after the one before"),
        (lambda: stopped("ninja"), Nudge(0, "left"), "after the third stop"),
        (lambda: stopped(*MIX), Nudge(3, "left"), "no such arrow"),
        (lambda: stopped(*MIX), Nudge(-1, "left"), "no such arrow"),
        (lambda: stopped(*MIX, machine=fresh(money=4)), Nudge(0, "left"), "costs 1 coin, and"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(reach, action, reason):
    machine = reach()
    before = deepcopy(machine.state)
    assert reason in render(machine.check(action).reason)
    with pytest.raises(RefusedError):
        machine.apply(action)
    assert machine.state == before


def test_there_is_no_fourth_nudge():
    machine = stopped(*MIX)
    for _ in range(3):
        machine.apply(Nudge(0, "left"))
    assert render(machine.check(Nudge(1, "left")).reason) == "No nudges are left."


@given(st.integers(5000, 7_500_000), st.integers(0, 8 * PART - 1), st.integers(0, 10**7))
def test_a_reel_stops_on_the_part_nearest_the_middle(speed, start, tick):
    parts = Fraction(start, PART) + Fraction(speed, 10_000) * Fraction(tick, 1000)
    away = (parts - Spin([speed], [start]).nearest(0, tick)) % 8
    assert min(away, 8 - away) <= Fraction(1, 2)


def test_the_same_rhythm_every_spin_does_no_better_than_chance():
    pairs = Counter()
    for spins in range(3200):
        machine = stopped(machine=fresh(spins_played=spins))
        for tick in (450, 451):
            machine.apply(Stop(tick))
        pairs[tuple(machine.state.positions[:2])] += 1
    assert len(pairs) == 64
    assert sum((count - 50) ** 2 / 50 for count in pairs.values()) < 104  # chi-squared, p = 0.001


@pytest.mark.parametrize(
    ("stops", "figure", "late_ms", "hit"),
    [
        ([1980], "astronaut", -20, True),
        ([2230], "astronaut", 230, False),  # it landed on the wizard
        ([3010], "knight", 10, True),
        ([3010, 4800], "knight", -200, False),  # the robot's body, one short of the knight's
        ([3010, 5500], "karate", 0, True),  # too far from the knight to have been meant for it
    ],
)
def test_timing_is_told_against_the_figure_that_was_wanted(stops, figure, late_ms, hit):
    spin = Spin([40_000] * 3, [0] * 3, stops)  # a part every 250 ms, the astronaut every 2 s
    assert timing(PLAIN, spin, len(stops) - 1)[:3] == (figure, late_ms, hit)


def test_the_history_counts_what_the_run_achieved():
    machine = stopped("astronaut", "astronaut", "astronaut", modifier="three_rows")
    machine.apply(Collect())
    stopped("ninja", "ninja", "ninja", machine=machine).apply(Collect())
    stopped("wizard", "astronaut", "astronaut", machine=machine).apply(Nudge(0, "right"))
    machine.apply(Collect())
    stopped(*MIX, machine=machine).apply(Collect())
    details = RULESET.outline(machine).details
    counts = {"wins": 3, "nudged_wins": 1, "double_wins": 1, "best_streak": 2}
    assert (counts | {"different_heroes": 3, "speed_level": 2}).items() <= details.items()


@pytest.mark.parametrize(
    ("stops", "perfect"),
    [([2010], True), ([2011], False), ([3000], False), ([3000, 4995], True)],
)
def test_a_perfect_stop_is_within_10_ms_of_a_figure_worth_aiming_at(stops, perfect):
    assert timing(PLAIN, Spin([40_000] * 3, [0] * 3, stops), len(stops) - 1).is_perfect == perfect


ACTIONS = st.one_of(
    st.sampled_from([Pull(), Collect()]),
    st.builds(SetBet, st.integers(-1, 6)),
    st.builds(Choose, st.sampled_from([None, *MODIFIERS])),
    st.builds(Nudge, st.integers(0, 2), st.sampled_from(["left", "right"])),
    st.integers(1, 3000),
    st.integers(1, 3000).map(lambda wait: wait + 450),
)


@settings(max_examples=40)
@given(st.text(max_size=4), st.lists(ACTIONS, min_size=60, max_size=120))
def test_any_play_keeps_its_books_and_survives_a_save_at_every_step(seed, actions):
    machine, twin, clock, spent = fresh(seed=seed), fresh(seed=seed), 0, 0
    for action in actions:
        if isinstance(action, int):
            clock += action
            action = Stop(clock)
        if machine.check(action):
            continue
        if isinstance(action, Pull):
            spent += machine.state.bet + machine.modifier.cost
        spent += isinstance(action, Nudge)
        twin = BricksMachine(PLAIN, STATE.validate_json(STATE.dump_json(twin.state)))
        assert machine.apply(action) == twin.apply(action)
        state = machine.state
        check_state(PLAIN, state)
        on_deposit = machine.modifier.cost if state.phase is Phase.READY else 0
        assert state == twin.state
        assert state.money + on_deposit == 24 - spent + state.score


@pytest.mark.parametrize(
    "damage",
    [
        {"positions": [0, 0]},
        {"positions": [0, 0, 8]},
        {"money": -1},
        {"bet": 9},
        {"modifier": "turbo"},
        {"nudges": 1},
        {"phase": Phase.SPINNING},
        {"phase": Phase.SPINNING, "spin": Spin([0, 1, 1], [0, 0, 0])},
        {"phase": Phase.NUDGING, "spin": Spin([1, 1, 1], [0, 0, 0], [500])},
    ],
)
def test_a_damaged_state_is_noticed(damage):
    with pytest.raises(ValueError, match="cannot have come from the rules"):
        check_state(PLAIN, fresh(**damage).state)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("strips: {heads: [ninja, ninja, cowboy, karate, knight, robot, pirate, wizard]}", "heads"),
        ("figures: {dragon: {name: Dragon, value: 9}}", "each of these once"),
        ("nudges: {share: 0.5}", "more than the whole win"),
        ("speed: {top: 2}", "at least the starting speed"),
        ("speed: {growth: 1}", "growth"),
        ("store: {crazy: {speeds: []}}", "speeds"),
        ("bets: {top_bet: 0}", "top_bet"),
        ("bets: {starting_coins: 81}", "most_coins.* at least the starting coins"),
        ("wanted: {heroes: [ninja, robot]}", "a hero for each poster"),
        ("wanted: {heroes: [ninja, ninja, robot]}", "each once at most"),
        ("powers: {dragon: {name: Fire}}", "powers: expected only these"),
        ("sold_out: [turbo]", "sold_out: expected only these"),
        ("twists: {cycle: [{order: [legs, legs, heads]}]}", "order: expected each of these once"),
        ("toll: {every: 0}", "every"),
        ("stages: {wanted: {start: {powers: [ninja]}}}", "start.powers"),
        ("stages: {wanted: {start: {board: {ninja: {bounty: 1, spins: 1}}}}}", "3 posters"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_cause(mod, text, cause):
    with pytest.raises(InputError, match=cause):
        load_config(mod(text, "bricks.yaml"))


def test_the_order_of_the_figures_in_the_file_changes_nothing():
    written = PLAIN.model_dump(mode="json")
    written["figures"] = dict(reversed(written["figures"].items()))
    assert fresh(type(PLAIN).model_validate(written)).state == fresh(changed(PLAIN)).state

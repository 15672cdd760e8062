"""Closeness, the bet, holds, nudges, the trail and the dealing of minigames."""

from collections import Counter
from itertools import pairwise, permutations, product

import pytest

from cloverpit.core.fruit.actions import (
    Arm,
    Collect,
    Hold,
    Nudge,
    Pull,
    SetBet,
    Stand,
    StopReel,
    TimeOut,
)
from cloverpit.core.fruit.bags import deal
from cloverpit.core.fruit.chances import pair_chance
from cloverpit.core.fruit.consistency import check_state
from cloverpit.core.fruit.dealing import next_minigame
from cloverpit.core.fruit.events import Dealt, Landed, MultiplierLost, Offered, Rewarded
from cloverpit.core.fruit.pays import odds
from cloverpit.core.fruit.state import Phase
from cloverpit.core.stages.twist import twisted
from cloverpit.games.fruit.bots import make_planner
from cloverpit.games.fruit.bots.outlook import Habits
from tests.games.fruit.slot_support import (
    FAIR,
    LOSS,
    PAIR,
    assert_refused,
    leave_minigame,
    machine_for,
    only,
    seed_dealing,
    spin,
)

TRIPLE = seed_dealing(lambda line: line == ["cherry"] * 3, FAIR)


def fair(seed="a test", twist=None, **changes):
    return machine_for(seed, twisted(FAIR, twist) if twist else FAIR, **{"nudges": 0} | changes)


def finish_minigame(machine, points):
    machine.state.minigame.score = points
    return only(Rewarded, leave_minigame(machine))


def offered_a_nudge():
    machine = fair(LOSS, nudges=1, square=3)
    return machine, spin(machine)


@pytest.mark.parametrize(
    ("numbers", "bag"),
    [
        ((3, 3, 3), 3),
        ((2, 2, 2), 2),
        ((0, 0, 0), 2),
        ((3, 2, 3), 1),
        ((1, 2, 3), 0),
        ((3, 3, 0), 0),
    ],
)
def test_closeness_picks_one_bag_for_the_whole_spin(numbers, bag):
    machine = fair()
    landed = only(Landed, spin(machine, numbers))
    assert (landed.numbers, landed.bag) == (numbers, bag)
    assert machine.state.drawn == [3 * (number == bag) for number in range(4)]


@pytest.mark.parametrize("stops", [[TimeOut()], [StopReel(600), StopReel(610), StopReel(620)]])
def test_waiting_or_mashing_picks_the_worst_bag(stops):
    machine = fair()
    for action in (Pull(), *stops):
        machine.apply(action)
    assert machine.state.bag == 0


def test_each_better_bag_pairs_more_and_pays_more():
    for worse, better in pairwise(odds(FAIR, [bag] * 3) for bag in range(4)):
        assert worse.minigame < better.minigame
        assert worse.mean_pay < better.mean_pay < 1


@pytest.mark.parametrize(
    ("seed", "start", "end"), [(PAIR, 0, 1), (PAIR, 3, 4), (TRIPLE, 3, 5), (LOSS, 5, 0)]
)
def test_a_pair_climbs_one_a_triple_two_and_a_miss_falls_off(seed, start, end):
    machine = fair(seed, square=start)
    spin(machine)
    assert (machine.state.square, machine.state.phase) == (end, Phase.BETTING)


def test_a_trail_may_let_a_miss_only_slip():
    machine = fair(LOSS, {"trail": {"slip": 2}}, square=5)
    spin(machine)
    assert machine.state.square == 3


def test_the_bet_and_the_multiplier_ride_with_the_token_and_multiply_its_minigame():
    machine = fair(PAIR)
    assert_refused(machine, Collect(), "nothing to collect")
    machine.apply(SetBet(3))
    machine.apply(Arm(2))
    spin(machine)
    for action in (SetBet(1), Arm(1)):
        assert_refused(machine, action, "ride with the token")
    machine.state.square = 5
    machine.apply(Collect())
    assert machine.state.minigame.duration == 20_000
    assert finish_minigame(machine, 100).score == 100 * 3 * 2 * 8
    assert (machine.state.square, machine.state.money, machine.state.stock) == (0, 7 + 3, [3])


def test_a_fall_loses_the_multiplier_and_takes_no_second_one():
    machine = fair(LOSS, square=2, armed=2)
    assert MultiplierLost(2) in spin(machine)
    assert (machine.state.armed, machine.state.stock) == (1, [2])


def test_the_bet_has_a_limit():
    assert_refused(fair(money=50), SetBet(11), "largest bet is 10")


@pytest.mark.parametrize(("points", "credits"), [(34, 0), (35, 1), (99, 1), (100, 3), (135, 5)])
def test_a_third_of_a_minute_needs_a_third_of_the_points(points, credits):
    machine = fair(square=1)
    machine.apply(Collect())
    assert finish_minigame(machine, points).credits == credits


def test_the_top_opens_a_whole_minute_of_one_of_the_three():
    machine = fair(TRIPLE, square=7)
    spin(machine)
    minigame = machine.state.minigame
    assert (machine.state.square, minigame.duration) == (8, None)
    assert minigame.game in ("catcher", "sorter", "clicker")
    assert finish_minigame(machine, 299).credits == 1


@pytest.mark.parametrize("changes", [{"bet": 6}, {"spins_played": 39}])
def test_a_token_that_cannot_go_on_is_collected(changes):
    machine = fair(PAIR, **changes)
    spin(machine)
    assert machine.state.phase is Phase.MINIGAME


def test_a_hold_keeps_a_pair_and_is_spent_only_at_the_pull():
    machine = fair(LOSS)
    assert_refused(machine, Hold(0), "nothing to hold")
    state = machine.state
    state.line, state.numbers, state.spins_played = ["grape", "bell", "grape"], [3] * 3, 1
    for reel, held in ((1, [1]), (None, []), (2, [0, 2])):
        machine.apply(Hold(reel))
        assert (state.held, state.holds) == (held, 2)
    won = sum(event.hold for event in spin(machine) if isinstance(event, Offered))
    assert state.line == ["grape", deal(FAIR, LOSS, 3, 0), "grape"]
    assert (state.holds, state.held, state.drawn[3]) == (1 + won, [], 1)
    state.holds = 0
    assert_refused(machine, Hold(0), "no hold")


def test_a_nudge_makes_a_pair_before_anything_is_paid():
    machine, events = offered_a_nudge()
    state = machine.state
    assert not any(isinstance(event, Dealt) for event in events)
    assert_refused(machine, Pull(), "Nudge a reel first")
    assert_refused(machine, Nudge(3), "no pair")
    reel = next(reel for reel in range(3) if state.above[reel] in state.line)
    symbol = state.above[reel]
    assert only(Dealt, machine.apply(Nudge(reel))).line.count(symbol) == 2
    assert (state.square, state.nudges) == (4, 0)
    assert_refused(machine, Nudge(reel), "only when")


def test_standing_keeps_the_nudge_and_loses_the_token():
    machine, _ = offered_a_nudge()
    machine.apply(Stand())
    assert (machine.state.square, machine.state.nudges) == (0, 1)


def test_offers_come_at_their_bags_chance_and_never_overfill_the_bank():
    def offers(numbers, **changes):
        spins = (spin(fair(str(seed), **changes), numbers) for seed in range(300))
        return [event for events in spins for event in events if isinstance(event, Offered)]

    best = offers((3, 3, 3))
    assert sum(offer.hold for offer in best) == pytest.approx(30, abs=15)
    assert sum(offer.nudge for offer in best) == pytest.approx(36, abs=17)
    assert not offers((3, 3, 3), holds=3, nudges=3)
    assert not offers((0, 3, 0))


@pytest.mark.parametrize(("drawn", "held"), [(52, []), (58, []), (54, [1])])
def test_the_odds_shown_agree_with_dealing_what_is_left_in_every_order(drawn, held):
    state = fair(line=["seven", "cherry", "bell"], held=held, drawn=[0, 0, 0, drawn]).state
    left = [deal(FAIR, state.seed, 3, place) for place in range(drawn, 60)]
    kept, wanted = [state.line[reel] for reel in held], 3 - len(held)
    refilled = permutations(FAIR.bag(3), max(0, wanted - len(left)))
    orders = product(permutations(left, min(wanted, len(left))), refilled)
    pairs = Counter(len({*kept, *first, *rest}) < 3 for first, rest in orders)
    assert pair_chance(FAIR, state, 3).unaided == pytest.approx(pairs[True] / pairs.total())


def test_the_odds_with_a_nudge_are_what_happens():
    shown = pair_chance(FAIR, fair().state, 0)
    machines = [fair(str(seed), nudges=1) for seed in range(1500)]
    for machine in machines:
        spin(machine, (0, 3, 0))
    lost = sum(not (machine.state.square or machine.state.above) for machine in machines)
    assert 1 - lost / 1500 == pytest.approx(shown.with_nudge, abs=0.02)


def test_every_minigame_is_dealt_before_any_comes_again_and_as_it_was_shown():
    machine, games, played = fair(money=500), FAIR.minigames.games, []
    for _ in range(10 * len(games)):
        machine.state.square = 1
        played.append(next_minigame(FAIR, machine.state, 1).game)
        machine.apply(Collect())
        assert finish_minigame(machine, 0).game is played[-1]
    for start in range(0, len(played), len(games)):
        assert sorted(played[start : start + len(games)]) == sorted(games)
    assert all(one is not other for one, other in pairwise(played))


def test_only_a_minigame_that_wins_a_prize_speeds_up_the_next():
    machine, speeds = fair(), []
    for points in (0, 34, 35, 200, 0):
        machine.state.square = 1
        machine.apply(Collect())
        speeds.append(machine.state.minigame.speed)
        finish_minigame(machine, points)
    assert speeds == [10_000, 10_000, 10_000, 12_000, 14_000]


@pytest.mark.parametrize(
    "changes",
    [
        {"square": 8},
        {"holds": 4},
        {"nudges": 4},
        {"bag": 4},
        {"held": [0]},
        {"above": ["bell"] * 3},
        {"phase": Phase.NUDGING},
        {"money": 50, "bet": 11},
    ],
    ids=str,
)
def test_a_state_that_cannot_be_is_not_loaded(changes):
    with pytest.raises(ValueError, match=r"\w"):
        check_state(FAIR, fair(**changes).state)


def test_the_planner_chooses_by_the_situation_and_a_habit_does_not():
    def collects(habits, **changes):
        line = ["cherry", "bell", "cherry"]
        machine = fair(line=line, square=4, bet=10, money=40, spins_played=30, **changes)
        return make_planner("any", habits).choose(machine) == Collect()

    assert collects(Habits(), holds=0)
    assert not collects(Habits(), holds=3)
    assert collects(Habits(collect_at=4), holds=3)

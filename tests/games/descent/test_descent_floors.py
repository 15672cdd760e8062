"""Debts, house rules, stakes, machines, bonus rounds and the ending. Debts double from 300."""

import pytest

from cloverpit.core.descent.actions import (
    AcceptBonusRound,
    Buy,
    DeclineBonusRound,
    Descend,
    FinishBonusRound,
    GiveUp,
    GoOn,
    Leave,
    Move,
    PayDebt,
    Pull,
    Roll,
    Sell,
)
from cloverpit.core.descent.events import DebtDue, DebtPaid, Escaped, GameOver, Settlement
from cloverpit.core.descent.odds import symbol_chances
from cloverpit.core.descent.setup import daily, make_setup, new_run
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.uses import is_dead
from cloverpit.text.messages import render
from tests.games.descent import support
from tests.games.descent.support import (
    BUILT_IN,
    CHERRY_ROW,
    LOOSE,
    LOSS,
    PLAIN,
    RULES,
    charm,
    of_kind,
    offer,
    pay_of,
    play,
    rules_with,
    spelt,
    start,
    stop,
    times,
)


def test_paying_early_rewards_each_unused_spin_and_what_is_left_earns_interest():
    machine = start(setup=PLAIN, floor=2, money=800, spins_left=9, charges=1)
    (paid,) = of_kind(machine.apply(PayDebt()), DebtPaid)
    assert paid.settlement == Settlement(600, 9, reward=9 * 48, interest=50, carried_spins=2)
    state = machine.state
    assert (state.money, state.floor, state.spins_left, state.charges) == (682, 3, 14, 8)


@pytest.mark.parametrize(
    ("factor", "machine", "debt"),
    [(3, "old_faithful", 600), (20, "old_faithful", 1200), (20, "express", 330)],
)
def test_a_debt_is_at_least_what_the_best_spins_in_a_row_paid(factor, machine, debt):
    """They pay 50, 10, 0, 0 and 10, so the best two make 60, however little the last ones do."""
    rules = rules_with(assessment={"spins": 2}, charms={"trial": times(factor)})
    run = start("trial", rules=rules, setup={"machine": machine}, money=300)
    for window in (support.HORSESHOE_FOUR, CHERRY_ROW, LOSS, LOSS, CHERRY_ROW):
        play(run, window)
    assert run.debt_on(2) == debt
    run.apply(PayDebt())
    if run.has("landings"):
        run.apply(Descend())
    play(run, support.HORSESHOE_FOUR)
    listed = max(600, debt)  # The Express takes 45% off the debt, but not off its shares
    assert (run.debt, run.bite, run.price_of("crown")) == (debt, listed * 6 // 100, 720)


def test_interest_is_capped_at_half_the_debt():
    assert start(money=10_000).settlement().interest == 150


def test_a_debt_cannot_be_paid_short():
    assert render(start(money=299).check(PayDebt()).reason) == "You need 1 more."


def test_the_last_spin_can_still_reach_the_debt():
    machine = start(money=290, spins_left=1)
    assert of_kind(play(machine, CHERRY_ROW), DebtDue) == [DebtDue(300, 0)]
    assert machine.check(Pull())
    assert machine.check(GiveUp())
    assert machine.state.feats["last_spin_saves"] == 1


def test_a_run_that_cannot_pay_is_lost_at_once():
    machine = start("stool", money=200, spins_left=1)
    assert of_kind(play(machine, LOSS), GameOver) == [GameOver(1, 100)]
    assert machine.state.is_over


@pytest.mark.parametrize(("actions", "floor"), [([Sell(0), PayDebt()], 2), ([GiveUp()], 1)])
def test_charms_can_be_sold_to_cover_a_debt(actions, floor):
    machine = start("stool", setup=PLAIN, money=280, spins_left=1)
    play(machine, LOSS)
    assert machine.state.phase is Phase.DUE
    for action in actions:
        machine.apply(action)
    assert (machine.state.floor, machine.state.is_over) == (floor, floor == 1)


def test_a_floor_ends_however_many_spins_are_given():
    endless = charm({"kind": "grant", "what": "spins", "amount": 5, "trigger": "spin"})
    machine = start("more", rules=rules_with(charms={"more": endless}), charges=0)
    while machine.state.phase is Phase.READY:
        machine.apply(Pull())
    assert machine.state.spins_played == 30


def test_the_eighth_debt_ends_the_run_or_leads_to_endless_floors():
    leaving, staying = (start(setup=PLAIN, floor=8, money=50_000) for _ in range(2))
    for machine in (leaving, staying):
        assert of_kind(machine.apply(PayDebt()), Escaped)
        assert machine.is_won
    leaving.apply(Leave())
    assert leaving.state.is_over
    staying.apply(GoOn())
    assert (staying.state.floor, staying.listed_debt) == (9, 150_000)  # 38,400 x 4, rounded
    assert RULES.floor(99).debt > 10**58


def test_with_no_bosses_even_floors_have_house_rules_that_are_announced_and_do_not_repeat():
    seen = set()
    for seed in range(30):
        machine, rules = start(seed=str(seed), setup=PLAIN, money=10**6), []
        for _ in range(7):
            announced = machine.next_house_rule
            machine.apply(PayDebt())
            assert machine.house_rule == announced
            rules.append(announced)
        assert rules[1::2] == [None] * 3
        assert len({*rules[::2]} - {None}) == 4
        seen.update(rules[::2])
    assert seen == RULES.house_rules.keys()


def chance(symbol):
    return lambda machine: round(symbol_chances(machine)[symbol][0], 4)


def pay(window):
    return lambda machine: pay_of(machine, window)


def debt_after_a_roll(machine):
    stop(machine, "CCCCC/LLLLL/HHHHH").apply(Roll(0))
    play(machine, LOSS)
    return machine.debt


HOUSE_RULES = {
    "dead_centre": (pay(support.HORSESHOE_FOUR), 0),
    "no_pillars": (pay(support.TWO_COLUMNS), 0),
    "straight_and_narrow": (pay(support.CLOVER_V), 5),  # 4.5
    "luxury_tax": (pay(support.TWO_COLUMNS), 22),
    "small_change": (pay(CHERRY_ROW), 6),
    "jammed_reels": (lambda machine: machine.jammed, {1, 2}),
    "short_shift": (lambda machine: machine.build.spins, 9),
    "rust": (lambda machine: [*map(machine.trick_cost, ("nudge", "roll", "hold"))], [2, 1, 3]),
    "boneyard": (chance("skull"), round(18 / 92, 4)),
    "cold_hands": (lambda machine: machine.build.luck(machine.counts()), -7000),
    "inflation": (lambda machine: machine.reroll_price, 44),
    "blackout": (lambda machine: machine.build.muted, {0}),
    "no_jokers": (chance("wild"), round(0.5 / 80, 4)),
    "service_charge": (debt_after_a_roll, 312),
    "meter_running": (debt_after_a_roll, 308),
    "cold_start": (pay(support.TWO_COLUMNS), 10),
}


@pytest.mark.parametrize("rule", RULES.house_rules)
def test_a_house_rule_does_what_it_says(rule):
    read, expected = HOUSE_RULES[rule]
    assert read(start(setup=LOOSE, house_rule=rule)) == expected != read(start(setup=LOOSE))


def test_a_blackout_can_be_dodged_by_arranging_the_shelf():
    rules = rules_with(charms={"twice": times(2)})
    machine = start("twice", "pillar", rules=rules, house_rule="blackout")
    assert pay_of(machine, CHERRY_ROW) == 10
    machine.apply(Move(0, 1))
    assert pay_of(machine, CHERRY_ROW) == 20


def test_each_stake_adds_to_those_before():
    stakes = [{"name": "Easy"}] + [
        {"name": "Hard", "effects": [{"kind": "rate", "of": "debt", "amount": 0.5}]}
    ] * 2
    rules = rules_with(stakes=stakes)
    assert [start(rules=rules, setup={"stake": at}).debt for at in (1, 2, 3)] == [300, 450, 600]


def test_the_starting_machines_differ():
    runs = {name: start(setup={"machine": name}) for name in BUILT_IN.machines}
    old = runs["old_faithful"]
    assert (
        len(
            {
                (
                    run.state.strips,
                    run.slots,
                    run.state.spins_left,
                    run.state.charges,
                    run.lift_limit,
                )
                for run in runs.values()
            }
        )
        == 10
    )
    assert "7" not in "".join(spelt(runs["orchard"]))
    assert runs["workbench"].state.charges > old.state.charges
    assert old.table_pay("skull", 3) == 0 < runs["ossuary"].table_pay("skull", 3)
    assert runs["tombola"].state.strips is None
    assert [*map(len, spelt(runs["music_box"]))] == [8] * 5


@pytest.mark.parametrize("name", BUILT_IN.challenges)
def test_a_challenge_starts_with_its_build_and_none_of_it_is_dead(name):
    run, listed = start(setup={"machine": name}), BUILT_IN.challenges[name]
    assert (run.loadout.charms, tuple(run.state.pocket)) == (listed.charms, listed.tools)
    assert not any(is_dead(run, ware) for ware in (*listed.charms, *listed.tools))


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"stake": 9}, "stake: expected 1 to 8"),
        ({"stake": 2, "machine": "sprint"}, "a challenge is played at stake 1"),
        ({"stake": "high"}, "stake"),
        ({"machine": "toaster"}, "machine: expected one of"),
        ({"colour": "red"}, "no colour"),
    ],
)
def test_a_bad_setup_is_refused(setup, reason):
    with pytest.raises(ValueError, match=reason):
        new_run(RULES, "seed", setup)


def test_a_charm_that_no_longer_exists_is_left_out_of_the_pool():
    assert new_run(RULES, "seed", make_setup(charms=["anvil", "gone"])).pool == ("anvil",)


def test_a_daily_run_depends_on_the_date_alone():
    today, again, tomorrow = (
        new_run(RULES, *daily(RULES, date)) for date in ("2026-12-25", "2026-12-25", "2026-12-26")
    )
    assert today == again != tomorrow
    assert today.daily == "2026-12-25"


def with_a_bonus_round():
    rules = rules_with(side_go={"chance": 1, "games": {"gems": {"spins": 1, "par": 400}}})
    machine = start(rules=rules, setup=PLAIN, money=300, spins_left=0, phase=Phase.DUE)
    machine.apply(PayDebt())
    return machine


@pytest.mark.parametrize(("score", "reward"), [(-5, 0), (100, 30), (400, 120), (10**9, 120)])
def test_a_bonus_round_pays_its_share_of_a_capped_reward_once(score, reward):
    machine = offer(with_a_bonus_round(), "win_charm")
    assert machine.check(FinishBonusRound(score))
    machine.apply(AcceptBonusRound())
    assert all(map(machine.check, (Pull(), Buy(0), AcceptBonusRound(), DeclineBonusRound())))
    machine.apply(FinishBonusRound(score))
    assert machine.state.money == reward
    assert machine.check(AcceptBonusRound())


@pytest.mark.parametrize("action", [DeclineBonusRound(), Pull()])
def test_a_bonus_round_can_be_declined_or_ignored(action):
    machine = with_a_bonus_round()
    machine.apply(action)
    assert machine.state.side_go is None

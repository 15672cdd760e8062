"""Goals, stars, limits and twists, on dice whose score runs 1, 3, 6, 10, 15, 21."""

import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.errors import InputError
from cloverpit.mods.config import built_in_rules, load_config
from cloverpit.mods.stage_errors import stage_errors
from tests.stages.dice import DICE, Roll, Tap

STAGED = [game for game in GAMES.values() if game.has_stages]


def begin(config, stage="new"):
    ruleset, rules = DICE.stages.ruleset, config.game("dice").rules
    return ruleset.machine(rules, ruleset.new_run(rules, "seed", {"stage": stage}))


@pytest.mark.parametrize(
    ("lines", "spins", "stars"),
    [
        (["goal: {score: 6}"], 3, [0]),
        (["goal: {score: 16}"], 5, []),
        (["goal: {score: 3}", "stars: [{score: 10}, {score: 6}]"], 4, [0, 2, 1]),
        (["goal: {score: 16}", "stars: [{score: 1}]"], 5, []),
        (["goal: {score: 6}", "stars: [{spins: {at_most: 3}}, {score: 15}]"], 5, [0, 1, 2]),
        (["goal: {score: 6}", "stars: [{spins: {at_most: 2}}]"], 3, [0]),
        (["goal: {score: 6, ones: {at_most: 0}}"], 1, []),
        (["goal: {score: 3, money: 8}", "stars: [{score: 15}]"], 5, [0, 1]),
        (["goal: {score: 6}", "start: {coins: 2}"], 2, []),
        (["goal: {score: 8}", "twist: {faces: [4]}"], 2, [0]),
    ],
)
def test_a_stage_ends_when_it_is_decided(with_stage, lines, spins, stars):
    run = begin(with_stage(*lines, "limit: {spins: 5}"))
    while not run.state.is_over:
        run.apply(Roll())
    assert (run.state.spins_played, run.state.stars) == (spins, stars)
    assert run.check(Roll())


def test_any_figure_can_be_a_limit(with_stage):
    run = begin(with_stage("goal: {score: 6}", "limit: {spins: 5, ones: 1}"))
    run.apply(Roll())
    assert run.state.is_over


@pytest.mark.parametrize(("last", "score", "stars"), [(Tap(), 22, 3), (Roll(), 21, 2)])
def test_the_last_turn_is_played_out_or_given_up(dice, last, score, stars):
    run = begin(load_config(), "first")
    for _ in range(6):
        run.apply(Roll())
    assert (run.state.is_over, run.wanted, run.spins_left) == (False, {"score": 1}, 0)
    run.apply(last)
    state = run.state
    assert (state.is_over, state.spins_played) == (True, 6)
    assert (state.score, len(state.stars)) == (score, stars)


def test_a_twist_merges_removes_and_leaves_the_endless_game_alone(with_stage):
    twist = "twist: {purse: {interest: 1.5}, prizes: {bear: remove, owl: 3}}"
    run = begin(with_stage("goal: {score: 6}", "limit: {spins: 5}", twist))
    own = run.cabinet.rules
    assert (own.purse.interest, own.purse.coins, own.prizes) == (15_000, 10, {"duck": 2, "owl": 3})
    assert (run.rules.purse.interest, run.rules.prizes) == (0, {"bear": 1, "duck": 2})


def test_a_set_seed_replaces_the_try_s_own(with_stage):
    assert begin(with_stage("goal: {score: 6}", "limit: {spins: 5}", "seed: x")).state.seed == "x"


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("twist: {purse: {coin: 3}}", "twist.purse: unknown key .*coins"),
        ("twist: {purse: {coins: 0}}", "twist.purse.coins: "),
        ("twist: {stages: {}}", "twist: unknown key"),
        ("start: {coins: 21}", "start.coins: expected at most 20"),
        ("stars: [{once: 1}]", r"stars\[0\].once: this cabinet has no once; .*ones"),
        ("stars: [{spins: 6}]", r"stars\[0\].spins: expected at most the limit"),
        ("stars: [{money: {at_most: 9}}]", r"stars\[0\]: it is lost before"),
        ("goal: {money: 10}", "goal: it is met before"),
        ("limit: {ones: 1}", "limit: expected spins too"),
        ("limit: {spins: 5, money: 3}", "limit.money: it is reached before"),
    ],
)
def test_an_unplayable_stage_is_refused_with_its_line(with_stage, line, error):
    lines = {text.split(":")[0]: text for text in ("goal: {score: 6}", "limit: {spins: 5}", line)}
    number = 5 + list(lines.values()).index(line)
    with pytest.raises(InputError, match=rf"dice.yaml:{number}: stages.new.{error}"):
        with_stage(*lines.values())


def test_a_mod_that_breaks_a_built_in_stage_only_loses_it(dice, mod):
    config = load_config(mod("purse: {most: 15}", "dice.yaml"))
    assert list(config.game("dice").rules.stages) == ["first"]


@pytest.mark.parametrize("game", STAGED, ids=lambda game: game.id)
def test_every_built_in_stage_can_be_played_and_names_its_figures(game):
    rules = built_in_rules(game.id)
    assert rules.stages
    for stage_id, stage in rules.stages.items():
        assert not stage_errors(game, rules, stage_id)
        assert {*stage.limit}.union(*stage.goals) <= {*game.ruleset.stages.labels}

"""The guided floor, the Collector's lines, and share codes."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cloverpit.core.descent import guide
from cloverpit.core.descent.actions import (
    Buy,
    Collect,
    Descend,
    PayDebt,
    Pull,
    SkipGuide,
    UseTool,
)
from cloverpit.core.descent.progress import progress
from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.setup import make_setup, new_run
from cloverpit.core.descent.share import code_for, is_code, read_code
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import Message
from cloverpit.games.descent import collector_lines
from cloverpit.games.descent.remarks import greeting, remark_on
from cloverpit.text.messages import render
from tests.games.descent.support import (
    BITE,
    BUILT_IN,
    LOSS,
    RULES,
    land,
    play,
    refusal,
    rules_with,
    start,
)

GUIDED = {"guided": True}


@pytest.mark.parametrize("seed", range(25))
def test_following_each_lesson_brings_the_next(seed):
    run, lessons = start(seed=str(seed), setup=GUIDED, rules=BUILT_IN), []

    def do(action):
        lessons.append(guide.lesson(run))
        run.apply(action)

    do(Pull())
    assert [group.line in ("top", "middle", "bottom") for group in run.standing().groups] == [True]
    do(Collect())
    do(Pull())
    assert run.standing().total == 0
    do(guide.winning_nudge(run, run.state.drums))
    assert run.standing().total > 0
    do(Collect())
    do(Buy([offer.item for offer in run.state.offers].index("cherry_pie")))
    do(UseTool(0, (Place(0, 0),)))
    run.state.money = run.debt
    do(PayDebt())
    assert lessons == ["line", "line", "debt", "nudge", "earn", "charm", "edit", "pay"]
    run.apply(Descend())
    assert (guide.lesson(run), run.state.modifiers) == (None, [])


def test_a_player_who_never_nudges_gets_three_near_misses_and_then_fair_spins():
    guided, plain, same = start(setup=GUIDED), start(), []
    for _ in range(10):
        for run in (guided, plain):
            run.apply(Pull())
        same.append(guided.state.drums == plain.state.drums)
        assert (guide.lesson(guided) == "nudge") == (1 <= guided.state.spins_played <= 3)
        for run in (guided, plain):
            run.apply(Collect())
    assert all(same[4:])


def test_skipping_the_guide_ends_its_lessons_and_its_hold_on_the_reels():
    guided, plain = start(setup=GUIDED), start()
    guided.apply(SkipGuide())
    for run in (guided, plain):
        run.apply(Pull())
    assert (guide.lesson(guided), guided.state.drums) == (None, plain.state.drums)
    assert refusal(guided, SkipGuide()) == "There is no lesson to skip."


def test_the_collector_has_150_short_lines_that_all_differ():
    sets = (lines for name, lines in vars(collector_lines).items() if name.isupper())
    lines = [line.template for one in sets if not isinstance(one, Message) for line in one]
    assert len(set(lines)) == len(lines) >= 150
    assert max(map(len, lines)) <= 80


def test_he_answers_what_has_just_happened():
    run = start(money=0)
    said = [remark_on(play(run, window), run, None) for window in (LOSS, LOSS, LOSS, BITE)]
    assert said[:2] == [None, None]
    assert (said[2].line in collector_lines.DRY, said[3].line in collector_lines.BITTEN) == (
        True,
        True,
    )


def test_he_remembers_earlier_runs_and_tells_the_story_in_order():
    told = []
    for runs in range(3):
        run, memory = start(money=300), progress(RULES)._replace(runs=runs)
        told.append(remark_on(run.apply(PayDebt()), run, memory).line)
    assert told == list(collector_lines.STORY[:3])
    assert render(greeting(memory._replace(runs=3)).line).startswith(
        "Nights that you have lost to me: 3."
    )
    run = land(start())
    memory = memory._replace(ended_by={run.state.next_boss: 1})
    assert remark_on(run.apply(Descend()), run, memory).line in collector_lines.OLD_ENEMY


@given(
    st.text(st.characters(categories=["L", "N"], include_characters="-"), min_size=1, max_size=12),
    st.integers(1, 8),
    st.sampled_from(sorted(RULES.machines)),
    st.randoms(use_true_random=False),
)
def test_a_code_gives_the_same_run(seed, stake, machine, dice):
    locked = sorted(RULES.charms.keys() - (first := progress(RULES).charms))
    pool = {*first, *random.Random(dice.random()).sample(locked, dice.randrange(len(locked)))}
    run = start(seed=seed, setup=make_setup(stake, machine, pool))
    assert new_run(RULES, *read_code(RULES, code_for(run))) == run.state


CODE = code_for(start(seed="7KQ2-MX9D", setup={**progress(RULES).setup(), **GUIDED}))


def test_a_code_reads_as_people_type_it():
    typed = f" {CODE.lower().replace('o', '0')} "
    assert read_code(RULES, typed) == read_code(RULES, CODE)
    assert read_code(RULES, CODE)[1]["guided"]
    assert not is_code("PIT-STOP")


def test_any_one_wrong_or_missing_letter_in_a_code_is_noticed():
    for at in range(4, len(CODE)):
        for other in ("", "A" if CODE[at] != "A" else "Z", "é"):
            found = read_code(RULES, CODE[:at] + other + CODE[at + 1 :])
            assert found == read_code(RULES, CODE) or "mistyped" in render(found.reason)


def test_a_code_from_other_rules_says_so():
    found = read_code(rules_with(run={"spins": 11}), CODE)
    assert isinstance(found, Refusal)
    assert "other rules" in render(found.reason)

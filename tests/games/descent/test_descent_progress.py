from cloverpit.core.descent.actions import PayDebt
from cloverpit.core.descent.progress import Unlock, career_figures, news, outline, progress
from cloverpit.core.descent.text import goal_text
from cloverpit.core.lifetime import Lifetime
from cloverpit.text.messages import render
from tests.games.descent.support import (
    BUILT_IN,
    CHERRY_ROW,
    PLAIN,
    RULES,
    SEVEN_COLUMN,
    enter_event,
    meet,
    play,
    rules_with,
    start,
    times,
    use,
)


def details(**feats):
    return outline(start(feats=feats)).details


def after_runs(runs):
    lifetime = Lifetime()
    for run in runs:
        lifetime.add(career_figures(run))
    return lifetime


def test_what_was_kept_is_open_with_no_runs_at_all():
    kept = {"deed:on_a_roll", "charm:tiara", "machine:ossuary", "stake:3", "stake:99", "charm:gone"}
    found = progress(RULES, kept=kept)
    assert (found.top_stake, found.machines) == (3, ("old_faithful", "ossuary", "loose", "plain"))
    rolled = {name for name, charm in RULES.charms.items() if charm.deed == "on_a_roll"}
    assert found.charms - progress(RULES).charms == {"tiara", *rolled}


def test_over_a_third_of_the_charms_and_some_of_each_family_are_open_at_first():
    first = progress(BUILT_IN)
    assert 1 / 3 < len(first.charms) / 150 < 1 / 2
    families = {charm.family for charm in RULES.charms.values()}
    assert {RULES.charms[name].family for name in first.charms} == families
    assert (first.machines, first.top_stake) == (("old_faithful",), 1)
    assert first.setup(stake=4, machine="ossuary") == {"stake": 1, "charms": sorted(first.charms)}


def test_every_goal_opens_something_and_all_of_them_open_everything():
    named = {entry.deed for entry in (*RULES.charms.values(), *RULES.starts.values())}
    assert named - {None} == RULES.deeds.keys()
    achievements = {charm.feat for charm in RULES.charms.values()}
    everything = progress(
        BUILT_IN,
        after_runs([details(**{goal.feat: 10**12 for goal in RULES.deeds.values()})] * 100),
        achievements,
    )
    assert everything.charms == RULES.charms.keys()
    assert (len(everything.machines), everything.top_stake, len(everything.challenges)) == (
        10,
        8,
        20,
    )


def test_totals_add_up_over_runs_and_peaks_do_not():
    goals = {"rolls": {"feat": "rolls", "need": 25}, "losses": {"feat": "loss_streak", "need": 5}}
    rules = rules_with(deeds={name: {"name": name, **goal} for name, goal in goals.items()})
    twice = progress(rules, after_runs([details(rolls=13, loss_streak=3)] * 2))
    assert twice.deeds["rolls"] == (25, 25, True)
    assert twice.deeds["losses"] == (3, 5, False)
    assert render(goal_text(rules.deeds["rolls"])) == "Roll 25 rows."


def test_an_achievement_at_another_cabinet_opens_its_charm():
    before, after = progress(RULES), progress(RULES, achievements={"gems_feat_2"})
    assert news(RULES, before, after) == [Unlock("charm", "tiara", RULES.ware_name("tiara"))]


def test_a_win_opens_the_next_stake_and_records_income_by_charm():
    rules = rules_with(charms={"twice": times(2)})
    machine = start("twice", rules=rules, setup=PLAIN, floor=8, money=10**6)
    play(machine, SEVEN_COLUMN)
    play(machine, CHERRY_ROW)
    machine.apply(PayDebt())
    after = progress(RULES, after_runs([outline(machine).details]))
    assert after.income == {"twice": 40}
    assert (after.wins, after.won_with["twice"]) == (1, 1)
    assert (after.stake_with, after.stake_on) == ({"twice": 1}, {"plain": 1})
    opened = {(unlock.kind, unlock.id) for unlock in news(RULES, progress(RULES), after)}
    assert {("stake", "2"), ("machine", "ossuary"), ("deed", "way_out")} <= opened
    assert ("stake", "3") not in opened


def test_a_damaged_or_outdated_record_costs_no_other():
    old = {**details(rolls=10**6), "shelf": ["gone"], "held": ["gone"], "income": {"gone": 5}}
    found = progress(RULES, after_runs([None, {}, {"stake": "x"}, old]))
    assert (found.runs, found.deeds["on_a_roll"].done) == (1, True)


def test_a_won_challenge_is_recorded_and_opens_no_stake():
    machine = start(setup={"machine": "sprint"}, floor=8, finale_phase=2, money=10**6)
    machine.apply(PayDebt())
    after = progress(RULES, after_runs([outline(machine).details]))
    assert (after.stake_on, after.top_stake, after.deeds["challenger"].done) == (
        {"sprint": 1},
        1,
        True,
    )


def test_the_collection_knows_the_tools_bosses_and_events_of_past_runs():
    machine = enter_event(meet(start(), "welder"), "chapel")
    use(machine, "tweezers", (0, 0), (1, 1))
    found = progress(RULES, after_runs([outline(machine).details] * 2))
    assert found.met == {"tool.tweezers": 2, "boss.welder": 2, "event.chapel": 2}

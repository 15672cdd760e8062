from cloverpit.core.descent.actions import PayDebt
from cloverpit.core.descent.progress import Unlock, career_figures, news, outline, progress
from cloverpit.core.descent.text import goal_text
from cloverpit.core.lifetime import Lifetime
from cloverpit.text.messages import render
from tests.games.descent.support import CHERRY_ROW, RULES, SEVEN_COLUMN, play, start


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
    assert (found.top_stake, found.machines) == (3, ("old_faithful", "ossuary"))
    rolled = {name for name, charm in RULES.charms.items() if charm.deed == "on_a_roll"}
    assert found.charms - progress(RULES).charms == {"tiara", *rolled}


def test_about_half_of_the_charms_and_some_of_each_family_are_open_at_first():
    first = progress(RULES)
    assert 0.45 <= len(first.charms) / len(RULES.charms) <= 0.6
    families = {charm.family for charm in RULES.charms.values()}
    assert {RULES.charms[name].family for name in first.charms} == families
    assert (first.machines, first.top_stake) == (("old_faithful",), 1)
    assert first.setup(stake=4, machine="ossuary") == {"stake": 1, "charms": sorted(first.charms)}


def test_every_goal_opens_something_and_all_of_them_open_everything():
    named = {entry.deed for entry in (*RULES.charms.values(), *RULES.machines.values())}
    assert named - {None} == RULES.deeds.keys()
    achievements = {charm.feat for charm in RULES.charms.values()}
    everything = progress(
        RULES,
        after_runs([details(**{goal.feat: 10**9 for goal in RULES.deeds.values()})]),
        achievements,
    )
    assert everything.charms == RULES.charms.keys()
    assert (len(everything.machines), everything.top_stake) == (4, 5)


def test_totals_add_up_over_runs_and_peaks_do_not():
    twice = progress(RULES, after_runs([details(rolls=13, loss_streak=3)] * 2))
    assert twice.deeds["on_a_roll"] == (25, 25, True)
    assert twice.deeds["rock_bottom"] == (3, 5, False)
    assert render(goal_text(RULES.deeds["on_a_roll"])) == "Roll 25 rows."


def test_an_achievement_at_another_cabinet_opens_its_charm():
    before, after = progress(RULES), progress(RULES, achievements={"gems_feat_2"})
    assert news(RULES, before, after) == [Unlock("charm", "tiara", RULES.ware_name("tiara"))]


def test_a_win_opens_the_next_stake_and_records_income_by_charm():
    machine = start("pillar", "handcuffs", floor=8, money=10**6)
    play(machine, SEVEN_COLUMN)
    play(machine, CHERRY_ROW)
    machine.apply(PayDebt())
    after = progress(RULES, after_runs([outline(machine).details]))
    assert after.income == {"pillar": 360 - 60, "handcuffs": 180 + 10}
    assert (after.wins, after.won_with["pillar"]) == (1, 1)
    opened = {(unlock.kind, unlock.id) for unlock in news(RULES, progress(RULES), after)}
    assert {("stake", "2"), ("machine", "ossuary"), ("deed", "way_out")} <= opened
    assert ("stake", "3") not in opened


def test_a_damaged_or_outdated_record_costs_no_other():
    old = {**details(rolls=25), "shelf": ["gone"], "held": ["gone"], "income": {"gone": 5}}
    found = progress(RULES, after_runs([None, {}, {"stake": "x"}, old]))
    assert (found.runs, found.deeds["on_a_roll"].done) == (1, True)

"""A short run of Descent in the real window. descent_tour.py plays whole ones."""

from cloverpit.core.descent.actions import Buy, Collect, Hold, Leave, Nudge, PayDebt, Pull, Roll
from cloverpit.mods.config import load_config
from tests.window.descent_tour import fastest, first_run, play

ONE_FLOOR = "run: {starting_money: 5000}\nfloors: [{name: Only, debt: 10, prices: 1}]"


def test_a_mouse_plays_each_trick_buys_a_charm_and_pays_its_way_out(launch, mod):
    folder = mod(ONE_FLOOR, "descent.yaml")
    player = launch("--mode", "descent", "--seed", "SHORT", "--config", folder, "--size", "800x600")
    run = first_run(load_config(folder).game("descent").rules, "SHORT")
    fastest(player)
    tricks = [Nudge(0, 1), Roll(2), Hold((1, 2))]
    play(player, run, [Pull(), *tricks, Collect(), Buy(0), PayDebt(), Leave()])
    assert player.ready["state"] == "walked_out"
    assert [spin["pay"] for spin in player.events("spin")] == [run.state.last_pay.total]

"""A short game of Fruit Fair in the real window. fruit_tour.py plays a whole one."""

from itertools import count, product

from cloverpit.mods.config import load_config
from tests.games.fruit.slot_support import machine_for, spin
from tests.window.fruit_reader import WindowReader

TWO_SYMBOLS = """
starting_credits: 2
nudges: remove
pins: {time_limit_ms: 60000}
symbols:
  cherry: {bags: [0, 0, 0, 0]}
  seven: {bags: [0, 0, 0, 0]}
  diamond: {bags: [0, 0, 0, 0]}
  clover: {bags: [0, 0, 0, 0]}
"""


def deals_a_pair_whenever_the_pins_stop(rules, seed):
    for numbers in product(range(4), repeat=3):
        machine = machine_for(seed, rules)
        spin(machine, numbers)
        if len(set(machine.state.line)) != 2:
            return False
    return True


def test_a_spin_a_minigame_and_game_over(launch, mod):
    config = mod(TWO_SYMBOLS, "fruit.yaml")
    rules, seeds = load_config(config).game("fruit").rules, map("window {}".format, count())
    seed = next(seed for seed in seeds if deals_a_pair_whenever_the_pins_stop(rules, seed))
    player = launch("--machine", "fruit", "--seed", seed, "--quality", "low", "--config", config)
    reader = WindowReader(player.ready["windows"])
    assert reader.lit_bulb(player.picture()) == "ready"
    assert reader.pictures(player.picture()) == player.ready["pictures"]
    player.click("bet_up_button")
    player.key("s")
    player.wait(bet=2, armed=2)

    player.click("lever")
    player.wait(phase="stopping", money=0, stock=[])
    for reel, target in enumerate(("lever", "number_pins")):
        player.click(target)
        stopped_on = player.wait("fruit_stop")["number"]
        player.wait()
        picture = player.picture()
        assert (reader.numbers(picture)[reel], reader.lit_bulb(picture)) == (stopped_on, "busy")
    player.key("space")
    line = player.wait("fruit_spin")["line"]

    player.wait(state="announcing")
    player.key("Return", "d")
    player.wait(state="question")
    player.click("confirm")
    assert player.wait("fruit_reward")["factor"] == 2 * 2  # the bet, and the multiplier
    player.wait(state="game_over", money=0, pictures=line)
    assert "Traceback" not in player.errors

"""Buying a charm with a full case."""

from cloverpit.devtools.scenarios import scenarios_of
from cloverpit.games.descent.staging import activate


def test_a_swap_sells_the_chosen_charm_and_buys_the_offer_or_does_neither(open_game):
    game = open_game(game="descent")
    scenarios_of("descent")["swap"](game)
    run = game.controller.machine
    state, offer = run.state, run.state.offers[0].item
    held, money = run.loadout.charms, state.money + run.sell_price(2) - run.price(0)
    activate(game, ["back"])
    assert (game.screens.screen.name, run.loadout.charms) == ("store", held)
    activate(game, ["offer_0", "own_2"])
    assert run.loadout.charms == (*held[:2], *held[3:], offer)
    assert (state.money, game.screens.screen.name) == (money, "store")
    assert game.controller.shown.loadout.charms == run.loadout.charms

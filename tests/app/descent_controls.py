"""The controls that a player presses to carry out each of Descent's actions."""

from cloverpit.core.descent import actions, pocket


def controls_for(action, run, screen):
    """`screen()` gives the name of the screen that is up. `run` is as it was before the action."""
    match action:
        case actions.Pull():
            yield "lever"
        case actions.Nudge(reel, step):
            yield f"nudge_{'down' if step > 0 else 'up'}_{reel}"
        case actions.Roll(row):
            yield f"roll_{row}"
        case actions.Hold(reels):
            yield from (f"hold_{reel}" for reel in reels if reel not in run.jammed)
            yield "respin"
        case actions.EnterDoor(door):
            yield f"door_{door}"
        case actions.Choose(choice):
            yield f"choice_{choice}"
        case actions.LeaveRoom() | actions.Descend():
            yield action.kind
            if screen() == "question":
                yield "confirm"
        case actions.Buy() | actions.Sell() | actions.Move() | actions.Reroll() if run.is_paid:
            yield from _on_a_landing(action)
        case actions.Buy() | actions.Sell() | actions.Move() | actions.Reroll():
            yield "store"
            yield from _in_the_store(action)
            if screen() == "question":  # the charm takes the floor's last spins
                yield "confirm"
            if screen() == "store":  # unless the trade has changed the phase, which closes it
                yield "back"
        case actions.UseTool() | actions.PlayCharm():
            yield from _by_hand(action, run, screen)
        case actions.DropTool(slot):
            yield from ["cage"] * run.is_paid
            yield f"pocket_{slot}" if screen() in ("playing", "cage") else f"use_tool_{slot}"
            yield from ("drop", "confirm", *["back"] * run.is_paid)
        case actions.PayDebt():
            yield from ["pay"] * (1 if screen() == "due" else 2)
        case actions.GiveUp():
            yield from ("give_up", "confirm")
        case actions.DeclineBonusRound():
            yield "decline"
        case _:
            yield action.kind  # collect, leave and go_on are named as their buttons are


def _by_hand(action, run, screen):
    picks = pocket.picks_of(run, action)  # first, as using it empties its slot
    in_scene, on_sheet = ("pocket", "use_tool") if action.kind == "use_tool" else ("charm", "own")
    if is_away := screen() in ("landing", "stall", "event"):
        yield "cage"
    yield f"{in_scene if screen() in ('playing', 'cage') else on_sheet}_{action.slot}"
    if screen() in ("tool", "charm"):
        yield "use" if screen() == "tool" else "play"
    for pick, (reel, at) in zip(picks, action.places, strict=True):
        yield f"{'cell' if pick == 'cell' else 'face'}_{reel}_{at}"
    if action.places:
        yield "confirm"
    if is_away and screen() == "cage":
        yield "back"


def _in_the_store(action):
    match action:
        case actions.Buy(slot):
            return [f"offer_{slot}"]
        case actions.Sell(slot):
            return [f"own_{slot}", "sell"]
        case actions.Move(slot, to):
            return [f"own_{slot}", *["later" if to > slot else "earlier"] * abs(to - slot), "back"]
    return ["reroll"]


def _on_a_landing(action):
    if isinstance(action, actions.Buy):
        return [f"stand_{action.slot}"]
    if isinstance(action, actions.Reroll):
        return ["reroll"]
    return ["cage", f"charm_{action.slot}", *_in_the_store(action)[1:], "back"]


def next_action(bot, run):
    """A bot ignores the offer of a bonus round, but a player must answer it."""
    return actions.DeclineBonusRound() if run.state.side_go else bot.choose(run)

"""Whether anything piles up over a long sitting."""

import gc
import sys
from itertools import cycle
from pathlib import Path

from cloverpit.app.game import Game
from cloverpit.core.catalogue import GAMES
from cloverpit.core.pit.actions import Buy, Pull
from cloverpit.devtools.scripting import pass_time, tick_until
from cloverpit.input.intents import Intent
from cloverpit.scene.physics import Physics

_TICK = 0.1


def resident_megabytes() -> float | None:
    """None where the system has no way to tell that needs no extra package."""
    status = Path("/proc/self/status")
    if status.exists():
        return round(int(status.read_text().split("VmRSS:")[1].split()[0]) / 1024, 1)
    if sys.platform == "darwin":
        import resource

        return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20, 1)
    return None


def soak(game: Game, spins: int) -> list[dict[str, float | None]]:
    """A bot plays through the window. Counts are taken at a fresh run, after each quarter."""
    game.screens.change_settings(speed=4)
    game.screens.walk_to("pit")
    game.screens.seed = None
    counts = []
    for quarter in range(1, 5):
        _play(game, spins // 4)
        game.screens.start_run()
        counts.append({"spins": spins // 4 * quarter, **_count(game)})
    return counts


def tour(game: Game, changes: int) -> list[dict[str, float | None]]:
    """Goes from game to game by way of the hall, and leaves each in the middle of a move."""
    game.screens.seed = None
    games, counts = cycle(GAMES), []
    for quarter in range(1, 5):
        for _ in range(changes // 4):
            game.screens.show_menu()
            game.step()
            game.screens.walk_to(next(games))
            if game.session.save_slot(game.screens.game).can_continue:
                game.screens.continue_run()
            else:
                game.screens.start_run()
            game.step()
            if not game.controller.machine.state.is_over:
                game.controller.act(game.controller.bot.choose(game.controller.machine))
            pass_time(game, 0.4)
            game.step()
        counts.append({"changes": changes // 4 * quarter, **_count_afresh(game)})
    return counts


def _count_afresh(game: Game) -> dict[str, float | None]:
    """With every cabinet at the start of the same run, so that counts can be compared."""
    game.screens.show_menu()
    for controller in game.hall.controllers.values():
        controller.save_slot.start("counted")
    for controller in game.hall.controllers.values():
        game.hall.vacate(controller)
    game.screens.walk_to("pit")
    game.screens.start_run("counted")
    return _count(game)


def _count(game: Game) -> dict[str, float | None]:
    _settle(game)
    game.interface.toasts.clear()
    game.tick(0)
    gc.unfreeze()
    gc.collect()
    worlds = [its.world for its in gc.get_objects() if type(its) is Physics]
    gc.freeze()
    roots = (game.stage.root, game.stage.overlay.root, game.interface.root)
    return {
        "nodes": sum(root.count_num_descendants() for root in roots),
        "tasks": len(game.base.task_mgr.getAllTasks()),
        "bodies": sum(world.get_num_rigid_bodies() for world in worlds),
        "rss_mb": resident_megabytes(),
    }


def _play(game: Game, spins: int) -> None:
    bot = GAMES["pit"].make_bot("random", "soak")
    game.screens.start_run()
    while spins > 0 and game.screens.running:
        _settle(game)
        machine = game.session.save_slot("pit").machine
        if machine is None or machine.state.is_over:
            game.screens.start_run()
        elif (action := bot.choose(machine)) == Pull():
            game.screens.close()
            game.devices.send(Intent.PULL)
            spins -= 1
        else:
            if isinstance(action, Buy) and game.screens.screen.at_controls:
                game.router.route(Intent.STORE)
            game.controller.act(action)
    _settle(game)


def _settle(game: Game) -> None:
    """Draws one frame, and hurries through the rest."""
    game.step()
    tick_until(game, lambda: game.settled, _TICK)

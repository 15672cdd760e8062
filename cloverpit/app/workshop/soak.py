"""Whether anything piles up over a long sitting."""

import gc
import sys
from itertools import cycle
from pathlib import Path

from cloverpit.app.game import Game
from cloverpit.app.workshop.posing import pass_time, tick_until
from cloverpit.core.catalogue import GAMES
from cloverpit.core.pit.actions import Buy, Pull
from cloverpit.input.intents import Intent
from cloverpit.lab.pit import make_bot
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
    game.flow.change_settings(speed=4)
    game.flow.walk_to("pit")
    game.flow.seed = None
    counts = []
    for quarter in range(1, 5):
        _play(game, spins // 4)
        game.flow.start_run()
        counts.append({"spins": spins // 4 * quarter, **_count(game)})
    return counts


def tour(game: Game, changes: int) -> list[dict[str, float | None]]:
    """Goes from game to game by way of the hall, and leaves each in the middle of a move."""
    game.flow.seed = None
    games, counts = cycle(GAMES), []
    for quarter in range(1, 5):
        for _ in range(changes // 4):
            game.flow.show_menu()
            game.step()
            game.flow.walk_to(next(games))
            if game.session.seat(game.flow.game).can_continue:
                game.flow.continue_run()
            else:
                game.flow.start_run()
            game.step()
            if not game.table.machine.state.is_over:
                game.table.act(game.table.bot.choose(game.table.machine))
            pass_time(game, 0.4)
            game.step()
        counts.append({"changes": changes // 4 * quarter, **_count_afresh(game)})
    return counts


def _count_afresh(game: Game) -> dict[str, float | None]:
    """With every cabinet at the start of the same run, so that counts can be compared."""
    game.flow.show_menu()
    for table in game.hall.tables.values():
        table.seat.start("counted")
    for table in game.hall.tables.values():
        game.hall.vacate(table)
    game.flow.walk_to("pit")
    game.flow.start_run("counted")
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
    bot = make_bot("random", "soak")
    game.flow.start_run()
    while spins > 0 and game.flow.running:
        _settle(game)
        machine = game.session.pit.machine
        if machine is None or machine.state.is_over:
            game.flow.start_run()
        elif (action := bot.choose(machine)) == Pull():
            game.flow.close()
            game.devices.send(Intent.PULL)
            spins -= 1
        else:
            if isinstance(action, Buy) and game.flow.screen.at_controls:
                game.router.route(Intent.STORE)
            game.table.act(action)
    _settle(game)


def _settle(game: Game) -> None:
    """Draws one frame, and hurries through the rest."""
    game.step()
    tick_until(game, lambda: game.settled, _TICK)

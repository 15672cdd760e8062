"""Leak checks: counts of nodes, tasks, bodies and memory over a long time in play."""

import gc
import sys
from itertools import cycle
from pathlib import Path

from cloverpit.app.game import Game
from cloverpit.cabinet.spec import spec_of
from cloverpit.core.catalogue import GAMES, default_game
from cloverpit.devtools.scripting import draw_and_settle, pass_time
from cloverpit.errors import RunError
from cloverpit.scene.physics import Physics


def resident_megabytes() -> float | None:
    """None on a system where measuring it would need an extra package."""
    status = Path("/proc/self/status")
    if status.exists():
        return round(int(status.read_text().split("VmRSS:")[1].split()[0]) / 1024, 1)
    if sys.platform == "darwin":
        import resource

        return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20, 1)
    return None


def soak(game: Game, spins: int) -> list[dict[str, float | None]]:
    """A bot plays the default game. After each quarter of the spins, a new run is counted."""
    spec = spec_of(default_game().id)
    if not (play_spins := spec.load_scenarios().soak):
        raise RunError(f"{spec.title} has no script for the soak test.")
    game.screens.change_settings(speed=4)
    game.screens.walk_to(spec.id)
    game.screens.seed = None
    counts = []
    for quarter in range(1, 5):
        play_spins(game, spins // 4)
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
    """Put every cabinet at the start of a fixed run first, so that the counts can be compared."""
    game.screens.show_menu()
    for controller in game.hall.controllers.values():
        controller.save_slot.start("counted")
    for controller in game.hall.controllers.values():
        game.hall.vacate(controller)
    game.hall.play_attract_modes(0, "", playing=False, aloud=False)  # which redraws them
    game.screens.walk_to(default_game().id)
    game.screens.start_run("counted")
    return _count(game)


def _count(game: Game) -> dict[str, float | None]:
    draw_and_settle(game)
    game.interface.toasts.clear()
    game.tick(0)
    gc.unfreeze()
    gc.collect()
    bodies = sum(it.world.get_num_rigid_bodies() for it in gc.get_objects() if type(it) is Physics)
    gc.freeze()
    roots = (game.stage.root, game.stage.decals, game.interface.root)
    return {
        "nodes": sum(root.count_num_descendants() for root in roots),
        "tasks": len(game.base.task_mgr.getAllTasks()),
        "bodies": bodies,
        "rss_mb": resident_megabytes(),
    }

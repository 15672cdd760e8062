"""Whether anything piles up over a long sitting."""

import gc
import sys
from pathlib import Path

from cloverpit.app.game import Game
from cloverpit.app.workshop.posing import tick_until
from cloverpit.core.pit.actions import Buy, Pull
from cloverpit.input.intents import Intent
from cloverpit.lab.bots import make_bot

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
    game.flow.seed = None
    counts = []
    for quarter in range(1, 5):
        _play(game, spins // 4)
        game.flow.start_run()
        _settle(game)
        gc.collect()
        roots = (game.stage.root, game.stage.overlay.root, game.interface.root)
        worlds = (game.table.view.lever.physics, game.table.view.cabinet.tray.physics)
        counts.append(
            {
                "spins": spins // 4 * quarter,
                "nodes": sum(root.count_num_descendants() for root in roots),
                "tasks": len(game.base.task_mgr.getAllTasks()),
                "bodies": sum(physics.world.get_num_rigid_bodies() for physics in worlds),
                "rss_mb": resident_megabytes(),
            }
        )
    return counts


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

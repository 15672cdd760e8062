"""python -m tools.release.sample: writes this release's sample of every stored format."""

import json
import shutil
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cloverpit import __version__, games  # noqa: F401 (it registers them)
from cloverpit.core.catalogue import GAMES
from cloverpit.core.pit.actions import Pull
from cloverpit.mods.archive import pack
from cloverpit.mods.config import built_in_folder, load_config
from cloverpit.session import Session
from cloverpit.session.save_slot import SaveSlot

FOLDER = Path(__file__).resolve().parents[2] / "tests/session/samples" / __version__
_WORDS = {
    "mod.yaml": "name: Kirschen\nversion: '1.0'\ndescription: Only words.\n",
    "pit.yaml": "symbols: {cherry: {name: Kirsche}}\n",
    "locale/de.po": 'msgid "Settings"\nmsgstr "Optionen"\n',
}
_SETTINGS = {"language": "de", "mods": ["words.zip"], "speed": 3, "keys": {"pull": "j"}}


def play(slot: SaveSlot[Any], seed: str, spins: int, setup: dict[str, Any] | None = None) -> None:
    machine, bot = slot.start(seed, setup), slot.game.make_bot("greedy", seed)
    while machine.state.spins_played < spins and not machine.state.is_over:
        slot.act(bot.choose(machine))


def fill(session: Session) -> None:
    session.update_settings(**_SETTINGS)
    session.use_mods()
    for game in GAMES:
        play(session.save_slot(game), "first", 16)
        play(session.save_slot(game), "second", 1)
    stage = next(iter(session.config.game("gems").rules.stages))
    play(session.stage_slot("gems"), "stage", 200, {"stage": stage})
    play(session.bonus_slot("gems"), "side go", 1)
    session.rewards.collect()
    session.rewards.choose("bunting")
    session.rewards.sign(session.save_slot("gems").history()[0].id, "ABC")


def shown(session: Session) -> dict[str, Any]:
    def of(slot: SaveSlot[Any]) -> dict[str, Any]:
        assert slot.machine
        return {
            "money": slot.machine.state.money,
            "spins": slot.machine.state.spins_played,
            "records": slot.records._asdict(),
            "history": [[run.seed, run.outcome, run.score] for run in slot.history()],
        }

    pit, profile, side_go = (
        session.save_slot("pit"),
        session.rewards.profile,
        session.bonus_slot("gems"),
    )
    assert pit.machine and side_go.machine
    spun = pit.game.ruleset.machine(pit.machine.rules, deepcopy(pit.machine.state)).apply(Pull())[0]
    return {
        **of(pit),
        "settings": session.settings.model_dump(mode="json"),
        "statistics": pit.statistics._asdict(),
        "games": {game: of(session.save_slot(game)) for game in GAMES if game != "pit"},
        "profile": {
            "tickets": profile.tickets,
            "earned": sorted(profile.earned),
            "in_use": profile.in_use,
        },
        "stars": session.stars.total,
        "side_go_score": side_go.machine.state.score,
        "next_spin": {"grid": spun.grid, "money": spun.money},
    }


def main() -> None:
    FOLDER.mkdir()  # a released sample is never written again
    data, mod = FOLDER / "data", FOLDER / "mod"
    shutil.copytree(built_in_folder() / "examples/church-bells", mod)
    (data / "mods").mkdir(parents=True)
    with TemporaryDirectory() as scratch:
        for name, text in _WORDS.items():
            (file := Path(scratch, name)).parent.mkdir(exist_ok=True)
            file.write_text(text, encoding="utf-8")
        pack(Path(scratch), [Path(scratch, name) for name in _WORDS], data / "mods/words.zip")
    with closing(Session(load_config(), data)) as session:
        fill(session)
        (FOLDER / "shown.json").write_text(json.dumps(shown(session), indent=1) + "\n")
    with closing(Session(load_config(mod), data)) as session:
        play(session.save_slot("pit"), "modded", 2)
    shutil.rmtree(data / "backup")
    (data / "lock").unlink(missing_ok=True)


if __name__ == "__main__":
    main()

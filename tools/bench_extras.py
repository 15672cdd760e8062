"""python -m tools.bench_extras: what a language adds to start-up and memory, and what mods take."""

import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.mods.config import built_in_file, load_config, rules_model
from cloverpit.mods.rule_file import read_rule_file
from cloverpit.text.language import ENGLISH
from cloverpit.text.languages import LANGUAGES

ROUNDS = 7
MODS, CHARMS = 10, 100
_CHARM = """\
  charm_{mod}_{number}:
    name: Charm {mod} {number}
    family: growth
    rarity: uncommon
    level: 1
    effects:
      - {{kind: percent, amount: 0.5, each: {{symbol: cherry}}, per: {{count: level}}}}
      - {{kind: grow, trigger: payment}}
"""
# The help page and the collection have the most different letters.
_MEMORY = """\
import sys
from cloverpit import games
from cloverpit.app.launch import launch
from cloverpit.app.options import Options, Surface
from cloverpit.devtools.gallery import Gallery
from cloverpit.devtools.soak import resident_megabytes
options = Options(game="descent", language=sys.argv[1], mute=True, quality="low")
with launch([], None, options, Surface.OFFSCREEN) as arcade:
    gallery = Gallery(arcade.game)
    for name in "menu", "settings", "achievements", "help", "store", "collection", "bosses_met":
        gallery.pose(name)
        arcade.game.step()
    print(resident_megabytes())
"""


def start_seconds(code: str) -> float:
    command = [sys.executable, "-m", "cloverpit", "bench", "--only-start", "--language", code]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        assert child.stdout and child.stdout.readline(), "the game did not start"
        return time.perf_counter() - started


def megabytes(code: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _MEMORY, code]))


def report_languages() -> None:
    rounds = [{code: start_seconds(code) for code in LANGUAGES} for _ in range(ROUNDS)]
    start = {code: statistics.median(one[code] for one in rounds) for code in LANGUAGES}
    memory = {code: megabytes(code) for code in LANGUAGES}
    print(f"English starts in {start[ENGLISH]:.2f} s, and takes {memory[ENGLISH]:.0f} MB")
    for code in list(LANGUAGES)[1:]:
        ratio, more = start[code] / start[ENGLISH], memory[code] - memory[ENGLISH]
        print(f"{code:<6} {ratio:.2f} times the start, {more:+.0f} MB")


def report_mods() -> None:
    with TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(mod)) for mod in range(MODS)]
        for mod, folder in enumerate(folders):
            folder.mkdir()
            charms = (_CHARM.format(mod=mod, number=number) for number in range(CHARMS))
            (folder / "descent.yaml").write_text("charms:\n" + "".join(charms), encoding="utf-8")
        modded, plain = [], []
        for _ in range(ROUNDS):
            started = time.perf_counter()
            read_rule_file(built_in_file("descent"), rules_model("descent"))
            plain.append(time.perf_counter() - started)
            started = time.perf_counter()
            load_config(*folders)
            modded.append(time.perf_counter() - started)
    seconds = statistics.median(modded)
    ratio = seconds / statistics.median(plain)
    print(f"{MODS} mods of {CHARMS} charms: {seconds:.2f} s, {ratio:.1f} times the built-in file")


if __name__ == "__main__":
    report_mods()
    report_languages()

"""The incremental build, on a small project of its own that needs no Blender."""

from pathlib import Path

import pytest

from tools.assets.builder import Builder, BuildError
from tools.assets.step import Step

PAINTS = '''
"""Colours."""

RED = "red"
BLUE = "blue"


def mixed(first: str, second: str) -> str:
    return first + second  # in that order
'''
RECIPES = """
from pathlib import Path

from studio import paints
from studio.paints import BLUE

used = []


def _write(name, text):
    used.append(name)
    assert len(used) == 1, "another step has run in this process"
    Path("out", name).write_text(text)


def apple(draft):
    _write("apple.txt", "rough" if draft else paints.RED.strip())


def sky():
    _write("sky.txt", paints.mixed(BLUE, "white"))


def pie():
    _write("pie.txt", Path("out", "apple.txt").read_text() + " pie")


def flag(name, colour):
    _write(f"{name}.flag", colour)
"""
STEPS = [
    Step("food:pie", "studio.recipes.pie", ("out/pie.txt",), needs=("food:apple",)),
    Step("food:apple", "studio.recipes.apple", ("out/apple.txt",)),
    Step("sky", "studio.recipes.sky", ("out/sky.txt",)),
    Step("flag:a", "studio.recipes.flag", ("out/*.flag",), ("a", "studio.paints.RED")),
    Step("flag:b", "studio.recipes.flag", ("out/*.flag",), ("b", "green")),
]


class Project:
    def __init__(self, root: Path):
        self.root = root
        (root / "out").mkdir()
        (root / "studio").mkdir()
        for name, text in (("__init__", ""), ("paints", PAINTS), ("recipes", RECIPES)):
            (root / "studio" / f"{name}.py").write_text(text)

    @property
    def builder(self):
        return Builder(STEPS, self.root, self.root / "stamps.json")

    def build(self, *names, **options):
        return self.builder.build(self.builder.select(names), **options)

    def stale(self):
        return self.builder.stale(STEPS)

    def edit(self, module, old, new):
        path = self.root / "studio" / f"{module}.py"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def read(self, name):
        return (self.root / "out" / name).read_text()


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # an edit may keep a file's size and time
    return Project(tmp_path)


@pytest.fixture
def project(fresh):
    fresh.build()
    return fresh


def test_a_step_follows_what_it_needs_and_a_second_run_does_nothing(fresh):
    assert fresh.build() == ["food:apple", "food:pie", "sky", "flag:a", "flag:b"]
    assert [fresh.read(name) for name in ("pie.txt", "a.flag")] == ["red pie", "red"]
    assert fresh.build() == []


def test_a_change_rebuilds_only_what_depends_on_it(project):
    project.edit("paints", '"red"', '"pink"')
    assert project.stale() == {
        "food:apple": "its sources have changed",
        "food:pie": "it needs food:apple",
        "flag:a": "its sources have changed",
    }
    assert project.build() == ["food:apple", "food:pie", "flag:a"]
    assert project.read("pie.txt") == "pink pie"

    project.edit("paints", "first + second", "second + first")
    assert project.build() == ["sky"]
    project.edit("recipes", "import BLUE", "import RED as BLUE")
    assert project.build() == ["sky"]
    assert project.read("sky.txt") == "whitepink"


def test_a_step_that_writes_the_same_bytes_spares_those_that_need_it(project):
    project.edit("paints", '"red"', '"red "')
    assert project.build("food") == ["food:apple"]


def test_comments_types_formatting_and_unused_code_change_nothing(project):
    project.edit("paints", "Colours.", "Paints.")
    project.edit("paints", "# in that order", "\n\n\nGREY = 'grey'")
    project.edit("paints", "(first: str, second: str) -> str", "(\n    first,\n    second,\n)")
    project.edit("paints", '"red"', "'red'")
    assert project.stale() == {}


def test_a_missing_or_altered_file_is_made_again(project):
    (project.root / "out" / "sky.txt").unlink()
    (project.root / "out" / "pie.txt").write_text("eaten")
    assert project.stale() == {
        "food:pie": "its files have changed",
        "sky": "out/sky.txt is missing",
    }
    assert project.build() == ["food:pie", "sky"]
    (project.root / "out" / "a.flag").unlink()
    assert project.build() == ["flag:a"]


def test_force_builds_the_named_steps_and_a_draft_stays_out_of_date(project):
    assert project.build("food:pie", force=True) == ["food:pie"]
    assert project.build("food:apple", force=True, draft=True) == ["food:apple"]
    assert project.read("apple.txt") == "rough"
    assert project.build() == ["food:apple"]


def test_a_failed_step_stops_the_build_and_the_next_run_goes_on_from_it(fresh):
    fresh.edit("recipes", '"white"', "1")
    with pytest.raises(BuildError, match="sky failed"):
        fresh.build()
    fresh.edit("recipes", "BLUE, 1", 'BLUE, "white"')
    assert fresh.build() == ["sky", "flag:a", "flag:b"]


def test_accepting_records_the_files_without_building(project):
    project.edit("paints", '"red"', '"pink"')
    project.builder.accept(STEPS)
    assert project.build() == []
    assert project.read("apple.txt") == "red"

    (project.root / "out" / "sky.txt").unlink()
    with pytest.raises(BuildError, match=r"sky has written no out/sky\.txt"):
        project.builder.accept(STEPS)


def test_an_unknown_name_lists_the_steps(fresh):
    with pytest.raises(BuildError, match="no step is called cake; choose from food:pie, food:a"):
        fresh.build("cake")

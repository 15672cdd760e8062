"""The project's own steps, as far as they can be checked without Blender."""

import shutil

import pytest

from tools.assets.builder import PROJECT
from tools.assets.sources import Sources
from tools.assets.stamps import Stamps
from tools.assets.steps import STEPS


def _digests(root):
    sources = Sources(root)
    return {step.name: sources.digest(step.code) for step in STEPS}


@pytest.fixture(scope="module")
def digests():
    return _digests(PROJECT)


def test_every_step_has_its_own_name_and_code_that_exists(digests):
    assert len(digests) == len(STEPS)


def test_every_asset_is_written_by_a_step_and_every_step_has_its_files(tmp_path):
    stamps = Stamps(STEPS, PROJECT, tmp_path / "stamps.json")
    folders = (PROJECT / name for name in ("audio", "models", "textures"))
    present = {path for folder in folders for path in folder.rglob("[!.]*") if path.is_file()}
    assert present - {path for step in STEPS for path in stamps.files(step)} == set()
    assert [pattern for step in STEPS for pattern in stamps.missing(step)] == []


def test_a_change_to_one_cabinet_reaches_no_other(digests, tmp_path):
    shutil.copytree(PROJECT / "tools", tmp_path / "tools")
    pedestal = tmp_path / "tools/art/cabinets/gems/pedestal.py"
    pedestal.write_text(pedestal.read_text().replace("_PLINTH = 0.", "_PLINTH = 1."))
    changed = {name for name, digest in _digests(tmp_path).items() if digest != digests[name]}
    assert changed == {"layout:gems", "front:gems", "model:gems"}

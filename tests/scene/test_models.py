"""Reading the built models, and the scenery's full ones in the background."""

import zlib

import pytest
from panda3d.core import NodePath

from cloverpit import paths
from cloverpit.errors import RunError
from cloverpit.graphics.decoding import wait_for_background
from cloverpit.scene.models import load_model
from cloverpit.scene.scenery import Scenery

_LEVER = (paths.asset_root() / "models" / "parts" / "lever.bam.pz").read_bytes()


@pytest.mark.parametrize("content", [b"", _LEVER[:500], zlib.compress(b"not a model")])
def test_a_damaged_model_is_named(tmp_path, monkeypatch, content):
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "lever.bam.pz").write_bytes(content)
    monkeypatch.setattr(paths, "asset_root", lambda: tmp_path)
    with pytest.raises(RunError, match=r"models/lever\.bam\.pz is damaged"):
        load_model("lever")


def test_full_models_are_read_one_a_frame_and_never_in_a_hurried_one():
    scenery, names = Scenery(), ("gems", "store")
    for name in names:
        scenery.add(name, NodePath("stage"))

    def waiting_after_frame(hurried=False):
        scenery.detail(names, hurried=hurried)
        wait_for_background()
        return sum(model.is_unpacked for model in scenery)

    assert waiting_after_frame() == 2
    assert waiting_after_frame(hurried=True) == 2
    assert [waiting_after_frame(), waiting_after_frame()] == [1, 0]
    assert scenery.detail(names)
    assert [model.node.get_num_children() for model in scenery] == [2, 2]
    scenery.close()


def test_a_model_that_is_left_while_it_unpacks_stays_reduced():
    scenery = Scenery()
    scenery.add("store", NodePath("stage"))
    assert not scenery.detail(["store"])
    assert scenery.detail([])
    assert scenery["store"].node.get_num_children() == 1
    scenery.close()

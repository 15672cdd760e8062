import pytest

from cloverpit.graphics.buffers import NoBufferError
from cloverpit.scene.renderers import chooser
from cloverpit.scene.renderers.quality import Tier, TierMemory
from cloverpit.session import Session

WEAK, STRONG = "AMD Radeon Vega 3 Graphics", "Intel(R) UHD Graphics 770"


@pytest.fixture
def launch_on(open_game, monkeypatch, tmp_path):
    def launch(renderer, quality="auto"):
        monkeypatch.setattr(chooser, "gl_renderer_of", lambda _: renderer)
        return open_game(game="pit", quality=quality, data_dir=tmp_path)

    return launch


def draw_for_a_while(renderers, fps):
    for _ in range(round(2.2 * fps)):
        renderers.note_frame(1 / fps)
    return renderers.tier


@pytest.mark.parametrize(
    ("renderer", "tier"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", Tier.LOW),
        ("Apple Software Renderer", Tier.LOW),
        ("D3D12 (Microsoft Basic Render Driver)", Tier.LOW),
        ("Mesa Intel(R) UHD Graphics 620 (KBL GT2)", Tier.HIGH),
        ("NVIDIA GeForce GT 710/PCIe/SSE2", Tier.HIGH),
    ],
)
def test_only_a_software_renderer_is_judged_by_its_name(config, renderer, tier):
    assert TierMemory(Session(config, None)).start_for(renderer) is tier


def test_slow_frames_lower_the_tier_for_that_renderer_until_auto_is_chosen_anew(launch_on):
    renderers = launch_on(WEAK).renderers
    assert [draw_for_a_while(renderers, fps) for fps in (60, 30, 15, 40)] == [
        *(Tier.HIGH, Tier.HIGH, Tier.MEDIUM, Tier.MEDIUM)
    ]
    renderers = launch_on(WEAK).renderers
    assert renderers.tier is Tier.MEDIUM
    assert [draw_for_a_while(renderers, 10) for _ in range(2)] == [Tier.LOW, Tier.LOW]

    game = launch_on(STRONG)
    assert game.renderers.tier is Tier.HIGH
    assert draw_for_a_while(game.renderers, 20) is Tier.MEDIUM

    game = launch_on(WEAK)
    assert game.renderers.tier is Tier.LOW
    game.screens.change_settings(quality="low")
    game.screens.change_settings(quality="auto")
    assert game.renderers.tier is Tier.HIGH
    assert game.session.settings.auto_tiers == {STRONG: "medium"}


def test_a_tier_that_the_player_chose_is_kept_however_slow(launch_on):
    game = launch_on(WEAK, quality="medium")
    assert draw_for_a_while(game.renderers, 5) is Tier.MEDIUM
    assert game.session.settings.auto_tiers == {}


def test_a_tier_that_cannot_be_drawn_is_not_tried_at_each_launch(launch_on, monkeypatch):
    tried = []

    def no_buffer(stage, tier):
        tried.append(tier)
        raise NoBufferError("viewport")

    monkeypatch.setattr("cloverpit.scene.renderers.pbr.PbrRenderer", no_buffer)
    assert [launch_on(WEAK).renderers.tier for _ in range(2)] == [Tier.LOW, Tier.LOW]
    assert tried == [Tier.HIGH, Tier.MEDIUM]

"""The light round the cabinet, captured for live parts: sphere maps."""

from tools.art.files import TEXTURES
from tools.art.kit import camera, darkroom, shapes, stage
from tools.art.scene import palette

_MATCAPS = {
    "chrome": palette.CHROME,
    "red": palette.RED_BALL,
    "gold": palette.GOLD,
    "amber": palette.AMBER,
}
_PROBE = (0.3, -0.45, 1.45)
_BALL_RADIUS = 0.05


def render_matcaps(draft: bool) -> None:
    """The scene's key, rim and bounce, made broader: fine streaks shimmer on a thin lever."""
    for name, finish in _MATCAPS.items():
        stage.clear("#ffdcb8", 0.13)
        stage.panel_light((-1.2, -1.9, 3.1), _PROBE, "#fff0dc", 68, (1.3, 1.1))
        stage.panel_light((2.6, 0.2, 1.3), _PROBE, "#b8e0ff", 22, (2, 3))
        stage.panel_light((0.3, -1.2, -0.4), _PROBE, "#ffa060", 8, (3, 2))
        if finish.metallic:  # An upright rod shows only the equator, so metal needs light there.
            stage.panel_light((-1.7, -2.3, 1.3), _PROBE, "#ffe8cc", 46, (2.0, 4.5))
        if finish is palette.GOLD:  # A coin lying flat shows only the top of the sphere.
            stage.panel_light((0.3, 1.6, 3.0), _PROBE, "#fff0d0", 60, (6, 4))
            stage.panel_light((1.9, -2.3, 1.9), _PROBE, "#fff0d0", 40, (4, 5))
        shapes.ball(_PROBE, _BALL_RADIUS, finish, sides=64)
        camera.frame_flat(2 * _BALL_RADIUS, _PROBE)
        picture = darkroom.develop(camera.render(256, 256, 8 if draft else 32, transparent=True))
        opaque = darkroom.bled(picture, threshold=0.99)[..., :3]
        darkroom.save(opaque, TEXTURES / "matcaps" / f"{name}.png")

"""The light round the cabinet, captured for live parts: sphere maps and an environment map."""

import numpy as np
import simplepbr
from panda3d.core import Filename, Texture
from scipy import ndimage

from tools.art.files import TEXTURES, replacing
from tools.art.hall import assembly, plan
from tools.art.kit import camera, darkroom, shapes, stage
from tools.art.kit.camera import Pixels
from tools.art.scene import palette, studio

_MATCAPS = {
    "chrome": palette.CHROME,
    "red": palette.RED_BALL,
    "gold": palette.GOLD,
    "amber": palette.AMBER,
}
_PROBE = (0.3, -0.45, 1.45)
_BALL_RADIUS = 0.05
_CUBE_SIZE = 64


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


def _cube_faces(panorama: Pixels) -> Pixels:
    """Resample a panorama centred on +Y to OpenGL's six faces, indexed by world direction."""
    t, s = (np.indices((_CUBE_SIZE, _CUBE_SIZE)) + 0.5) * 2 / _CUBE_SIZE - 1
    one = np.ones_like(s)
    faces = [(one, -t, -s), (-one, -t, s), (s, one, t), (s, -one, -t), (s, -t, one), (-s, -t, -one)]
    x, y, z = np.moveaxis(np.array(faces), 1, 0)
    rows = (0.5 - np.arctan2(z, np.hypot(x, y)) / np.pi) * (panorama.shape[0] - 1)
    columns = (0.5 + np.arctan2(x, y) / (2 * np.pi)) * (panorama.shape[1] - 1)
    channels = [
        ndimage.map_coordinates(panorama[..., c], (rows, columns), order=1) for c in range(3)
    ]
    return np.stack(channels, axis=-1)


def render_environment(draft: bool) -> None:
    """The hall from in front of Clover Pit, with the studio's panels to give metal a highlight."""
    assembly.build()
    stand = plan.HALL_STANDS["pit"].spot
    with stand.building():
        for light in studio.lights():
            light.visible_camera = True
            light.visible_diffuse = light.visible_glossy = False
    lens = camera.place((*stand.point(*_PROBE[:2]), _PROBE[2]))
    lens.type, lens.panorama_type = "PANO", "EQUIRECTANGULAR"
    # The prefilter takes few samples, so small bright lamps would come out as speckle.
    panorama = ndimage.gaussian_filter(camera.render(384, 192, 16).clip(0, 8), (2, 2, 0))
    cube = Texture("room")
    cube.setup_cube_map(_CUBE_SIZE, Texture.T_float, Texture.F_rgb32)
    cube.set_ram_image(_cube_faces(panorama)[..., ::-1].astype(np.float32).tobytes())
    environment = simplepbr.EnvMap(
        cube, prefiltered_size=32, prefiltered_samples=8 if draft else 128, blocking_prepare=True
    )
    with replacing(TEXTURES / "env" / "room.env") as scratch:
        environment.write(Filename.from_os_specific(str(scratch)))

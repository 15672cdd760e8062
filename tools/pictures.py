"""Remakes the README's pictures from the real game: python -m tools.pictures"""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from cloverpit.app.game import Game
from cloverpit.app.launch import launch
from cloverpit.app.options import Options, Surface
from cloverpit.devtools.capture import save_picture
from cloverpit.devtools.scenarios import scenarios_of
from cloverpit.devtools.scripting import pass_time, settle
from cloverpit.games.pit.scenarios import approach
from cloverpit.games.pit_cabinet.animations import WinTier

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
STILLS = {  # by file name: the game and its scenario
    "pit": ("pit", "big_win"),
    "descent": ("descent", "counting"),
    "fruit": ("fruit", "pair"),
    "minigame": ("fruit", "catcher"),
    "gems": ("gems", "matching"),
    "bricks": ("bricks", "win"),
}
FRAME_SECONDS = 0.05
ANIMATION_SECONDS = 6
ANIMATION_SIZE = (768, 432)


def grab(game: Game) -> Image.Image:
    game.interface.toasts.clear()
    with TemporaryDirectory() as scratch:
        save_picture(game, Path(scratch, "frame.bmp"))
        return Image.open(Path(scratch, "frame.bmp")).convert("RGB")


def film_a_win(game: Game) -> list[Image.Image]:
    approach(game, lambda state, tiers: tiers[-1] is WinTier.LARGE and not state.ending)
    frames = []
    for frame in range(round(ANIMATION_SECONDS / FRAME_SECONDS)):
        if frame == 8:
            game.controller.pull()
        game.tick(FRAME_SECONDS)
        frames.append(grab(game).resize(ANIMATION_SIZE, Image.Resampling.LANCZOS))
    return frames


def save_animation(frames: list[Image.Image], path: Path) -> None:
    """One palette and no dithering, so that what stands still is stored once."""
    palette = frames[-len(frames) // 3].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


def main() -> None:
    with launch(None, None, Options(quality="low", mute=True), Surface.OFFSCREEN) as game:
        settle(game)
        pass_time(game, 0.5)
        grab(game).save(IMAGES / "hall.jpg", quality=88, subsampling=0)
        for name, (game_id, scenario) in STILLS.items():
            scenarios_of(game_id)[scenario](game)
            grab(game).save(IMAGES / f"{name}.jpg", quality=84)
        save_animation(film_a_win(game), IMAGES / "spin.gif")


if __name__ == "__main__":
    main()

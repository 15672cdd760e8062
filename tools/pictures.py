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
from cloverpit.graphics.rect import Rect
from cloverpit.ui.screen import View

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
STILLS = {  # by file name: the game, its scenario, and how far the player leans to the right
    "walk": ("pit", "walking", 0),
    "pit": ("pit", "big_win", 0.4),
    "descent": ("descent", "counting", 0),
    "lift": ("descent", "lift", 0),
    "fruit": ("fruit", "pair", 0.5),
    "minigame": ("fruit", "catcher", 0),
    "gems": ("gems", "matching", 0.4),
    "bricks": ("bricks", "win", 0.2),
}
MINIGAMES = ("catcher", "clicker", "sorter")
FRAME_SECONDS = 0.05
ANIMATION_SECONDS = 6.5
ANIMATION_SIZE = (640, 360)


def grab(game: Game) -> Image.Image:
    game.interface.toasts.clear()
    with TemporaryDirectory() as scratch:
        save_picture(game, Path(scratch, "frame.bmp"))
        return Image.open(Path(scratch, "frame.bmp")).convert("RGB")


def take(game: Game, game_id: str, scenario: str, lean: float) -> Image.Image:
    scenarios_of(game_id)[scenario](game)
    game.stage.camera.lean = lean, 0
    picture = grab(game)
    game.stage.camera.lean = 0, 0
    return picture


def minigames(game: Game) -> Image.Image:
    """Side by side, each cut to the cabinet."""
    width, height = 520, 360
    sheet = Image.new("RGB", (width * len(MINIGAMES), height))
    for index, name in enumerate(MINIGAMES):
        stage = take(game, "fruit", name, 0).resize((width, height), box=(120, 0, 1160, 720))
        sheet.paste(stage, (index * width, 0))
    return sheet


def film_a_win(game: Game) -> list[Image.Image]:
    """The camera comes in from the hall, and the lever is pulled."""
    approach(game, lambda state, tiers: tiers[-1] is WinTier.LARGE and not state.ending)
    frames, camera = [], game.stage.camera
    camera.travel_to(game.hall.view.pose(Rect(0, 0, *camera.size), camera.size))
    camera.arrive()
    free = game.interface.page.free.scaled(game.interface.kit.scale)
    for frame in range(round(ANIMATION_SECONDS / FRAME_SECONDS)):
        if frame == 10:
            camera.frame(game.controller.shot(View.REELS), free)
        if frame == 30:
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
    with launch([], None, Options(quality="low", mute=True), Surface.OFFSCREEN) as arcade:
        game = arcade.game
        settle(game)
        pass_time(game, 0.5)
        grab(game).save(IMAGES / "hall.jpg", quality=88, subsampling=0)
        for name, still in STILLS.items():
            take(game, *still).save(IMAGES / f"{name}.jpg", quality=84)
        minigames(game).save(IMAGES / "minigames.jpg", quality=84)
        save_animation(film_a_win(game), IMAGES / "spin.gif")


if __name__ == "__main__":
    main()

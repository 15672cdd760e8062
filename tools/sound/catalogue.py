"""The shared files' recipes and levels. The game plays them as they are, so this is the mix."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.sound import arrangements, fanfares, footsteps, interface, mechanism, room_tone
from tools.sound.dsp import Rng, Signal, seeded_rng
from tools.sound.encoding import VORBIS_COMPRESSION
from tools.sound.levels import master_effect, master_loop

# The ceilings of a jackpot, two coins and the music at its default volume add up to under 1.
EFFECT_CEILING = 0.5
COIN_CEILING = 0.14
MUSIC_CEILING = 0.24


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[Rng], Signal]
    lufs: float  # over its loudest 200 ms
    longest: float  # seconds
    ceiling: float = EFFECT_CEILING
    variant: int = 1  # seeds the recipe, so another number gives a slightly different sound

    def render(self) -> Signal:
        sound = self.recipe(seeded_rng("effect", self.variant))
        return master_effect(sound, self.lufs, self.ceiling, self.longest)


@dataclass(frozen=True)
class Loop:
    recipe: Callable[[], Signal]
    lufs: float  # over its whole length
    ceiling: float = MUSIC_CEILING
    compression: float = VORBIS_COMPRESSION

    def render(self) -> Signal:
        return master_loop(self.recipe(), self.lufs, self.ceiling)


def _coin(hertz: float, bounces: int, gap: float) -> Effect:
    recipe = partial(mechanism.coin_in_tray, hertz=hertz, bounces=bounces, gap=gap)
    return Effect(recipe, -27, 0.45, COIN_CEILING, variant=bounces)


CATALOGUE: dict[str, Effect | Loop] = {
    "effects/lever_ratchet.wav": Effect(mechanism.lever_ratchet, -30, 0.09),
    "effects/lever_clunk.wav": Effect(mechanism.lever_clunk, -21, 0.45),
    "effects/lever_spring.wav": Effect(mechanism.lever_spring, -27, 0.6),
    "effects/reel_start.wav": Effect(mechanism.reel_start, -26, 0.6),
    "effects/reel_whirr.wav": Loop(mechanism.reel_whirr, -29),
    "effects/reel_tick.wav": Effect(mechanism.reel_tick, -37, 0.05),
    "effects/reel_stop.wav": Effect(mechanism.reel_stop, -23, 0.28),
    "effects/count.wav": Effect(mechanism.count, -34, 0.07),
    "effects/coin_1.wav": _coin(3136, bounces=6, gap=0.09),
    "effects/coin_2.wav": _coin(3520, bounces=3, gap=0.06),
    "effects/coin_3.wav": _coin(4186, bounces=8, gap=0.04),
    "effects/win_line.wav": Effect(fanfares.win_line, -21, 0.8),
    "effects/win_small.wav": Effect(fanfares.win_small, -20, 0.9),
    "effects/win_medium.wav": Effect(fanfares.win_medium, -18, 1.3),
    "effects/win_large.wav": Effect(fanfares.win_large, -16.5, 2.1),
    "effects/win_jackpot.wav": Effect(fanfares.win_jackpot, -14, 4.0),
    "effects/no_win.wav": Effect(fanfares.no_win, -33, 0.4),
    "effects/round_won.wav": Effect(fanfares.round_won, -16.5, 2.0),
    "effects/game_over.wav": Effect(fanfares.game_over, -18, 3.2),
    "effects/cash_out.wav": Effect(fanfares.cash_out, -19, 2.0),
    "effects/achievement.wav": Effect(fanfares.achievement, -19, 1.6),
    "effects/ticket.wav": Effect(mechanism.ticket, -26, 0.6),
    "effects/purchase.wav": Effect(interface.purchase, -19.5, 1.1),
    "effects/refusal.wav": Effect(interface.refusal, -23, 0.45),
    "effects/restock.wav": Effect(interface.restock, -24, 0.9),
    "effects/effect_end.wav": Effect(interface.effect_end, -24, 0.85),
    "effects/ui_move.wav": Effect(interface.ui_move, -34, 0.08),
    "effects/ui_press.wav": Effect(interface.ui_press, -25, 0.35),
    "effects/ui_back.wav": Effect(interface.ui_back, -26, 0.35),
    "effects/whoosh.wav": Effect(interface.whoosh, -28, 0.7),
    "effects/step_1.wav": Effect(partial(footsteps.footstep, hertz=82), -35, 0.2),
    "effects/step_2.wav": Effect(partial(footsteps.footstep, hertz=92), -36, 0.2, variant=2),
    "music/menu.ogg": Loop(arrangements.menu, -25.5),
    "music/calm.ogg": Loop(arrangements.calm, -26.5),
    "music/tense.ogg": Loop(arrangements.tense, -26),
    "music/urgent.ogg": Loop(arrangements.urgent, -25),
    "music/room.ogg": Loop(room_tone.room, -43),
}

"""What the Collector is saying, and his mutter. A line holds nothing up, and a new one ends it."""

from cloverpit.core.messages import Message
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import render
from cloverpit.tween import Tween

_SECONDS, _SECONDS_A_LETTER = 2.2, 0.055
_SYLLABLE_SECONDS, _MOST_SYLLABLES, _VOWELS = 0.125, 9, 4


class Speech:
    def __init__(self, effects: SoundEffects) -> None:
        self.line: Message | None = None
        self._effects = effects
        self._shown, self._syllable = Tween(), Tween(_SYLLABLE_SECONDS)
        self._to_mutter: list[str] = []

    def say(self, line: Message) -> None:
        text = render(line)
        self.line, self._to_mutter = line, text.split()[:_MOST_SYLLABLES]
        self._shown.start(_SECONDS + _SECONDS_A_LETTER * len(text))
        self._syllable.start()

    def hush(self) -> None:
        self.line, self._to_mutter = None, []

    def update(self, dt: float) -> None:
        """In real time, whatever the game's speed."""
        if self._shown.update(dt):
            self.hush()
        if self._syllable.update(dt) and self._to_mutter:
            word = self._to_mutter.pop(0)
            code = sum(map(ord, word))  # so that a line always sounds the same
            pitch = 0.9 + 0.04 * (code % 5) + 0.02 * len(self._to_mutter) + 0.25 * ("?" in word)
            self._effects.play(f"descent/mutter_{code % _VOWELS}", pitch=pitch)
            self._syllable.start(_SYLLABLE_SECONDS * (1 if word[-1].isalnum() else 2))

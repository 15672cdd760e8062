"""A kind of effect is one class. One that is incomplete or unlisted does not load."""

import re
import subprocess
import sys
from pathlib import Path
from typing import Literal, get_args

import pytest
from pydantic import ValidationError

from cloverpit.core import effects as classic
from cloverpit.core.descent.changes import Changes
from cloverpit.core.descent.effects import Effects
from cloverpit.core.descent.effects.base import Effect
from cloverpit.core.descent.effects.pay import PayEffect, PayKinds
from cloverpit.core.descent.effects.reels import SteeringEffect
from cloverpit.core.descent.effects.triggered import TriggeredEffect
from cloverpit.core.descent.text import card_text, goal_text
from cloverpit.text.language import Language, use_language
from cloverpit.text.messages import render
from tests.games.descent.support import BUILT_IN, charm, rules_with
from tools.messages import pseudo_language

VOCABULARY = "descent-modding.md"
ROOT = Path(__file__).parents[3]


def kinds_in(annotation):
    if isinstance(annotation, type):
        return {annotation}
    return {kind for part in get_args(annotation) for kind in kinds_in(part)}


def kinds_under(base):
    below = {kind for subclass in base.__subclasses__() for kind in kinds_under(subclass)}
    is_kind = "kind" in base.model_fields and base.__module__.startswith("cloverpit.")
    return below | {base} if is_kind else below


@pytest.mark.parametrize(
    ("base", "missing"),
    [
        (classic.ItemEffect, "add_to, describe"),
        (Effect, "install, words"),
        (PayEffect, "apply_to_batch, operations, stage, words"),
        (SteeringEffect, "steer, words"),
        (TriggeredEffect, "estimate, react, words"),
    ],
)
def test_a_kind_that_lacks_its_working_or_its_words_cannot_be_defined(base, missing):
    with pytest.raises(TypeError, match=f"kind Unfinished does not define: {missing}$"):

        class Unfinished(base):
            kind: Literal["unfinished"]


def test_a_kind_that_is_in_no_union_is_refused_in_the_rules():
    class Unlisted(Effect):
        kind: Literal["unlisted"]

        def install(self, build, bound): ...

        def words(self, rules): ...

    with pytest.raises(ValidationError, match=r"'unlisted'.*does not match any"):
        rules_with(charms={"trial": charm({"kind": "unlisted"})})


def test_every_kind_is_in_a_union_and_in_the_manual():
    for listed, page in (
        (Effects, VOCABULARY),
        (Changes, VOCABULARY),
        (classic.Effect, "modding.md"),
    ):
        manual = (ROOT / "docs" / page).read_text(encoding="utf-8")
        for kind in kinds_in(listed):
            (name,) = get_args(kind.model_fields["kind"].annotation)
            assert f"`{name}`" in manual
    assert kinds_under(classic.EffectKind) == kinds_in(Effects) | kinds_in(Changes) | kinds_in(
        classic.Effect
    )


def test_every_pay_kind_is_on_a_charm_so_that_the_two_scorers_are_compared_on_it():
    used = {type(effect) for entry in BUILT_IN.charms.values() for effect in entry.effects}
    assert kinds_in(PayKinds) <= used


def test_playing_a_run_loads_no_numpy():
    script = (
        "import sys; import cloverpit.games;"
        "from tests.games.descent.support import CHERRY_ROW, pay_of, start;"
        "print(pay_of(start('anvil'), CHERRY_ROW), 'numpy' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.split() == ["10", "False"], done.stderr


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (
            {
                "kind": "repeat",
                "each": {"symbol": "seven", "line": "top", "longest": 4, "mark": "gilded"},
                "per": {"count": "wilds"},
                "when": {"count": "families", "at_least": 2, "at_most": 3},
            },
            "Each Seven Top row group of 4 or fewer with any gilded symbol pays again "
            "for each wild in it with 2 to 3 families in the case.",
        ),
        (
            {
                "kind": "grow",
                "by": -1000,
                "trigger": "sale",
                "when": {"count": "spins_left", "at_most": 1},
            },
            "When you sell a charm with at most 1 spin left: -1000 levels.",
        ),
        (
            {"kind": "luck", "amount": 0, "when": {"count": "level", "at_least": 2, "at_most": 5}},
            "Symbols repeat as often (luck 0 at levels 2 to 5).",
        ),
        ({"kind": "jam", "reels": [1, 2, 5]}, "Reels 1, 2 and 5 cannot be nudged or spun again."),
    ],
)
def test_a_card_can_be_written_for_what_no_built_in_charm_does(effect, text):
    assert render(card_text(rules_with(charms={"trial": charm(effect)}), "trial")) == text


def test_every_word_of_every_card_and_goal_is_translated(tmp_path):
    messages = [
        card_text(BUILT_IN, ware)
        for ware in (*BUILT_IN.charms, *BUILT_IN.tools, *BUILT_IN.store.items)
    ]
    messages += map(goal_text, BUILT_IN.deeds.values())
    use_language(pseudo_language())
    try:
        text = " ".join(map(render, messages))
    finally:
        use_language(Language())
    assert set(re.findall("[A-Za-z]{2,}", text)) <= {"and"}  # the locale's own word for a list

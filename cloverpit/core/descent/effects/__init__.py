"""What charms, house rules, stakes and starting machines do.

Each kind of effect is one class, which holds its keys, its working and its words. It is listed in
the union at the foot of its module. docs/descent-modding.md says how to add one.
"""

from typing import Annotated

from pydantic import Field

from cloverpit.core.descent.effects.hand import Play
from cloverpit.core.descent.effects.pay import PayKinds
from cloverpit.core.descent.effects.reels import ReelKinds
from cloverpit.core.descent.effects.standing import StandingKinds
from cloverpit.core.descent.effects.triggered import TriggeredKinds

Effects = Annotated[
    tuple[
        Annotated[
            PayKinds | TriggeredKinds | ReelKinds | StandingKinds | Play,
            Field(discriminator="kind"),
        ],
        ...,
    ],
    Field(max_length=5),
]

"""A tag on each charm that is played by hand, with its uses left on this floor."""

from cloverpit.cabinet.parts.plates import Tag
from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import PlayCharm
from cloverpit.core.descent.run import DescentRun
from cloverpit.games.descent.view.charm_case import CharmCase
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import INK, MINT, SAGE
from cloverpit.graphics.text import Typesetter
from cloverpit.text.messages import tr

_TEXT_SIZE = 0.036


class PlayTags:
    def __init__(self, parent: Node, case: CharmCase) -> None:
        self._node = parent.attach_new_node("play tags")
        self._case = case
        self._shown: object = None

    def show(self, run: DescentRun, typesetter: Typesetter) -> None:
        """A tag is lit while its charm can be played."""
        tags = [
            (slot, play.uses - held.uses, not pocket.unavailable(run, PlayCharm(slot)))
            for slot, held in enumerate(run.state.shelf)
            if (play := run.rules.charms[held.charm].play)
        ]
        if (tags, typesetter) == self._shown:
            return
        self._shown = tags, typesetter
        self._node.node().remove_all_children()
        for slot, uses, is_lit in tags:
            colours = (INK, MINT, INK) if is_lit else (SAGE, INK, SAGE)
            # Translators: on a small tag. The number is the uses left.
            tag = Tag(self._node, typesetter, _TEXT_SIZE).write(
                tr("PLAY ×{uses}", uses=uses), *colours
            )
            area = self._case.area_of(slot)
            tag.set_pos(area.centre[0], -0.01, area.y0 + 0.052)

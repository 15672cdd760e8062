"""Every finished run of a game, and what can be done with one: watch, practise or sign it."""

from collections.abc import Hashable, Sequence
from functools import partial
from heapq import merge
from itertools import islice

from cloverpit.core.catalogue import STAGE, GameInfo
from cloverpit.core.messages import msg, msg_in
from cloverpit.core.stages.wording import stage_title
from cloverpit.graphics.palette import IVORY
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.storage.summary import RunSummary
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.figures import shortened
from cloverpit.ui.page import Control, Page
from cloverpit.ui.run_marks import PRACTICE
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.screens.initials import InitialsScreen
from cloverpit.ui.screens.question import ask_to_start
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button, Column

COLUMNS = (0.66, 0.82, 1)  # where each ends, as a share of the width
_RUNS_A_PAGE = 18
_OUTCOMES = {
    "won": msg_in("run's ending", "Won"),
    "cashed_out": msg("Cashed out"),
    "game_over": msg("Game over"),
    "abandoned": msg("Abandoned"),
}


class PastRunsScreen(Screen):
    name = "past_runs"
    first_focus = "run_0"

    def __init__(self, context: ScreenContext, game: GameInfo) -> None:
        super().__init__(context)
        self._game = game
        self._start = 0

    def contents(self) -> Hashable:
        return self._start

    def build(self, page: Page) -> None:
        session, game = self.context.session, self._game.id
        histories = session.histories[game], session.stage_histories.get(game, ())
        newest_first = merge(*histories, key=lambda run: run.ended, reverse=True)
        runs = list(islice(newest_first, self._start, self._start + _RUNS_A_PAGE + 1))
        sheet = Sheet(page, render(self._game.name), 700)
        list_runs(self.context, sheet.body, tr("Past runs"), self._game, runs[:_RUNS_A_PAGE])
        newer = [Button("newer", tr("Newer"), partial(self._turn, -1))] * bool(self._start)
        older = [Button("older", tr("Older"), partial(self._turn, 1))] * (len(runs) > _RUNS_A_PAGE)
        sheet.finish([*newer, *older, back_button(self.context)])

    def _turn(self, by: int) -> None:
        self._start, self.scrolled = self._start + by * _RUNS_A_PAGE, 0.0


class RunScreen(Screen):
    name = "run"
    first_focus = "watch"

    def __init__(self, context: ScreenContext, game: GameInfo, run: RunSummary) -> None:
        super().__init__(context)
        self._game, self._run = game, run

    def contents(self) -> Hashable:
        return self.context.session.rewards.initials(self._run.id)

    def build(self, page: Page) -> None:
        context, run = self.context, self._run
        sheet = Sheet(page, render(self._game.name), 440)
        body = sheet.body
        body.fact(render(_OUTCOMES[run.outcome]), _when(run))
        if run.mode == STAGE:
            body.fact(_stage_name(context, self._game, run), _stars(run))
        body.fact(tr("Score"), money_text(run.score))
        body.fact(tr("Spins played"), money_text(run.spins))
        body.fact(tr("Seed"), shortened(run.seed, 24))
        bests = context.session.histories[self._game.id].totals.bests_under(run.has_former_rules)
        if place := bests.place_of(run.id):
            body.fact(tr("Place in the top ten"), number_text(place))
        if run.has_former_rules:
            note = tr("It was played under the rules of 1.0.0. Practice is under today's.")
            body.paragraph(note, theme.SMALL, Align.CENTRE)
        body.take(6)
        watch = Button("watch", tr_in("verb", "Watch"), self._watch, primary=True)
        practise = Button(
            "practise", tr("Practise this seed"), self._practise, tip=render(PRACTICE)
        )
        sign = [sign_button(context, run.id)] if place else []
        sheet.finish([watch, practise], [*sign, back_button(context)])

    def _watch(self) -> None:
        if recorded := self.context.session.replay(self._run.id):
            self.context.watch(recorded)
        else:
            self.context.refuse(tr("Its replay has been deleted, or is damaged."))

    def _practise(self) -> None:
        recorded = self.context.session.replay(self._run.id)
        setup = recorded.header.setup if recorded else {}
        if self._run.mode == STAGE:
            setup = {"stage": self._run.details.get("stage")}
        ask_to_start(self.context, self._game, self._run.seed, setup)


def sign_button(context: ScreenContext, run_id: str) -> Button:
    initials = context.session.rewards.initials(run_id)
    text = tr("Signed {initials}", initials=initials) if initials else tr("Add your initials")
    return Button("sign", text, lambda: context.open(InitialsScreen(context, run_id)))


def list_runs(
    context: ScreenContext, body: Column, title: str, game: GameInfo, runs: list[RunSummary]
) -> None:
    """Each row opens its run."""
    stages = game.stage_labels
    captions = (tr("ending"), render(stages.column) if stages else tr("spins"), tr("score"))
    body.heading(title, *zip(COLUMNS, captions, strict=True))
    for at, run in enumerate(runs):
        is_stage = run.mode == STAGE
        what = _stage_name(context, game, run) if is_stage else shortened(run.seed, 16)
        when = f"{_when(run)}   {what}{'' if _counts(run) else ' *'}"
        ending = _stars(run) if is_stage else render(_OUTCOMES[run.outcome])
        length = run.rounds_cleared if stages else run.spins
        cells = ending, money_text(length), money_text(run.score)
        row = draw_row(body, when, cells)
        details = partial(context.open, RunScreen(context, game, run))
        body.add(Control(f"run_{at}", row, body.canvas, details))
    if not runs:
        body.paragraph(tr("Finished runs will be listed here."), theme.SMALL)
    if not all(map(_counts, runs)):
        note = tr("* Practice, modded, or used a developer command: sets no record.")
        body.paragraph(note, theme.SMALL)


def draw_row(body: Column, title: str, cells: Sequence[str]) -> Rect:
    row, style = body.take(24), theme.SMALL.tinted(IVORY)
    y = row.centre[1]
    body.canvas.text(body.left, y, title, theme.SMALL, width=body.width * 0.45)
    for share, text in zip(COLUMNS, cells, strict=True):
        body.canvas.text(body.left + share * body.width, y, text, style, Align.RIGHT)
    return row


def _counts(run: RunSummary) -> bool:
    """A try at a stage sets no record either, but it earns stars."""
    return run.is_fair and not run.modded


def _stage_name(context: ScreenContext, game: GameInfo, run: RunSummary) -> str:
    stages, stage = context.session.config.game(game.id).rules.stages, str(run.details.get("stage"))
    return render(stage_title(stages, stage)) if stage in stages else tr("A stage")


def _stars(run: RunSummary) -> str:
    return tr_n("{count} star", "{count} stars", run.rounds_cleared)


def _when(run: RunSummary) -> str:
    return f"{run.ended[:10]} {run.ended[11:16]}"

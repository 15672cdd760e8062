"""Keeps the game open, and builds it again when the language or the mods change.

Words are set into meshes and rules into cabinets all over the game, so it is all made anew, as
at a start. The window and the session stay.
"""

from collections.abc import Callable
from dataclasses import replace

from direct.showbase.ShowBase import ShowBase

from cloverpit.app.game import Game
from cloverpit.app.mod_watcher import ModWatcher
from cloverpit.app.options import Options, Reopen
from cloverpit.app.splash import Splash
from cloverpit.errors import InputError
from cloverpit.graphics.heap import collect_frozen, without_collections
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.session.reloading import check_mods, reload_rules
from cloverpit.storage.trace import Trace
from cloverpit.text.language import use_language
from cloverpit.text.languages import chosen_language, load_language
from cloverpit.text.messages import render, tr
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.settings import SettingsScreen


class Arcade:
    def __init__(self, base: ShowBase, session: Session, trace: Trace, options: Options) -> None:
        self._base = base
        self._session = session
        self._trace = trace
        self._options = options
        self._has_garbage = False
        self._use_language()
        self.game = Game(base, session, trace, options)
        self._watcher = ModWatcher(session.config)

    def run(self) -> None:
        while self.game.screens.running:
            self.game.paced_step()
            self.follow_changes()

    def follow_changes(self) -> None:
        if self._has_garbage:  # only now has the last reference to the old game gone
            self._has_garbage = False
            collect_frozen()
        screens = self.game.screens
        if screens.reopening is Reopen.LANGUAGE:
            self._options = replace(self._options, language=None)  # the choice beats the flag
            self._reopen(screens.place_in_play)
            self._show_settings()
        elif screens.reopening is Reopen.MODS:
            self._reopen((None, None), self._session.use_mods)
        elif screens.reopening is Reopen.SESSION:
            self._reopen((self._options.game, self._options.stage))
        elif screens.is_practising and not self.game.controller.busy and self._watcher.saw_change():
            self._reload_rules()

    def close(self) -> None:
        self.game.close()

    def _reload_rules(self) -> None:
        session, screens = self._session, self.game.screens
        try:
            given = load_config(*(mod.path for mod in session.given_config.mods))
            check_mods(session, given)
        except InputError as error:
            why = session.short_paths(str(error)).partition("\n")[0]
            self._notify(tr("The rules were not reloaded. {why}", why=why))
            return
        place, slot = screens.place_in_play, screens.save_slot
        outcome = reload_rules(session, slot, given)
        self._reopen(place if outcome.goes_on else (None, None))
        self._notify(render(outcome.message))

    def _notify(self, text: str) -> None:
        self.game.interface.messages.say(text)
        self._trace.write("notice", text=text)

    def _reopen(
        self, place: tuple[str | None, str | None], meanwhile: Callable[[], None] = lambda: None
    ) -> None:
        """`place` is the game and the stage to go back to."""
        old = self.game
        old.close()
        splash = Splash(self._base.win)
        with without_collections():
            meanwhile()
            self._use_language()
            options = replace(self._options, game=place[0], stage=place[1])
            self.game = Game(self._base, self._session, self._trace, options, after=old)
            self._watcher = ModWatcher(self._session.config)
        splash.remove()
        self._has_garbage = True

    def _use_language(self) -> None:
        config = self._session.config
        wanted = self._options.language or self._session.settings.language
        code = chosen_language(wanted, config.languages)
        use_language(load_language(code, config.translations(code)))

    def _show_settings(self) -> None:
        screens = self.game.screens
        if not screens.in_menu:
            screens.open(PauseScreen(screens))
        screens.open(SettingsScreen(screens))

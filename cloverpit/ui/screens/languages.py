"""The languages, each named in its own words."""

from functools import partial

from cloverpit.text.language import language
from cloverpit.text.languages import language_name
from cloverpit.text.messages import tr
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button


class LanguagesScreen(Screen):
    name = "languages"

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.focus = f"language_{language().code}"

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Language"), 460)
        buttons = [
            Button(
                f"language_{code}",
                language_name(code),
                partial(self.context.change_language, code),
                primary=code == language().code,
            )
            for code in self.context.session.config.languages
        ]
        for at in range(0, len(buttons), 2):
            sheet.body.buttons(*buttons[at : at + 2])
        sheet.finish([back_button(self.context)])

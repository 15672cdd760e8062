"""Messages as text in the player's language.

A place in a template may name a form: "{pay:money}", any of Python's for a number, such as
"{chance:.1%}", or "upper", "lower" or "capital" for words.
"""

from string import Formatter
from typing import Any

from cloverpit.core.messages import Joined, Listed, Message, msg, msg_in, msg_n
from cloverpit.text.cases import CASES
from cloverpit.text.language import language
from cloverpit.text.numbers import Number, money_text, number_text


def tr(template: str, /, **values: object) -> str:
    return render(msg(template, **values))


def tr_n(singular: str, plural: str, count: int, /, **values: object) -> str:
    return render(msg_n(singular, plural, count, **values))


def tr_in(context: str, template: str, /, **values: object) -> str:
    return render(msg_in(context, template, **values))


def render(value: object, spec: str = "") -> str:
    """A string is the user's own text, or is translated already, and stays as it is."""
    match value:
        case str():
            return CASES[spec](value)
        case Message():
            template = language().template(value)
            text = _Places().vformat(template, (), dict(value.values)) if value.values else template
        case Joined(items, separator):
            runs_on = separator == " " and not language().spaces_words
            text = ("" if runs_on else separator).join(map(render, items))
        case Listed():
            text = _list_text(value)
        case int() if spec == "money":
            return money_text(value)
        case _ if isinstance(value, Number):
            return number_text(value, "" if spec in CASES else spec)
        case _:
            raise TypeError(f"a message cannot hold a {type(value).__name__}")
    return CASES[spec](text)


class _Places(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:  # noqa: ANN401
        return render(value, format_spec)


def _list_text(value: Listed) -> str:
    from babel.lists import format_list

    items = [*map(render, value.items)]
    comma = tr_in("between the items of a list", ", ")
    if value.style == "comma":
        return comma.join(items)
    if value.style == "clauses" and len(items) > 1:
        # Translators: joins whole clauses, as in "+2 spins and it breaks".
        return tr("{clauses} and {last}", clauses=comma.join(items[:-1]), last=items[-1])
    return format_list(items, "or" if value.style == "or" else "standard", language().locale)

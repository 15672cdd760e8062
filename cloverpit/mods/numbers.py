"""Numbers as people write them. A spelling with two readings is refused, never guessed."""

import re
from decimal import Decimal

_LONGEST = 100
_PLAIN = re.compile(r"(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?", re.ASCII)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[,.' ’])\d{3}((?P=mark)\d{3})*", re.ASCII)


class AmbiguousError(ValueError):
    """`str()` gives both readings, and how to write each."""


def read_number(text: str, *, whole: bool) -> Decimal | None:
    """None if it is no number. Where only a whole number fits, 1,000 can mean just one thing."""
    written = text.strip().lower().replace("−", "-")
    sign, digits = (written[0], written[1:]) if written[:1] in ("+", "-") else ("", written)
    digits = re.sub(r"(?<=\d)_(?=\d)", "", digits)
    if len(digits) > _LONGEST:
        return None
    if grouped := _GROUPED.fullmatch(digits):
        mark = grouped["mark"]
        as_thousands = digits.replace(mark, "")
        # A point is YAML's own decimal mark, so it is in doubt only where no fraction fits.
        if digits.count(mark) == 1 and mark == ("." if whole else ","):
            as_decimal = digits.replace(",", ".").rstrip("0").rstrip(".")
            raise AmbiguousError(
                f"{text} could mean {sign}{as_thousands} or {sign}{as_decimal}; write one of those"
            )
        if mark != "." or digits.count(mark) > 1:
            digits = as_thousands
    elif mixed := re.fullmatch(r"(.+)[.,](\d+)", digits):
        head, tail = mixed.groups()
        thousands = _GROUPED.fullmatch(head)
        if thousands and thousands["mark"] != digits[len(head)]:
            head = head.replace(thousands["mark"], "")
        digits = f"{head}.{tail}"
    return Decimal(sign + digits) if _PLAIN.fullmatch(digits) else None

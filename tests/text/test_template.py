from io import BytesIO
from string import Formatter

from babel.messages.pofile import read_po

from tools.messages import TEMPLATE, extract


def keys(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def test_the_template_has_todays_messages():
    """If not, run: python -m tools.messages"""
    assert keys(read_po(BytesIO(TEMPLATE.read_bytes()))) == keys(extract())


def test_every_place_in_a_message_has_a_name():
    for _, ids in keys(extract()):
        for template in [ids] if isinstance(ids, str) else ids:
            places = [name for _, name, _, _ in Formatter().parse(template) if name is not None]
            assert all(name.isidentifier() for name in places), template

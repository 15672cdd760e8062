"""A code that gives the same run on any profile: PIT-, the choices with a check, and the seed."""

import base64
import binascii
import re
import struct

from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.setup import make_setup
from cloverpit.core.machine import Refusal, Setup
from cloverpit.core.messages import msg

_CODE = re.compile(r"\s*PIT\s*-([^-]{10,})-(.+?)\s*", re.IGNORECASE | re.DOTALL)
_HEAD = struct.Struct(">HBB")  # the rules' digest, the stake, the machine
_GUIDED = 0x80  # in the stake's byte
_MISREAD = str.maketrans("018", "OIB", " ")  # base 32 has none of these digits
_MISTYPED = Refusal(msg("That code is mistyped. Check it letter by letter."))


def code_for(run: DescentRun) -> str:
    """It lists the charms that are locked, so it is short once all are open."""
    rules, state = run.rules, run.state
    seed, pool = state.seed, set(state.pool)
    locked = sum(1 << at for at, charm in enumerate(_lockable(rules)) if charm not in pool)
    stake, machine = state.stake | _GUIDED * state.began_guided, state.machine
    head = _HEAD.pack(rules.digest & 0xFFFF, stake, sorted(rules.starts).index(machine))
    body = head + locked.to_bytes(-(-locked.bit_length() // 8))
    return f"PIT-{base64.b32encode(body + _check(body, seed)).decode().rstrip('=')}-{seed}"


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text))


def read_code(rules: DescentRules, code: str) -> tuple[str, Setup] | Refusal:
    """Its seed and setup."""
    if not (parts := _CODE.fullmatch(code)):
        return _MISTYPED
    letters, seed = parts[1].upper().translate(_MISREAD), parts[2]
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8))
    except ValueError:
        return _MISTYPED
    body, check = packed[:-4], packed[-4:]
    seed = next((one for one in (seed, seed.upper()) if _check(body, one) == check), "")
    if not seed or len(body) < _HEAD.size:
        return _MISTYPED
    digest, stake, machine = _HEAD.unpack_from(body)
    is_known = 1 <= stake & ~_GUIDED <= len(rules.stakes) and machine < len(rules.starts)
    if digest != rules.digest & 0xFFFF or not is_known:
        return Refusal(msg("That code is from other rules: another release, or a mod."))
    bits = int.from_bytes(body[_HEAD.size :])
    locked = {charm for at, charm in enumerate(_lockable(rules)) if bits >> at & 1}
    name = sorted(rules.starts)[machine]
    if (name in rules.challenges and stake > 1) or (
        stake & _GUIDED and name != rules.first_machine
    ):
        return _MISTYPED
    setup = make_setup(stake & ~_GUIDED, name, rules.charms.keys() - locked)
    return seed, {**setup, "guided": True} if stake & _GUIDED else setup


def _lockable(rules: DescentRules) -> list[str]:
    return sorted(name for name, charm in rules.charms.items() if charm.deed or charm.feat)


def _check(body: bytes, seed: str) -> bytes:
    return binascii.crc32(body + seed.encode(errors="replace")).to_bytes(4)

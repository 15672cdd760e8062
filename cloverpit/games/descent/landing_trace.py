"""What `--trace` says of a landing."""

from cloverpit.core.descent.events import Chosen, DoorEntered, Event, LandingReached, LeftBehind
from cloverpit.core.descent.run import DescentRun
from cloverpit.storage.trace import Trace


def landing_report(run: DescentRun) -> dict[str, object]:
    """More fields for `ready`."""
    if not run.is_on_landing:
        return {}
    doors = [
        {"kind": door.kind, "toll": run.toll(at), "used": door.is_used}
        for at, door in enumerate(run.state.doors)
    ]
    return {"doors": doors, "lift_limit": run.lift_limit}


def trace_landing(trace: Trace, run: DescentRun, event: Event) -> None:
    match event:
        case LandingReached(floor, doors):
            kinds = [door.kind for door in doors]
            trace.write("landing", floor=floor, doors=kinds, lift_limit=run.lift_limit)
        case DoorEntered(at, door, money):
            trace.write("door", door=at, kind=door.kind, subject=door.subject or None, money=money)
        case Chosen(subject, choice, won, _):
            trace.write("choice", subject=subject, choice=choice, won=won)
        case LeftBehind(amount, money):
            trace.write("left_behind", amount=amount, money=money)

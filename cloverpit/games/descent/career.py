"""Descent between runs: what has been unlocked, and what the last run added to it."""

from cloverpit.core.descent.progress import Progress, Unlock, career_figures, news, progress
from cloverpit.core.lifetime import Lifetime
from cloverpit.core.machine import Setup
from cloverpit.session.session import Session
from cloverpit.storage.migrations import UNKNOWN_MOD

AS_GIVEN = "as_given"  # in a setup that must not be fitted to what the player has unlocked
WELCOMED = "descent_welcome"  # among the hints seen


def career(session: Session) -> Progress:
    """What is unlocked. Each unlock is stored in the profile, so it is never locked again.

    The run in progress counts, since starting another sends it to the history.
    """
    save_slot, rewards = session.save_slot("descent"), session.rewards
    config, lifetime = save_slot.config, save_slot.lifetime()
    # A mod of words alone may bring unlocks from 1.0.0, which must not reach the plain game.
    rules, mod, stored = config.rules, config.mod or config.former_id, rewards.profile.unlocks
    kept = {*stored.get(config.mod, ()), *stored.get(mod, ())}
    if config.modded or config.former_id:
        kept.update(stored.get(UNKNOWN_MOD, ()))
    if (run := save_slot.unfinished()) and run.is_fair:
        lifetime.add(career_figures(run.details))
    now = progress(rules, lifetime, session.achievements(), kept)
    rewards.keep_unlocks(mod, (unlock.key for unlock in news(rules, progress(rules), now)))
    return now


def unlocked_by_last_run(session: Session) -> list[Unlock]:
    save_slot = session.save_slot("descent")
    run, rules = save_slot.summary(), save_slot.config.rules
    if not (run and run.spins and run.is_fair):
        return []  # a run with no spin is never kept
    career(session)
    before, achievements = save_slot.lifetime_before, session.achievements()
    after = Lifetime.joined(before)
    after.add(career_figures(run.details))
    return news(rules, progress(rules, before, achievements), progress(rules, after, achievements))


def is_newcomer(session: Session) -> bool:
    """One who has never begun a run, in this release or any other."""
    save_slot = session.save_slot("descent")
    has_played = (
        save_slot.machine or save_slot.statistics.runs or WELCOMED in session.settings.hints_seen
    )
    return bool(save_slot.config.rules.guide) and not has_played


def open_setup(session: Session, chosen: Setup) -> Setup:
    """`chosen`, limited to the unlocked stakes and machines, with every unlocked charm."""
    stake, machine = chosen.get("stake"), chosen.get("machine")
    return career(session).setup(
        stake if isinstance(stake, int) else 1, machine if isinstance(machine, str) else None
    )

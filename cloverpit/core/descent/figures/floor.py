"""A floor's figures: its debt, its boss, and what paying it brings."""

from cloverpit.core.descent import schedule
from cloverpit.core.descent.build import Build, build_of
from cloverpit.core.descent.encounters import Boss, Choice, FinalePhase, Move
from cloverpit.core.descent.events import Settlement
from cloverpit.core.descent.figures.base import RunBase
from cloverpit.core.descent.rules import round_figure
from cloverpit.core.fixed import ONE, scale
from cloverpit.core.messages import Message


class FloorFigures(RunBase):
    @property
    def floor_name(self) -> Message:
        return self.rules.floor_name(self.state.floor)

    @property
    def debt(self) -> int:
        """In the finale, that of the phase."""
        return self.debt_with(self.build)

    def debt_with(self, build: Build) -> int:
        state = self.state
        return max(1, self.debt_under(build, state.floor, state.finale_phase) + state.added_debt)

    def debt_under(self, build: Build, floor: int, phase: int = 0) -> int:
        listed, finale = self.listed_on(floor), self.rules.finale
        if finale and self.is_finale(floor):
            listed = scale(listed, finale.phases[phase].share)
        return max(1, scale(listed, build.rate("debt")))

    def build_on(self, floor: int) -> Build:
        """With the shelf as it is. A house rule that is not yet announced is left out."""
        if floor == self.state.floor:
            return self.build
        rule = self.next_house_rule if floor == self.state.floor + 1 else None
        modifiers = self._modifiers_on(floor)
        loadout = self.loadout._replace(house_rule=rule, lasting=(), modifiers=modifiers, hexes=())
        return build_of(self.rules, loadout)

    def debt_on(self, floor: int) -> int:
        """What it opens with."""
        return self.debt_under(self.build_on(floor), floor)

    @property
    def lift_limit(self) -> int | None:
        """The most money that can go down to the next floor."""
        if not (self.rules.lift and self.has("lift")):
            return None
        build = self.build_on(floor := self.state.floor + 1)
        share = scale(self.rules.lift.carries, build.rate("lift"))
        return min(round_figure(scale(debt := self.debt_under(build, floor), share)), debt - 1)

    @property
    def excess(self) -> int:
        """The money that the lift would leave behind now."""
        limit = self.lift_limit
        return 0 if limit is None else max(0, self.state.money - limit)

    @property
    def house_rule(self) -> str | None:
        return self.state.house_rule

    @property
    def next_house_rule(self) -> str | None:
        state = self.state
        if state.next_boss or (state.hard_rule and self.is_paid):
            return state.hard_rule if self.is_paid else None
        return schedule.house_rule_on(self, state.floor + 1)

    @property
    def finale_phase(self) -> FinalePhase | None:
        finale, state = self.rules.finale, self.state
        return finale.phases[state.finale_phase] if finale and self.is_finale(state.floor) else None

    @property
    def has_next_phase(self) -> bool:
        finale, state = self.rules.finale, self.state
        return bool(finale and self.finale_phase and state.finale_phase + 1 < len(finale.phases))

    @property
    def spin_cap(self) -> int | None:
        """In the finale, the most money that one spin can bring."""
        finale = self.rules.finale
        if not (finale and self.finale_phase) or self.is_paid:
            return None
        return -(-self.debt * finale.spin_cap // ONE)

    @property
    def boss(self) -> Boss | None:
        return self.rules.bosses[self.state.boss] if self.state.boss else None

    def pace_of(self, boss: Boss) -> int:
        """The spins between showing a move and making it."""
        return max(1, boss.every + self.build.change("patience"))

    @property
    def coming_move(self) -> Move | None:
        """The one that is shown and not yet answered."""
        boss, intent = self.boss, self.state.intent
        return boss.moves[intent.move] if boss and intent and not intent.is_answered else None

    @property
    def bribe_price(self) -> int | None:
        boss = self.boss
        if not boss or boss.bribe is None:
            return None
        return round_figure(scale(self.listed_debt, scale(boss.bribe, self.build.rate("bribe"))))

    def toll(self, door: int) -> int:
        """The first door is free, and so is a prize."""
        doors = self.state.doors
        used = sum(one.is_used and one.kind != "prize" for one in doors)
        return 0 if doors[door].kind == "prize" else self.toll_after(used)

    def toll_after(self, used: int) -> int:
        if not (used and (landing := self.rules.landing)):
            return 0
        share = scale(landing.toll, self.build.rate("toll"))
        return round_figure(scale(self.listed_debt, share) << used - 1)

    @property
    def event_id(self) -> str:
        """Of the event whose room the player is in."""
        assert self.state.room is not None
        return self.state.doors[self.state.room].subject

    def cost_of(self, choice: Choice) -> int:
        return round_figure(scale(self.listed_debt, choice.cost))

    def settlement(self) -> Settlement:
        """What paying the debt now would come to."""
        state, build, debt, run = self.state, self.build, self.debt, self.rules.run
        if self.has_next_phase:
            return Settlement(debt, 0, 0, 0, 0)
        each = scale(self.listed_debt, scale(run.early_reward, build.rate("early_reward")))
        interest = scale(max(0, state.money - debt), scale(run.interest, build.rate("interest")))
        unused = state.spins_left
        interest = min(interest, self.interest_cap)
        return Settlement(debt, unused, each * unused, interest, self.carried_spins)

    @property
    def carried_spins(self) -> int:
        return self.state.spins_left * self.rules.run.carried_spins // ONE

    @property
    def interest_cap(self) -> int:
        share = scale(self.rules.run.interest_cap, self.build.rate("interest_cap"))
        return scale(self.listed_debt, share)

    @property
    def bonus_round_reward(self) -> int:
        """The most that a bonus round can earn."""
        floor = self.state.floor + self.has("landings")  # the one that it is played for
        return scale(self.listed_on(floor), self.rules.side_go.reward)

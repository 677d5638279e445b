"""What a drive would do, for a player who is still trying it (A8)."""

from typing import NamedTuple

from auriga.games.chariots.actions import Drive
from auriga.games.chariots.rules.attacks import Reach, reaches
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.damage import nearer_wheel
from auriga.games.chariots.rules.driving import Run, righted, run_of
from auriga.games.chariots.rules.manoeuvres import why_not_drive
from auriga.games.chariots.state import SLOWEST, Race
from auriga.geometry.pose import Pose
from auriga.geometry.templates import Side


class Preview(NamedTuple):
    """All that can be known before any die is rolled. It leaves out where a shunt would knock a rival."""

    run: Run
    why_not: str | None
    rest: Pose
    """Where the chariot ends up, once it is set right."""
    wear: int
    """A bump's included."""
    next_speed: int
    wheel: Side | None
    """The one that a crash would damage, by `crash_damage` for each point of speed."""
    reaches: list[Reach]


def preview(circus: Circus, race: Race, seat: int, drive: Drive) -> Preview:
    chariot, run = race.chariots[seat], run_of(circus, race, seat, drive)
    end, contact = run.swept.end, run.swept.contact
    rest = righted(circus, race, seat, run) or end
    rules, wear, speed, wheel = circus.rules, run.cost.wear, chariot.speed, None
    if run.result == "bump":
        wear, speed = wear + min(rules.bump_wear, max(chariot.harness - wear, 0)), speed - rules.bump_slowing
    elif run.result == "crash" and contact is not None:
        speed, wheel = min(speed, rules.crash_speed), nearer_wheel(end, contact)
    speed -= chariot.slowed + run.cost.slowed
    after = race.with_chariot(seat, pose=rest, harness=chariot.harness - wear)
    found = reaches(circus, after, seat) if run.result in ("clear", "bump") else []
    return Preview(run, why_not_drive(circus, race, seat, drive), rest, wear, max(speed, SLOWEST), wheel, found)

"""How a run in a time trial ended: its time, its medal, and where it stands among the records."""

from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.host.time_trial.records import MOST_TIMES, Records, time_of
from auriga.scene.page import Block, Button, Heading, Label
from auriga.ui.frame import Columns, Dialog, Title
from auriga.ui.medals import medal_art
from auriga.ui.time_trial.records import MEDAL_NAMES, best_times, medals, written


def result_dialog(run: Match, before: Records, now: Records, buttons: tuple[Button, ...]) -> Dialog:
    own = None
    if (rounds := time_of(run)) is None:
        title, news = Title(_("No time"), 34), [Label(_("You did not reach the finish."), "bad")]
    else:
        medal = now.medal_for(rounds)
        text = _("{time} rounds", time=written(rounds))
        title = Title(f"{_(MEDAL_NAMES[medal])}: {text}", 34, medal_art(medal)) if medal else Title(text, 34)
        news = [_against_record(rounds, before), *_next_medal(rounds, now)]
        own = next((time for time in reversed(now.times) if time.rounds == rounds), None)
    if now.expert is None:
        awards: list[Block] = [Label(_("The expert is still driving. The medals follow its time."), "muted")]
    else:
        awards = medals(now)
    columns = (*news, Heading(_("Medals")), *awards), (Heading(_("Records")), best_times(now, MOST_TIMES, own))
    return Dialog(title, (Columns(columns, (1, 1)),), buttons, width=810)


def _against_record(rounds: float, before: Records) -> Label:
    if not before.times:
        return Label(_("That is the first record here. Next time, race its ghost."), "good")
    if (gap := rounds - before.times[0].rounds) < 0:
        return Label(_("A new record, by {time} rounds!", time=written(-gap)), "good")
    return Label(_("{time} rounds off the record.", time=written(gap)) if gap else _("That equals the record."))


def _next_medal(rounds: float, records: Records) -> list[Label]:
    missed = [(medal, slowest) for medal, slowest in records.medal_times().items() if slowest < rounds]
    return [
        Label(_("{medal} was {time} rounds away.", medal=_(MEDAL_NAMES[medal]), time=written(rounds - slowest)))
        for medal, slowest in missed[-1:]
    ]

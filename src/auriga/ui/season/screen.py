"""A season on this computer: the screen between its races, and that of a race."""

from collections.abc import Callable

from auriga.core.i18n import _
from auriga.host.season.local import LocalSeason
from auriga.scene.page import Button, Heading, Label, Page
from auriga.ui.frame import Bar, Frame, Part, do
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.season import pictures, standings, words


def resumed(app: Shell, season: LocalSeason, to_the_race: bool = True) -> Screen:
    """At the race that is under way, or else between races."""
    race = season.save.race
    return SeasonRaceScreen(app, season) if to_the_race and race and race.outcome is None else SeasonScreen(app, season)


class SeasonScreen(Screen):
    def __init__(self, app: Shell, season: LocalSeason) -> None:
        super().__init__(app)
        self.season = season
        was_over = season.save.season.is_over
        season.count_race()
        if season.save.season.is_over and not was_over:
            app.sound(["fanfare", "cheer"])

    def frame(self) -> Frame:
        (season, race), autosave = self.season.save, self.season.autosave
        if season.is_over:
            onward = Button(_("Another season"), do(self.leave, self._again), "enter", primary=True)
        else:
            onward = Button(_("Resume") if race else _("Start the race"), do(self._race), "enter", primary=True)
        warnings: list[Part] = [Label(autosave.remark, "accent")] if autosave.remark else []
        if autosave.failure:
            warnings = [
                Label(_("Not saved! {reason} It is tried again after each action.", reason=autosave.failure), "bad")
            ]
        return Frame(
            Page(pictures.picture(season), words.stage(season), words.outlook(season)),
            "  ·  ".join((_(season.game(0).title), _("Season"))),
            (self.menu_button(),),
            below=(Bar((onward,)),),
            beside=(
                *warnings,
                Heading(_("Standings")),
                *words.sheets(season),
                words.scoring(),
            ),
            side_width=390,
        )

    def leave(self, onward: Callable[[], object]) -> None:
        self.season.autosave.retry()
        if failure := self.season.autosave.failure:
            self.ask(_("The game is not saved"), failure, Button(_("Leave anyway"), do(onward)))
        else:
            onward()

    def close(self) -> None:
        self.season.autosave.close()

    def _race(self) -> None:
        self.app.show(SeasonRaceScreen(self.app, self.season))

    def _again(self) -> None:
        self.app.show(SeasonScreen(self.app, LocalSeason.start(self.season.save.season.again())))


class SeasonRaceScreen(PlayScreen):
    def __init__(self, app: Shell, season: LocalSeason) -> None:
        self.season = season
        super().__init__(app, season.race())

    def frame(self) -> Frame:
        return standings.added_to(super().frame(), self.season.save.season, do(self._show_standings))

    def _show_standings(self) -> None:
        if self._has_ended:
            self.app.show(SeasonScreen(self.app, self.season))
        else:
            self.open_dialog(lambda: standings.dialog(self.season.save.season, (self.close_button(),)))

    def _result_buttons(self) -> tuple[Button, ...]:
        _again, *others = super()._result_buttons()
        return Button(_("Standings"), do(self._show_standings), "enter", primary=True), *others

"""Coming to a table: connecting, taking a free seat, and waiting for the others."""

from dataclasses import replace

from auriga.core.i18n import _
from auriga.games.registry import open_box
from auriga.host import protocol
from auriga.host.online import OnlineConnection
from auriga.scene.display import AnyDisplay
from auriga.scene.page import Button, Entry, Heading, Label, Page, Picture, Row, Sheet
from auriga.ui.frame import NO_BOARD, Bar, Dialog, Frame, Part, do
from auriga.ui.online import presence, sharing, terms
from auriga.ui.online.play import OnlinePlayScreen
from auriga.ui.online.season import OnlineSeasonScreen
from auriga.ui.screens import house_rules
from auriga.ui.screens.dialogs import help_dialog, kind_name
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.season import words
from auriga.ui.tutorial.entrance import Entrance


class LobbyScreen(Screen):
    """Every link opens here. Once the race is under way, it gives way to the play screen."""

    def __init__(self, app: Shell, table: OnlineConnection) -> None:
        super().__init__(app)
        self.table = table
        self._name = app.settings.name
        self._display: AnyDisplay | None = None
        self._trouble = ""
        self._earlier_seat = app.seat_taken_with(table.link.token)

    def tick(self, seconds: float) -> bool:
        table = self.table
        has_changed = table.poll() or presence.cut_off(table) != self._trouble
        self._trouble = presence.cut_off(table)
        while table.replies:
            match table.replies.pop(0):
                case protocol.Moved(token):
                    self.app.open_link(table.link_to(token))
                    return True
                case protocol.Refused(error):
                    self.app.tell(error)
        if has_changed and table.is_ready and not table.refusal:
            self._arrive()
        return has_changed

    def _arrive(self) -> None:
        table = self.table
        self._display = self._display or open_box(table.game.name).display(table.game)
        if table.is_awaiting_seat:  # If it is the last free one, the race starts before its token comes.
            return
        self.app.remember(table)
        if table.presence.step is not None and self._earlier_seat is not None:
            self.app.open_link(self._earlier_seat)
        elif table.presence.step is not None:
            season = table.welcome.setup.season
            self.app.show(OnlineSeasonScreen(self.app, table, season) if season else OnlinePlayScreen(self.app, table))
            if table.link.token == table.welcome.invitation:
                self.app.tell(_("The race has started, so you are watching it."), "accent")

    def frame(self) -> Frame:
        table = self.table
        if self._display is None or table.refusal:
            prompt = _("You are not at the table") if table.refusal else _("Connecting…")
            page = Page(NO_BOARD, prompt, self._trouble, "bad")
            return Frame(page, "AURIGA", self._tools())
        title = "  ·  ".join((_(table.game.title), table.game.board_name))
        board = self._display.empty_scene()
        if table.seat is not None:
            page, below, more = self._seated()
            more += (Picture(board, 150),)
        elif table.welcome.invitation is not None:
            page, below, more = Page(board, _("Take a seat"), _(table.game.blurb)), self._name_form(), ()
        else:
            page, below, more = Page(board, _("The race has not started yet."), _(table.game.blurb)), (), ()
        if self._trouble:
            page = replace(page, detail=self._trouble, tone="bad")
        beside = (Heading(_("Players")), *self._seats(), *self._rules(), *more)
        tools, above = self._tools(), tuple[Part, ...]()
        if table.seat is None:  # Once somebody is seated, the race may start at any moment.
            tutorial = Entrance(self, open_box(table.game.name))
            tools, above = (*tutorial.buttons(), *tools), tutorial.offer()
        return Frame(page, title, tools, above=above, below=below, beside=beside, side_width=390)

    def escape(self) -> None:
        self.close_dialog()

    def _tools(self) -> tuple[Button, ...]:
        how = (Button(_("How to play"), do(self.open_dialog, self._help), "f1"),) if self._display else ()
        return (*how, *self.language_buttons(), *self.menu_buttons())

    def _help(self) -> Dialog:
        assert self._display is not None
        return help_dialog(self._display, self.close_button())

    def _seated(self) -> tuple[Page, tuple[Part, ...], tuple[Part, ...]]:
        table = self.table
        invitation = table.link_to(table.welcome.invitation or "")
        buttons = [
            sharing.copy_button(invitation, "c"),
            Button(_("Give up my seat"), do(table.send, protocol.Vacate())),
        ]
        if table.presence.leader == table.seat:
            tip = _("Bots take the seats that are still free.")
            buttons.append(Button(_("Start now"), do(table.send, protocol.Start()), "enter", tip, primary=True))
        detail = _("They scan the code or open the link, in any browser. The race starts when every seat is taken.")
        page = Page(sharing.qr_code(invitation), _("Invite your friends"), detail)
        below = (Label(str(invitation), "accent"), Row(tuple(buttons)))
        heading, _text, *own_link = sharing.own_link(table.link)  # Others are looking at this screen.
        return page, below, (heading, *own_link, *sharing.watch_link(table.link_to(table.welcome.watch)))

    def _name_form(self) -> tuple[Part, ...]:
        sit = Button(_("Take a seat"), do(self._sit, None), "enter", primary=self._earlier_seat is None)
        back = [] if self._earlier_seat is None else [self._earlier_seat]
        buttons = (*(Button(_("Back to my seat"), do(self.app.open_link, link), primary=True) for link in back), sit)
        return Entry(self._name, do(self._rename), protocol.MOST_NAME, _("Your name")), Bar(buttons)

    def _seats(self) -> list[Part]:
        table, parts = self.table, list[Part]()
        choices = []
        for number, seat in enumerate(table.game.seats):
            if number in table.presence.free:
                parts.append(Sheet(number, seat.name, _("free seat")))
                if table.link.token == table.welcome.invitation and len(table.presence.free) > 1:
                    choices.append(Button(seat.name, do(self._sit, number)))
                continue
            sheet = Sheet(number, seat.name, kind_name(seat.kind), active=number == table.seat)
            parts += presence.remarked(table, [sheet], ())
            if table.seat is not None and presence.is_away(table, number):
                free = Button(_("Free the seat of {name}", name=seat.name), do(table.send, protocol.Vacate(number)))
                parts.append(Row((free,)))
        return [*parts, Row(tuple(choices), _("Sit as"))] if choices else parts

    def _rules(self) -> list[Part]:
        game, welcome = self.table.game, self.table.welcome
        rules = map(Label, house_rules.in_words(type(game), game.options))
        season = words.about(welcome.setup.season) if welcome.setup.season else ()
        return [*season, Heading(_("House rules")), *rules, terms.in_words(welcome.terms)]

    def _rename(self, name: str) -> None:
        self._name = name

    def _sit(self, seat: int | None) -> None:
        if not self.table.is_awaiting_seat:
            self.table.send(protocol.Sit(self._name, seat))
            self._earlier_seat = None
            self.app.settings.name = self._name.strip()
            self.app.settings.store()

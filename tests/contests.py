"""Short seasons and time trials, on arenas of one small lap."""

from random import Random

from auriga.core.bots import ask, play_out
from auriga.core.files.folders import boards_folder
from auriga.core.game import Seat, team_seats
from auriga.core.match import Match
from auriga.games.chariots.box import BOX
from auriga.host.season.season import Season, with_rivals

ARENA = 'name = "{}"\nlaps = 1\n{}\n[table]\nlength = {}\nwidth = 760\n[spina]\nradius = 40\nsections = [160]\n'


def arena(name="sprint", length=1100, more=""):
    """The path of one of the user's own boards."""
    (folder := boards_folder("chariots")).mkdir(parents=True, exist_ok=True)
    (path := folder / f"{name}.toml").write_text(ARENA.format(name, more, length), encoding="utf-8")
    return path


def game_on(path, seats, **options):
    board = BOX.rules.board_format.load(path)
    return BOX.rules(board, seats, BOX.for_people(board, options))


def solo(name="Ana", **options):
    return game_on(arena(), [Seat(name, "human")], **options)


def short_season(**second_race):
    seats = with_rivals(BOX.season, team_seats(["human", "novice", "novice"]), Random(0))
    second = game_on(arena("dash", 1200), seats, **{"factions": True, **second_race})
    return Season.of([game_on(arena(), seats, factions=True), second])


def driven(game, kind="easy", seed=0):
    return play_out(Match(game, seed), [BOX.bots[kind]] * len(game.seats))


def after_a_race(season, seed=0):
    race = driven(season.next_game(), seed=seed)
    return season.after(race.game, race.view(None), race.outcome)


def drive(player, kind="easy", until=lambda turn: False):
    """A bot decides for the person at the window, to the result or until a decision is the one wanted."""

    def is_asked():
        player.screen.playback.catch_up()
        return player.turn is not None or player.screen.dialog is not None

    while player.wait_until(is_asked) or (player.turn is not None and not until(player.turn)):
        player.screen.play(player.turn, ask(BOX.bots[kind], player.match, player.turn.seat))
    player.surface.change()


def restart(player):
    """Close the program, and open it again at its menu."""
    player.close()
    player.__init__()
    return player.menu()

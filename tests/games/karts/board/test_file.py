from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auriga.core.bots import play_out
from auriga.core.errors import BadFile, BadInput
from auriga.core.files.formats import Source
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.karts.board import file
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.board.pieces import STANDARD, Piece
from auriga.games.karts.board.track import Track, faults
from auriga.games.karts.box import BOX
from auriga.games.karts.game import Karts

SMALL = 'game = "karts"\npieces = [\n"start", "left", "left",\n"{}",\n"left", "left",\n]\n'


def read(text):
    return file.read(Source(text, "t.toml"))


def with_drawing(rows):
    """The drawing's first row is line 9."""
    return SMALL.format("own") + '[drawings]\nown = """\n' + "\n".join(rows.split()) + '\n"""\n'


def test_k5_the_shipped_tracks():
    assert TRACKS.shipped() == ["parkland", "grand", "oval", "quarry", "ravine", "serpentine"]
    assert " ".join(TRACKS.load().pieces) == "start boxes left left boost checkpoint oil left left straight"
    assert TRACKS.reading("oval").facts["lane_lengths"] == [44, 52, 52, 60, 60]
    assert (len(TRACKS.load("grand").pieces), len(TRACKS.load("quarry").drawings)) == (18, 3)


@pytest.mark.parametrize("name", [name for name in STANDARD if name not in ("start", "left", "right")])
def test_k4_every_standard_piece_is_passable(name):
    assert read(with_drawing(" ".join(STANDARD[name].drawing))).problems == []


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (SMALL.format("start"), r"line 4: pieces: piece 3 is a second 'start' \(K4.1\)"),
        (SMALL.format("oil").replace("start", "boost"), r"line 3: pieces: piece 0 is 'boost'.*K4.1"),
        (SMALL.format("left"), r"line 5: pieces: piece 4, 'left', lies on tile \(0, 0\), as piece 0 does \(K4.2\)"),
        (SMALL.format("right"), r"line 5: pieces: the loop is open \(K4.3\): piece 5, 'left', leads into tile"),
        (SMALL.format("chicame"), r"line 4: pieces: piece 3, 'chicame', is not known. Did you mean 'chicane'"),
        (SMALL.format("oil") + "laps = 3", r"line 7: laps: this key is not known"),
        ('game = "karts"', "pieces: it is missing"),
        ('game = "karts"\npieces = []', "line 2.*1 to 200"),
        ('game = "karts"\npieces = [' + '"oil", ' * 201 + "]", "line 2.*1 to 200"),
        (with_drawing("..#.. " + "..... " * 5), r"line 9: drawings.own: piece 3, 'own': '#' may not.*K4.4"),
        (with_drawing("..... " * 4 + "##... ....."), r"line 14: .*piece 3, 'own': row 1, lane 1 is a dead end \(K4.4"),
        (with_drawing("..... FFFFF " + "..... " * 4), r"line 10: .*K4.1"),
        (with_drawing("..... ..... .... " + "..... " * 3), "line 11: .*needs 5 cells"),
        (with_drawing("..... ..... ..*.. " + "..... " * 3), r"line 11: .*'\*' is not a kind of cell"),
        (with_drawing("..... " * 5), "line 8: .*needs 6 rows, and this one has 5"),
        (with_drawing("..... ..... ..O.. ..J.. ..... ....."), "line 12: .*the jump in lane 3"),
        (with_drawing("..... ..... CCC.. ..... ..... ....."), "line 11: .*must span the whole road"),
        (with_drawing("..... " * 6).replace("own", "oil"), "line 8: .*a standard piece has this name"),
    ],
)
def test_a_fault_is_told_with_its_line(text, problem):
    with pytest.raises(BadFile, match=problem):
        read(text).checked()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_as_people_type_it(tmp_path, encoding):
    text = (
        "Game = Karts\nname = Peñón\nPieces = [Start, LEFT, left , Mi Salto, left, left]\n[Drawings]\n"
        '"Mi Salto" = """\n  …..\n  . l . . X\n  .o...\n\n  .j...\n  ccccc\n  .....\n"""\n'
    )
    (path := tmp_path / "a.toml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    piece = Piece("mi_salto", (".....", ".L..x", ".O...", ".J...", "CCCCC", "....."))
    assert TRACKS.load(path) == Track("Peñón", ("start", "left", "left", "mi_salto", "left", "left"), (piece,))


@pytest.mark.parametrize("name", TRACKS.shipped())
def test_writing_keeps_what_has_not_changed(name):
    track, original = TRACKS.load(name), TRACKS.path(name).read_text()
    assert file.write(track, original) == original
    changed = Track('A "new" one', (*track.pieces, "own"), (*track.drawings, Piece("own", ("~....",) * 6)))
    text = file.write(changed, original)
    assert read(text).value == read(file.write(changed)).value == changed
    assert [line for line in original.splitlines() if line.startswith("#") and line not in text] == []


@pytest.mark.parametrize("table", ["[Drawings]\n{}\n{}\n", "drawings.{}\ndrawings.{}\n", "drawings = {{ {}, {} }}\n"])
def test_a_drawing_can_be_changed_or_deleted_however_its_table_is_written(table):
    drawings = (f'{name} = "' + "\\n".join(["....."] * 6) + '"' for name in ("Old-One", "two"))
    original = 'game = "karts"\npieces = ["start", "left", "left", "two", "left", "left"]\n' + table.format(*drawings)
    track = replace(read(original).checked(), drawings=(Piece("two", ("~....",) * 6), Piece("new", ("^....",) * 6)))
    assert read(file.write(track, original)).checked() == track


def test_writing_over_a_loosely_typed_file_keeps_its_comments():
    original = "# Mine\nGame = karts\npieces = [start, left]\n"
    track = replace(read(original).value, pieces=("start", "right"))
    text = file.write(track, original)
    assert (read(text).value, "# Mine" in text) == (track, True)


def test_a_save_cannot_smuggle_in_a_bad_track():
    with pytest.raises(BadInput, match="6 rows"):
        Karts(Track("a", ("start",), (Piece("own", ()),)), team_seats(["bot"] * 2))


@given(st.data())
def test_a_mangled_file_raises_only_bad_input(data):
    text = TRACKS.path("quarry").read_text()
    for _edit in range(3):
        at = data.draw(st.integers(0, len(text)))
        text = (
            text[:at] + data.draw(st.text('"[]=,#\n.xJOCß1 ', max_size=3)) + text[at + data.draw(st.integers(0, 4)) :]
        )
    with suppress(BadInput):
        reading = read(text)
        assert reading.problems or faults(reading.value) == []


ROWS = st.one_of(st.text(".....?^~#xO", min_size=5, max_size=5), st.sampled_from(["CCCCC", "#CxC#", "^^^^^"]))
ENDS = st.one_of(st.text("..?^~", min_size=5, max_size=5), st.just("CCCCC"))


@settings(max_examples=30)
@given(ENDS, st.lists(ROWS, min_size=4, max_size=4), ENDS, st.integers(0, 99))
def test_any_drawing_that_passes_can_be_raced(top, middle, bottom, seed):
    reading = read(with_drawing(" ".join((top, *middle, bottom))))
    if not reading.problems:
        game = Karts(reading.value, team_seats(["bot"] * 8), {"laps": 2})
        match = play_out(Match(game, seed), [*BOX.bots.values(), *map(BOX.bot, ("random", "easy", "bot", "bot"))])
        assert game.faults(match.state) == []

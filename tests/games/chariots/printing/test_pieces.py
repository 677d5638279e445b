import pytest
import shapely

from auriga.core.i18n import speaking
from auriga.games.chariots.box import BOX
from auriga.games.chariots.printing.pieces import pieces, template
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.templates import TEMPLATES_FORMAT
from auriga.scene.fonts import ALIGNED, text_width
from auriga.scene.printing.paging import room_on
from auriga.scene.printing.parts import fitting_turn
from auriga.scene.printing.tiling import silhouette, tiled
from auriga.scene.shapes import Bounds, Figure, Polygon, Text


def standard_set(**options):
    return {piece.name: piece for piece in pieces(BOX.set_up(["bot"], options=options).circus, 8)}


def texts(piece):
    return [shape for shape in piece.art.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("kind", ["Straight", "Curve"])
def test_template_n_shows_its_number_in_each_of_its_n_sections(kind):
    found = standard_set()
    for size in range(1, 7):
        piece = found[f"{kind} {size}"]
        assert [text.text for text in texts(piece)] == [str(size)] * size
        marks = [shapely.LineString(line) for line in piece.scores]
        assert sum(len(mark.coords) == 2 and mark.length > 19.9 for mark in marks) == size - 1
        numerals = [mark for mark in marks if len(mark.coords) > 2]
        assert len(numerals) == size
        assert all(map(shapely.Polygon(piece.outlines[0]).contains, numerals))


def test_each_base_is_scored_with_its_own_number_on_the_car():
    found = standard_set()
    numerals = {found[f"Chariot base {number}"].scores[1] for number in range(1, 9)}
    assert len(numerals) == 8
    assert all(shapely.box(-30, -15, -6, 15).contains(shapely.LineString(each)) for each in numerals)


def test_the_spinas_pieces_make_up_the_spina():
    arena = ARENA_FORMAT.load("maximus")
    parts = [piece for piece in pieces(BOX.showpiece(arena).circus, 1) if "spina" in piece.name.lower()]
    assert [part.bounds.width for part in parts] == pytest.approx([80, *arena.spina.sections, 80])


def test_each_of_eight_players_has_a_base_a_sheet_and_a_token_for_every_plan():
    found = standard_set()
    assert {"Rectification key", "Chariot base 8", "Chariot sheet 8", "Black: Curve, slow −1"} <= set(found)
    tokens = [piece for name, piece in found.items() if ":" in name]
    assert len(tokens) == 8 * 8
    assert len({token.outlines for token in tokens}) == 1


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_text_leaves_its_piece_or_runs_into_another(language):
    with speaking(language):
        found = standard_set(factions=True)
    for piece in found.values():
        boxes = []
        for text in texts(piece):
            width, placed = text_width(text.text, text.size, text.font), Figure(()).place(text.at, text.angle)
            left, half = -width * ALIGNED[text.align], text.size * 0.35
            corners = [(left, -half), (left + width, -half), (left + width, half), (left, half)]
            boxes += [shapely.Polygon(map(placed.point, corners))] if text.text else []
        assert all(shapely.Polygon(piece.outlines[0]).contains(box) for box in boxes), piece.name
        assert shapely.union_all(boxes).area == pytest.approx(sum(box.area for box in boxes)), piece.name


def test_a_sheet_has_a_box_for_each_point_that_is_large_enough_for_a_pencil():
    sheet = standard_set(harness=43, wheel_points=12, laming_damage=5)["Chariot sheet 1"]
    boxes = [Bounds.around(shape.points) for shape in sheet.art.shapes if isinstance(shape, Polygon)][1:]
    assert len(boxes) == 43 + 2 * 12 + 5 + 3
    assert all(min(box.width, box.height) > 5.99 and sheet.bounds.holds(box.corners[1]) for box in boxes)


def test_the_card_and_the_tokens_show_this_designs_costs():
    found = standard_set(whip_wear=7, most_whip=3, skid_wear=9, skid_slowing=4)
    card = " | ".join(text.text for text in texts(found["Costs"]))
    assert "Whip +3 | 7" in card
    assert "Curve: skid | 9 | −4" in card
    assert [text.text for text in texts(found["Red: Straight, whip +3"])] == ["whip +3", "7"]


@pytest.mark.parametrize(("count", "degrees"), [(3, 180), (10, 45), (4, 135), (3, 1)])
def test_any_set_of_templates_is_printed_whole(tmp_path, count, degrees):
    radii = [40 * size for size in range(1, count + 1)]
    (tmp_path / "set.toml").write_text(f"[templates]\ncurve_radii = {radii}\ncurve_degrees = {degrees}")
    templates = TEMPLATES_FORMAT.load(tmp_path / "set.toml")
    piece, room = template(templates, "curve", count), room_on((210, 297))
    assert silhouette(piece).area == pytest.approx(templates.length("curve", count) * 20, rel=0.001)
    tiles = tiled([piece], room)
    assert all(fitting_turn(tile.shape, room, 0) is not None for tile in tiles)
    assert shapely.union_all([shapely.Polygon(tile.patches[0].window) for tile in tiles]).contains(silhouette(piece))

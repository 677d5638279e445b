import pytest

from auriga.core.i18n import speaking
from auriga.games.chariots.box import BOX
from auriga.games.chariots.printing.booklet.pages import booklet
from auriga.games.chariots.rules.amounts import AMOUNTS
from auriga.scene.printing.paging import room_on
from tests.games.chariots.printing.reading import words

LETTER = room_on((215.9, 279.4))
EVERYTHING = {"factions": True, "shunts": True, "attack_cost": 1, "attack_abreast": True, "urge_alone": True}
# The screen's search for a clear spot and its physics are left to the eye, and a key or a zone is cut to its size.
UNTOLD = {
    "flank_width",
    "righting_step",
    "righting_spots",
    "righting_lengths",
    "chariot_mass",
    "driver_slide",
    "driver_tilt",
}


def pages(**options):
    return booklet(BOX.set_up(["bot"], options=options).circus, 4, LETTER)


def text(**options):
    return " ".join(word for page in pages(**options) for word in words(page))


def test_every_amount_of_the_rulebook_is_in_it():
    usual = text(**EVERYTHING)
    unread = {each.key for each in AMOUNTS if text(**EVERYTHING, **{each.key: each.default + 1}) == usual}
    assert unread == UNTOLD


def test_it_tells_only_the_rules_in_force():
    plain, strict = text(whip_wear=2), text(edition="designer", factions=True)
    assert "Whip +1 Straight 2" in plain
    for rule in ("Name your manoeuvre", "No other angle", "you may not tilt", "Factions"):
        assert rule in strict
        assert rule not in plain


@pytest.mark.parametrize("language", ["en", "es"])
def test_it_takes_two_pages(language):
    with speaking(language):
        assert len(pages(edition="second")) == len(pages(**EVERYTHING)) == 2

from string import Formatter

import pytest
from reportlab.pdfbase.ttfonts import TTFont

from auriga.scene.fonts import FILES
from tools.translations import entries, folders, messages

each_folder = pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.name)


def names_in(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def spanish(entry):
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


@each_folder
def test_every_message_is_translated_and_none_is_stale(folder):
    translated = {key for key, entry in entries(folder).items() if entry.translated()}
    assert translated == set(dict(messages(folder))), "run tools/translations.py, and fill in es.po"


@each_folder
def test_a_translation_names_the_same_values(folder):
    wrong = [
        entry.msgid
        for entry in entries(folder).values()
        if names_in(spanish(entry)[-1]) != names_in(entry.msgid_plural or entry.msgid)
        or not names_in(spanish(entry)[0]) <= names_in(entry.msgid + entry.msgid_plural)
    ]
    assert wrong == []


@each_folder
def test_catalogues_agree_on_the_messages_they_share(folder):
    ours = entries(folder)
    clashes = [
        (key, spanish(ours[key]), other.name, spanish(entry))
        for other in folders()
        for key, entry in entries(other).items()
        if key in ours and spanish(entry) != spanish(ours[key])
    ]
    assert clashes == [], "agree on one translation, or tell the meanings apart with pgettext"


@each_folder
def test_the_type_faces_have_every_letter(folder):
    texts = [text for entry in entries(folder).values() for text in (entry.msgid, *spanish(entry))]
    for font in ("regular", "bold"):
        drawn = {chr(code) for code in TTFont(font, FILES[font]).face.charToGlyph}
        assert set("".join(texts)) - drawn - {"\n"} == set()

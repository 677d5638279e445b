"""An SVG file as a tree of elements. It is only data: no entity is expanded, and nothing that it links to is opened."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from xml.parsers import expat

from auriga.core.errors import BadFile
from auriga.core.i18n import _

MOST_BYTES = 20_000_000
"""A drawing may hold the photograph that it was traced from."""
MOST_ELEMENTS = 100_000
MOST_DEPTH = 100

_DOCTYPE = re.compile(r"<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*+)?>", re.DOTALL)
_NAMESPACE_ENTITY = re.compile(r"&ns_\w{1,40};")
"""Illustrator names its own namespaces by entities, and we have no use for them."""
_PROPERTIES = ("display", "visibility", "opacity", "fill", "stroke", "transform", "transform-origin", "font-family")
_MOST_SELECTORS = 10_000


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    """Another program's own elements keep their prefix, as in `sodipodi:guide`."""
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    style: dict[str, str] = field(default_factory=dict)
    """What decides whether and where it shows: from its attributes, the style sheets and its `style`."""


class Document:
    """Raises `BadFile` if the text is no SVG, or is past the limits."""

    def __init__(self, text: str, where: str) -> None:
        self.where = where
        self._elements: list[Element] = []
        self._open: list[Element] = []
        self._style_sheet: list[str] = []
        self._svg_prefixes = {"", "svg"}
        self._parser = expat.ParserCreate()
        self._parse(_NAMESPACE_ENTITY.sub("", _without_doctype(text)))
        self.root = self._elements[0]
        self.by_id = {each.attributes["id"]: each for each in reversed(self._elements) if "id" in each.attributes}
        self.pixels_an_inch = self._pixels_an_inch(text)
        """What a pixel meant to the program that saved it."""
        rules = _rules("".join(self._style_sheet))
        for element in self._elements:
            element.style = _style_of(element, rules)

    def error(self, line: int, reason: str) -> BadFile:
        return BadFile(_("{path}, line {line}", path=self.where, line=line) + f": {reason}")

    def check_size(self, line: int, elements: int, depth: int) -> None:
        if elements > MOST_ELEMENTS:
            reason = _("it has more than {most} objects. Save the walls alone, in a new drawing.", most=MOST_ELEMENTS)
            raise self.error(line, reason)
        if depth > MOST_DEPTH:
            reason = _("groups or clones are nested more than {most} deep. Ungroup and unlink them.", most=MOST_DEPTH)
            raise self.error(line, reason)

    def _parse(self, text: str) -> None:
        parser = self._parser
        parser.StartElementHandler, parser.EndElementHandler = self._start, lambda _tag: self._open.pop()
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._note_text, self._refuse_entities
        try:
            parser.Parse(text.lstrip(), True)
        except (expat.ExpatError, UnicodeError) as error:
            if getattr(error, "code", 0) == expat.errors.codes[expat.errors.XML_ERROR_UNDEFINED_ENTITY]:
                self._refuse_entities()
            if not self._elements:
                raise not_svg(self.where) from None
            reason = _("the drawing is damaged or cut off here. Save it again, as plain SVG.")
            raise self.error(parser.ErrorLineNumber, reason) from None

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        declared = (key for key, value in attributes.items() if value == "http://www.w3.org/2000/svg")
        self._svg_prefixes.update(key.removeprefix("xmlns:") for key in declared)
        prefix, _colon, tag = name.rpartition(":")
        element = Element(tag if prefix in self._svg_prefixes else name, attributes, self._parser.CurrentLineNumber)
        if self._open:
            self._open[-1].children.append(element)
        elif element.tag != "svg":
            raise not_svg(self.where)
        self._elements.append(element)
        self._open.append(element)
        self.check_size(element.line, len(self._elements), len(self._open))

    def _note_text(self, text: str) -> None:
        if self._open[-1].tag == "style":
            self._style_sheet.append(text)

    def _refuse_entities(self, *_declaration: object) -> None:
        reason = _(
            "it uses XML entities, which are never expanded. Save it as plain SVG; "
            "in Illustrator, set CSS Properties to Presentation Attributes."
        )
        raise self.error(self._parser.CurrentLineNumber, reason)

    def _pixels_an_inch(self, text: str) -> int:
        """Inkscape keeps Illustrator's comment in a file that it saves again, so it is asked first."""
        if (version := self.root.attributes.get("inkscape:version")) is not None:
            return 90 if re.match(r"0\.([0-8]|9[01])", version) else 96
        return 72 if "Adobe Illustrator" in text[:1000] or "data-name" in self.root.attributes else 96


def not_svg(where: str) -> BadFile:
    return BadFile(_("{path}: this is not an SVG drawing. Save or export it as plain SVG.", path=where))


def _without_doctype(text: str) -> str:
    """Its lines stay, blank, so that messages name the right ones."""
    found = _DOCTYPE.match(text, max(text.find("<!DOCTYPE"), 0))
    return text[: found.start()] + "\n" * found[0].count("\n") + text[found.end() :] if found else text


def _rules(sheet: str) -> dict[str, dict[str, tuple[int, str]]]:
    """By selector, each property's value and the number of the rule that set it."""
    rules: dict[str, dict[str, tuple[int, str]]] = defaultdict(dict)
    blocks = re.sub(r"/\*.*?(?:\*/|\Z)", "", sheet, flags=re.DOTALL).split("}")
    for number, block in enumerate(blocks[:_MOST_SELECTORS]):
        selectors, _brace, declarations = block.partition("{")
        values = {name: (number, value) for name, value in _declared(declarations).items()}
        for selector in selectors.split(",", _MOST_SELECTORS):
            rules[selector.strip()] |= values
    return dict(rules)


def _declared(style: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in style.split(";"))
    values = {name.strip().lower(): value.replace("!important", "").strip() for name, _colon, value in pairs}
    return {name: values[name] for name in _PROPERTIES if name in values}


def _style_of(element: Element, rules: dict[str, dict[str, tuple[int, str]]]) -> dict[str, str]:
    """Only simple selectors count, which are all that drawing programs write."""
    attributes, tag = element.attributes, element.tag
    style = {name: attributes[name].strip() for name in _PROPERTIES if name in attributes}
    classes = [f".{name}" for name in attributes.get("class", "").split()]
    for selectors in (["*"], [tag], classes, [tag + each for each in classes], [f"#{attributes.get('id')}"]):
        found = (item for selector in selectors for item in rules.get(selector, {}).items())
        style |= {name: value for name, (_number, value) in sorted(found, key=lambda item: item[1][0])}
    return style | _declared(attributes.get("style", ""))

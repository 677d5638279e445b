"""Keys and keywords as people type them: in any letter case, and in Spanish."""

import re
import unicodedata
from collections.abc import Iterable

_SPANISH = {
    # The keys of any file.
    "game": "juego",
    "name": "nombre",
    "rules": "reglas opciones",
    "length": "largo longitud",
    "width": "ancho anchura",
    # Arenas.
    "laps": "vueltas",
    "players": "jugadores",
    "direction": "sentido direccion",
    "table": "mesa",
    "corner_radius": "radio_esquina radio_esquinas",
    "outline": "contorno",
    "spina": "espina",
    "radius": "radio",
    "far_radius": "radio_lejano",
    "sections": "tramos secciones",
    "centre": "centro",
    "angle": "angulo",
    "obstacles": "obstaculos",
    "at": "en posicion",
    "start": "salida inicio",
    "line": "linea meta",
    "places": "puestos",
    "stagger": "escalonado",
    # Template sets.
    "chariot": "cuadriga carro",
    "horses": "caballos",
    "templates": "plantillas",
    "straights": "rectas",
    "curve_radii": "radios_curva radios_curvas curvas",
    "curve_degrees": "grados_curva",
    "key": "llave",
    "slide": "deslizamiento",
    "arms": "brazos",
    "arm_length": "largo_brazo largo_brazos longitud_brazo longitud_brazos",
    "thickness": "grosor espesor",
    # The grid games' boards.
    "pieces": "piezas",
    "drawings": "dibujos",
    "floor": "suelo",
    "boards": "tableros",
    "start_direction": "direccion_salida direccion_inicial",
    "strict": "estricto",
    "face": "cara",
    "map": "mapa",
    # Questions for `auriga measure`.
    "arena": "circo",
    "from": "desde",
    "others": "otros otras",
    "move": "movimiento",
    "template": "plantilla",
    "size": "tamano",
    "side": "lado",
    "tilt": "inclinacion",
    "straighten": "enderezar",
    "brake": "frenar freno",
    # Saves, options and keywords, which are only ever suggested.
    "seed": "semilla",
    "seats": "asientos",
    "options": "opciones",
    "board": "tablero",
    "steps": "pasos",
    "state": "estado",
    "edition": "edicion",
    "first": "primera",
    "second": "segunda",
    "factions": "facciones",
    "shunts": "empujones",
    "wrecks": "restos",
    "timer": "temporizador reloj",
    "hazards": "peligros",
    "choppers": "helicopteros",
    "chariots": "cuadrigas",
    "road": "carretera",
    "human": "humano persona",
    "random": "aleatorio azar",
    "easy": "facil",
    "expert": "experto",
    "novice": "novato",
    "amateur": "aficionado",
    "veteran": "veterano",
    "straight": "recta",
    "curve": "curva",
    "left": "izquierda",
    "right": "derecha",
    "north": "norte",
    "south": "sur",
    "east": "este",
    "west": "oeste",
    "clockwise": "horario",
    "anticlockwise": "antihorario",
}
"""Each English word, with the folded Spanish words for it."""
_SMALL_WORDS = re.compile(r"_(?:de|del|el|la|los|las)(?=_)")


def folded(text: str) -> str:
    """A key or keyword without its letter case, accents, stray spaces and hyphens.

    >>> folded("  Corner-Radius "), folded("Sí")
    ('corner_radius', 'si')
    """
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.sub(r"[\s-]+", "_", "".join(letters).strip().casefold())


def is_spanish_for(english: str, typed: str) -> bool:
    """Whether what was typed is a Spanish name of a key or keyword.

    >>> is_spanish_for("corner_radius", "Radio de las esquinas"), is_spanish_for("length", "ancho")
    (True, False)
    """
    return english in _SPANISH and _SMALL_WORDS.sub("", folded(typed)) in _SPANISH[english].split()


def as_typed(key: str, keys: Iterable[str]) -> str:
    """A key as a user's file spells it, so that writing to that file does not add the key a second time.

    >>> as_typed("name", ["Game", "Name"]), as_typed("laps", ["Vueltas"]), as_typed("laps", ["Game", "Name"])
    ('Name', 'Vueltas', 'laps')
    """
    keys = list(keys)
    spellings = [typed for typed in keys if folded(typed) == key]
    spellings += [typed for typed in keys if is_spanish_for(key, typed)]
    return spellings[0] if spellings else key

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
    # The chariots' rules.
    "tabletop": "a_ojo",
    "attack_cost": "coste_ataque costo_ataque",
    "attack_abreast": "atacar_a_par",
    "urge_alone": "solo_arrear",
    "start_speed": "velocidad_inicial velocidad_salida",
    "harness": "atelaje",
    "wheel_points": "puntos_rueda ruedas",
    "laming_damage": "dano_cojera",
    "lame_lengths": "cuerpos_cojera",
    "wheel_die": "dado_rueda",
    "crack_damage": "dano_grieta",
    "urge_wear": "desgaste_arrear",
    "urge_lengths": "cuerpos_arrear",
    "whip_wear": "desgaste_fustigar desgaste_latigo",
    "most_whip": "maximo_fustigar",
    "slow_wear": "desgaste_decelerar",
    "most_slow": "maximo_decelerar",
    "most_curve_slow": "maximo_decelerar_curva",
    "line_wear": "desgaste_trazada",
    "skid_wear": "desgaste_derrape desgaste_derrapar",
    "skid_slowing": "perdida_derrape",
    "brake_wear": "desgaste_frenar",
    "brake_slowing": "perdida_frenar",
    "most_brake": "maximo_frenar",
    "most_curve_brake": "maximo_frenar_curva",
    "bump_wear": "desgaste_topetazo",
    "bump_slowing": "perdida_topetazo",
    "shunt_distance": "distancia_empujon",
    "crash_damage": "dano_choque",
    "crash_speed": "velocidad_choque",
    "jam_distance": "distancia_atasco",
    "righting_clearance": "holgura_recolocar",
    "righting_step": "paso_recolocar",
    "righting_spots": "puntos_recolocar",
    "righting_lengths": "cuerpos_recolocar",
    "most_rounds": "maximo_rondas",
    "first_attack_round": "primera_ronda_ataque",
    "level_angle": "angulo_altura",
    "flank_width": "ancho_flanco",
    "pivot_wear": "desgaste_pivotar",
    "most_pivot": "maximo_pivotar",
    "dodge_wear": "desgaste_esquivar",
    "dodge_slowing": "perdida_esquivar",
    "dodge_lengths": "cuerpos_esquivar",
    "evade_widths": "anchos_evadirse",
    "attack_dice": "dados_ataque",
    "defence_dice": "dados_defensa",
    "standing_dice": "dados_sin_defensa",
    "die_sides": "caras_dado caras_dados",
    "faction_points": "puntos_faccion",
    "most_quality": "maximo_cualidad",
    "driver_bonus": "ventaja_auriga",
    "driver_slide": "deslizamiento_auriga",
    "driver_tilt": "inclinacion_auriga",
    "horses_extra": "ventaja_caballos",
    "chariot_damage": "dano_carro",
    "chariot_mass": "masa_carro",
    "harness_points": "puntos_atelaje",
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
    "designer": "autor disenador",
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

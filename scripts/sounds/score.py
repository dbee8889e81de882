"""What is played: every effect and both tunes, all in C major, so that any two may sound together."""

from dataclasses import dataclass

# General MIDI programs, from 0. A drum kit's notes are named by their numbers.
CELESTA, GLOCKENSPIEL, MUSIC_BOX, VIBRAPHONE, MARIMBA, XYLOPHONE, BELLS = range(8, 15)
VIOLIN, PIZZICATO, HARP, TRUMPET, MUTED_TRUMPET = 40, 45, 46, 56, 59
OBOE, BASSOON, CLARINET, PICCOLO, FLUTE, BOTTLE, WHISTLE, OCARINA = 68, 70, 71, 72, 73, 76, 78, 79
KALIMBA, WOODBLOCK, TOM, BREATH, BIRD, KIT = 108, 115, 117, 121, 123, -1


@dataclass(frozen=True)
class Part:
    """Notes, a step apart. `.` is a rest, `-` holds, `C4+E4` is a chord and `C4~G4` slides."""

    instrument: int
    notes: str
    step: float = 0.08
    start: float = 0
    force: int = 90
    ring: float = 0
    """Seconds that each note is held beyond its step."""


@dataclass(frozen=True)
class Sound:
    seconds: float
    loudness: float
    """In LUFS. The narrator is at -18."""
    parts: tuple[Part, ...]


def sound(seconds: float, *parts: Part, loudness: float = -24) -> Sound:
    return Sound(seconds, loudness, parts)


GAME = {
    "tap": sound(0.2, Part(MARIMBA, "G5"), loudness=-31),
    "roll": sound(
        0.6,
        Part(WOODBLOCK, "E5 C5 . G5 D5 . . A4 C5 . G4", 0.042),
        Part(KIT, "70 70 70", 0.05, force=50),
        loudness=-27,
    ),
    "flip": sound(0.3, Part(PIZZICATO, "G4 C4", 0.06), loudness=-31),
    "bag": sound(0.35, Part(MARIMBA, "G4 C5", 0.06), Part(KIT, "69", force=45), loudness=-27),
    "joker": sound(1.1, Part(HARP, "C5 D5 E5 G5 A5 C6", 0.04, ring=0.6), Part(CELESTA, "E6 G6", 0.1, 0.24)),
    "found": sound(
        1.1,
        Part(CELESTA, "C5 E5 G5 C6", 0.075, ring=0.5),
        Part(PIZZICATO, "C4 . . E4+G4+C5", 0.075),
        Part(GLOCKENSPIEL, "C6", start=0.225, force=55, ring=0.6),
        loudness=-21,
    ),
    "missed": sound(0.7, Part(MARIMBA, "G4 E4", 0.17, ring=0.2), loudness=-28),
    "ask": sound(0.55, Part(CLARINET, "G4 A4~D5 -", 0.12), loudness=-26),
    "hint": sound(0.8, Part(CELESTA, "E6 G6 E6 A6", 0.07, ring=0.3), loudness=-27),
    "turn": sound(0.9, Part(VIBRAPHONE, "G4 C5+E5", 0.14, ring=0.4), loudness=-25),
    "count": sound(0.4, Part(MARIMBA, "C4+C5", ring=0.2), loudness=-26),
    "win": sound(
        2.4,
        Part(TRUMPET, "G4 C5 E5 G5 - E5 G5 - - - -", 0.12, force=72),
        Part(CELESTA, "G5 C6 E6 G6 - E6 C6+G6", 0.12, ring=0.5),
        Part(PIZZICATO, "C3+G3 . . E4+C4 . . C3+G3+E4", 0.12),
        Part(HARP, "C4 E4 G4 C5 E5 G5 C6 E6 G6 C7", 0.05, 0.75, ring=0.8),
        loudness=-20,
    ),
    "gift": sound(
        1.7,
        Part(HARP, "G3 C4 D4 E4 G4 A4 C5 D5 E5 G5 A5", 0.04, ring=0.7),
        Part(CELESTA, "C6+E6+G6", start=0.48, ring=0.9),
        loudness=-22,
    ),
    "star": sound(0.9, Part(GLOCKENSPIEL, "G5 C6", 0.08, ring=0.6), loudness=-25),
}

# Short, since the object's sound follows.
PLACES = {
    "bed": sound(
        0.45, Part(HARP, "C4 E4 G4 C5 E5", 0.035, ring=0.2), Part(KIT, "69", force=60), loudness=-27
    ),
    "clock": sound(
        0.6, Part(KIT, "76 77", 0.09), Part(BELLS, "G4", start=0.16, force=70, ring=0.3), loudness=-27
    ),
    "chest": sound(
        0.45, Part(KIT, "75 74", 0.05, ring=0.2), Part(BASSOON, "C3~G3", 0.2, 0.05, 60), loudness=-27
    ),
    "fireplace": sound(
        0.5, Part(BREATH, "C4~C5", 0.3, force=120), Part(KIT, "85 . 85 85 . 85", 0.04, force=45), loudness=-27
    ),
    "tripod": sound(0.45, Part(KALIMBA, "C4~G4 E4~C5 D4~A4", 0.085), loudness=-27),
}

OBJECTS = {
    "owl": sound(0.95, Part(OCARINA, "G4~A4~G4 - . G4~A4~G4~E4 - - - -", 0.085), loudness=-22),
    "hat": sound(0.85, Part(WHISTLE, "C5~C6~G5", 0.4), Part(XYLOPHONE, "C5+G5", start=0.44), loudness=-23),
    "book": sound(
        0.95,
        Part(KIT, "69 69 69 69 69", 0.06, force=62),
        Part(HARP, "A4 C5 E5 A5 G5 E5 C6", 0.06, 0.08, ring=0.3),
        loudness=-22,
    ),
    "elixir": sound(
        0.85,
        Part(BOTTLE, "C5~C6", 0.07, force=120),
        Part(MARIMBA, "G4~E5 C5~A5 A4~G5 E5~C6 D5~C6 G5~E6 C6~A6", 0.075, 0.1),
        loudness=-23,
    ),
    "charm": sound(
        1.1,
        Part(GLOCKENSPIEL, "E6 C6 G6 . E6", 0.1, ring=0.5),
        Part(KIT, "83", force=35, ring=0.4),
        loudness=-24,
    ),
}

CHARACTERS = {
    "toad": sound(0.6, Part(BASSOON, "C3~G3 . D3~C4", 0.13), Part(KIT, "73 . 74", 0.13, force=75)),
    "cat": sound(0.75, Part(VIOLIN, "E5~A5~G5~C5", 0.5, force=80), Part(OBOE, "E5~A5~G5~C5", 0.5, force=60)),
    "raven": sound(0.65, Part(MUTED_TRUMPET, "A4~E4 - . A4~D4 - -", 0.08, force=115)),
    "dragon": sound(0.95, Part(BASSOON, "G3~E4~C3", 0.4, force=115), Part(BREATH, "C5~C4", 0.45, 0.35, 127)),
    "mirror": sound(1.1, Part(VIBRAPHONE, "C5 G5 D6 G5 C6", 0.08, ring=0.5)),
    "witch": sound(
        1.0, Part(CLARINET, "E5 . D5 . C5", 0.06), Part(CELESTA, "G5 A5 C6 E6", 0.06, 0.3, ring=0.3)
    ),
    "giggle": sound(0.6, Part(OCARINA, "E5~G5 . G5~E5 . E5~D5 . D5~E5", 0.058)),
    "bow": sound(0.9, Part(PIZZICATO, "G4+D5 . . C4+E4+C5", 0.13), loudness=-26),
    "wave": sound(0.7, Part(FLUTE, "G5 - E5 - -", 0.1)),
    "clap": sound(0.95, Part(KIT, "39 39 39", 0.3, 0.05), loudness=-27),
    "laugh": sound(0.85, Part(CLARINET, "A5 . G5 . E5 . D5 . C5 . E5", 0.06)),
    "heart": sound(1.2, Part(HARP, "F4 A4 C5 E5", 0.08, ring=0.6), Part(CELESTA, "G5", start=0.36, ring=0.5)),
    "broom": sound(1.2, Part(KIT, "69 . 69", 0.1), Part(WHISTLE, "C5~G5~E5~C6~G5", 0.75, 0.3, 70)),
}

TOYS = {
    "chime": sound(1.0, Part(VIBRAPHONE, "E5 C5 G5", 0.14, ring=0.4)),
    "twinkle": sound(0.9, Part(CELESTA, "C6 G6 E6 C7", 0.06, ring=0.4)),
    "harp": sound(1.0, Part(HARP, "C4 E4 G4 C5 E5 G5", 0.05, ring=0.5)),
    "boing": sound(0.6, Part(VIBRAPHONE, "C4~C5~G4~C5~A4~C5", 0.45)),
    "squeak": sound(0.4, Part(PICCOLO, "C6~G6 . E6~A6", 0.08), loudness=-26),
    "chirp": sound(0.7, Part(BIRD, "C4", 0.5), loudness=-26),
    "drum": sound(0.4, Part(TOM, "C5", 0.3), Part(KIT, "63", force=70), loudness=-26),
    "toot": sound(0.55, Part(TRUMPET, "G4 . C5 - -", 0.075)),
    "whistle": sound(0.55, Part(WHISTLE, "C5~C6", 0.38)),
    "rattle": sound(0.5, Part(KIT, "70 70 70 70", 0.09), loudness=-28),
    "pop": sound(0.25, Part(MARIMBA, "C5~C6", 0.06), loudness=-27),
    "splash": sound(0.7, Part(KIT, "55", 0.4, force=50), Part(MARIMBA, "G4~G5 C5~C6", 0.09), loudness=-26),
    "whoosh": sound(0.55, Part(BREATH, "C4~C5", 0.4, force=120), loudness=-27),
    "music-box": sound(1.3, Part(MUSIC_BOX, "E5 G5 C6 G5 E6", 0.15, ring=0.4)),
}

# One note each, from which the page plays tunes of its own.
NOTES = {
    "celesta": sound(0.7, Part(CELESTA, "C5", 0.5)),
    "pluck": sound(0.7, Part(HARP, "C5", 0.5)),
    "pizzicato": sound(0.4, Part(PIZZICATO, "C5", 0.3), loudness=-26),
    "woodblock": sound(0.2, Part(WOODBLOCK, "C5"), loudness=-29),
    "xylophone": sound(0.35, Part(XYLOPHONE, "C5", 0.2), loudness=-26),
    "kalimba": sound(0.5, Part(KALIMBA, "C5", 0.35), loudness=-26),
    "flute": sound(0.35, Part(FLUTE, "C5", 0.2), loudness=-26),
    "trumpet": sound(0.35, Part(TRUMPET, "C5", 0.18), loudness=-26),
    "bell": sound(1.0, Part(BELLS, "C5", 0.8)),
}

EFFECTS = GAME | PLACES | OBJECTS | CHARACTERS | TOYS | NOTES


def bars(patterns: dict[str, str], chords: str) -> str:
    return " ".join(patterns[chord] for chord in chords.split())


# A slow waltz, in quavers. Its last bar is left to ring, so the loop has no seam.
WALTZ_CHORDS = "C Am F G  C Am Dm G  F G Em Am  F C G C  F G Em Am  Dm G end"
WALTZ = """
    E5 - G5 - C6 -   B5 - A5 - E5 -   F5 - A5 - C6 A5   G5 - - - . .
    E5 - G5 - C6 -   D6 - C6 - A5 -   F5 - E5 - D5 F5   D5 - - - . .
    A5 - - G5 F5 A5  G5 - D5 - . .    G5 - - F5 E5 G5   E5 - C5 - . .
    F5 - A5 - C6 -   E6 - C6 - G5 -   F5 - D5 - B4 -    C5 - - - . .
"""
WALTZ_CODA = """
    A4 - - - C5 -    B4 - - - D5 -    E5 - - - B4 -     C5 - - - . .
    F5 - E5 - D5 -   B4 - - - D5 -    C5 - - - - .
"""
RIPPLES = {
    "C": "C3 G3 E4 G4 E4 .",
    "Am": "A2 E3 C4 E4 C4 .",
    "F": "F3 A3 C4 F4 C4 .",
    "G": "G3 B3 D4 G4 D4 .",
    "Dm": "D3 A3 D4 F4 D4 .",
    "Em": "E3 B3 E4 G4 E4 .",
    "end": "C3 G3 E4 G4 C5 .",
}

# A stroll home.
STROLL_CHORDS = "C F C G  C F G end"
STROLL = """
    G4 . C5 . E5 D5 C5 .   A4 . C5 . F5 - - .   E5 . G5 . E5 D5 C5 E5   D5 - - . G4 - . .
    G4 . C5 . E5 D5 C5 .   F5 . A5 . F5 E5 D5 C5  B4 . D5 . G5 F5 E5 D5  C5 - - - . . . .
"""
STEPS = {
    "C": "C3 E4+G4 G3 E4+G4",
    "F": "F3 F4+A4 C4 F4+A4",
    "G": "G3 D4+G4 D3 B3+G4",
    "end": "C3 G3 C4+E4 .",
}

TUNES = {
    "home": sound(
        45,
        Part(CELESTA, WALTZ, 0.31, force=76, ring=0.5),
        Part(FLUTE, WALTZ_CODA, 0.31, 16 * 6 * 0.31, force=58),
        Part(HARP, bars(RIPPLES, WALTZ_CHORDS), 0.31, force=62, ring=0.6),
        loudness=-31,
    ),
    "end": sound(
        18.6,
        Part(MARIMBA, STROLL, 0.28, force=84),
        Part(CELESTA, STROLL, 0.28, force=56, ring=0.2),
        Part(PIZZICATO, bars(STEPS, STROLL_CHORDS), 0.56, force=56),
        loudness=-31,
    ),
}

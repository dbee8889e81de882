"""Play the score on FluidSynth, level it, and write assets/sound.

It needs Debian's fluidsynth, fluid-soundfont-gm and ffmpeg:

    uv run --with mido --with pyloudnorm --with matplotlib python -m scripts.sounds.make
"""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import mido
import numpy as np
import pyloudnorm
from matplotlib.figure import Figure
from numpy.typing import NDArray

from scripts.sounds.score import EFFECTS, KIT, TUNES, Part, Sound

ROOT = Path(__file__).parents[2]
SOUND = ROOT / "src/hocuslocus/assets/sound"
TIMES = ROOT / "src/hocuslocus/web/js/audio/effect-times.js"
SHEET = ROOT / "docs/images/sounds.webp"
SOUNDFONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"

RATE = 32_000
HIGHEST_PEAK = 10 ** (-4 / 20)
BEND_SEMITONES = 24
KIT_CHANNEL = 9
# Some decoders keep the encoder's lead-in, 35 ms here, so each effect is given this much more time.
SLACK_SECONDS = 0.05

Samples = NDArray[np.float32]


def pitch(name: str) -> int:
    return int(name) if name.isdigit() else "C D EF G A B".index(name[0]) + 12 * (int(name[1]) + 1)


def messages(part: Part, channel: int) -> Iterator[tuple[float, mido.Message]]:
    """A part's MIDI messages, each with its time in seconds."""

    def message(kind: str, **values: int) -> mido.Message:
        return mido.Message(kind, channel=channel, **values)

    yield 0, message("program_change", program=max(part.instrument, 0))
    for control, value in [(101, 0), (100, 0), (6, BEND_SEMITONES), (91, 36)]:  # The bend's range, and reverb
        yield 0, message("control_change", control=control, value=value)

    steps = part.notes.split()
    for index, step in enumerate(steps):
        if step in ".-":
            continue
        held = re.match(r"-*", "".join(steps[index + 1 :])).end()
        start, length = part.start + index * part.step, (1 + held) * part.step
        for voice in step.split("+"):
            path = [pitch(name) for name in voice.split("~")]
            for share in np.linspace(0, 0.98, 40 if len(path) > 1 else 1):
                bend = np.interp(share, np.linspace(0, 1, len(path)), path) - path[0]
                yield start + share * length, message("pitchwheel", pitch=round(8191 * bend / BEND_SEMITONES))
            yield start, message("note_on", note=path[0], velocity=part.force)
            yield start + 0.98 * length + part.ring, message("note_off", note=path[0])


def midi(sound: Sound) -> mido.MidiFile:
    """At the default tempo, with a tick for each millisecond."""
    timed = [(sound.seconds, mido.MetaMessage("marker"))]
    for channel, part in enumerate(sound.parts):
        timed += messages(part, KIT_CHANNEL if part.instrument == KIT else channel)
    track, last = mido.MidiTrack(), 0
    for seconds, message in sorted(timed, key=lambda pair: pair[0]):
        track.append(message.copy(time=round(1000 * seconds) - last))
        last = round(1000 * seconds)
    return mido.MidiFile(ticks_per_beat=500, tracks=[track])


def loudness(samples: Samples) -> float:
    return pyloudnorm.Meter(RATE).integrated_loudness(np.pad(samples, (0, RATE // 2)))


def perform(sound: Sound) -> Samples:
    """In mono, cut to its length with a fade, and levelled."""
    with tempfile.TemporaryDirectory() as folder:
        score, raw = Path(folder, "score.mid"), Path(folder, "sound.raw")
        midi(sound).save(score)
        options = ["-niq", "-C0", f"-r{RATE}", "-Traw", "-Ofloat", "-o", "synth.dynamic-sample-loading=1"]
        subprocess.run(["fluidsynth", *options, "-F", raw, SOUNDFONT, score], check=True, capture_output=True)
        samples = np.fromfile(raw, np.float32).reshape(-1, 2).mean(axis=1)[: round(sound.seconds * RATE)]
    fade = min(len(samples) // 4, RATE // 2)
    samples[-fade:] *= np.cos(np.linspace(0, np.pi / 2, fade)) ** 2
    return samples * min(10 ** ((sound.loudness - loudness(samples)) / 20), HIGHEST_PEAK / abs(samples).max())


def write(name: str, samples: Samples, kilobits: int) -> Samples:
    """Returns the file as it decodes, which is what a player hears."""
    path, raw = SOUND / f"{name}.mp3", ["-f", "f32le", "-ar", str(RATE), "-ac", "1"]
    ffmpeg = ["ffmpeg", "-loglevel", "error", "-y"]
    encode = [*ffmpeg, *raw, "-i", "-", "-b:a", f"{kilobits}k", "-bitexact", path]
    subprocess.run(encode, input=samples.astype(np.float32).tobytes(), check=True)
    return np.frombuffer(subprocess.check_output([*ffmpeg, "-i", path, *raw, "-"]), np.float32)


def draw(heard: dict[str, Samples], across: int = 8) -> None:
    """A spectrogram of each, with its loudness and its peak."""
    rows = -(-len(heard) // across)
    figure = Figure(figsize=(2 * across, 1.4 * rows), layout="constrained")
    hiss = np.random.default_rng(0).normal(0, 1e-7, 60 * RATE)  # Silence has no logarithm.
    for number, (name, samples) in enumerate(heard.items(), 1):
        axes = figure.add_subplot(rows, across, number)
        axes.specgram(
            samples + hiss[: len(samples)], NFFT=512, Fs=RATE, noverlap=384, vmin=-110, vmax=-40, cmap="magma"
        )
        peak = 20 * np.log10(abs(samples).max())
        axes.set_title(f"{name}: {loudness(samples):.0f} LUFS, {peak:.0f} dB", fontsize=9)
        axes.set_ylim(0, 6000)
        axes.tick_params(labelsize=6)
    figure.savefig(SHEET, dpi=100, pil_kwargs={"quality": 60})


def main() -> None:
    gap = np.zeros(round(2 * SLACK_SECONDS * RATE))
    pieces, times = [], {}
    for name, sound in EFFECTS.items():
        times[name] = round(sum(map(len, pieces)) / RATE, 2), round(sound.seconds + SLACK_SECONDS, 2)
        pieces += [perform(sound), gap]
    effects = write("effects", np.concatenate(pieces), 48)

    keys = {name: name if name.isidentifier() else f'"{name}"' for name in times}
    lines = "".join(f"  {keys[name]}: [{start:g}, {length:g}],\n" for name, (start, length) in times.items())
    TIMES.write_text(
        "// Where each effect starts in effects.mp3, and its length, in seconds. "
        "Written by scripts/sounds/make.py.\n\n"
        f"export const EFFECTS = {{\n{lines}}};\n",
        "utf-8",
    )
    heard = {name: effects[int(at * RATE) : int((at + long) * RATE)] for name, (at, long) in times.items()}
    draw(heard | {name: write(name, perform(tune), 40) for name, tune in TUNES.items()})


if __name__ == "__main__":
    main()

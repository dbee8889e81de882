"""Record the witch's English lines: those that are new or changed. docs/sound.md says how to run it.

Piper never reads a line the same way twice, so takes are made until Whisper hears one rightly.
"""

import io
import json
import re
import sys
from itertools import product
from pathlib import Path

import ctranslate2
import lameenc
import numpy as np
import onnxruntime
import pyloudnorm
from faster_whisper import WhisperModel, decode_audio
from faster_whisper.tokenizer import Tokenizer
from huggingface_hub import hf_hub_download
from num2words import num2words
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from harness.lines import VOICE, is_likely_length, lines, recordings

Samples = NDArray[np.float32]

PIPER = "en/en_GB/cori/high/en_GB-cori-high.onnx"
WHISPER = "openai/whisper-small"
RATE = 22050
KILOBITS = 32
LUFS = -18
PEAK = 0.8
# She reads to a child a little slowly, and more so after she has been misheard.
TAKES = [1.1, 1.1, 1.2, 1.2, 1.3, 1.3]
# Words that no listener could tell apart.
SAME_SOUND = {
    "ate": "eight",
    "blew": "blue",
    "for": "four",
    "mr": "mister",
    "read": "red",
    "role": "roll",
    "son": "sun",
    "to": "two",
    "toed": "toad",
    "too": "two",
    "towed": "toad",
    "which": "witch",
    "won": "one",
}


class Reader:
    def __init__(self) -> None:
        model, config = (hf_hub_download("rhasspy/piper-voices", PIPER + end) for end in ("", ".json"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        manner = PiperConfig.from_dict(json.loads(Path(config).read_bytes()))
        self.voice = PiperVoice(session=onnxruntime.InferenceSession(model, options), config=manner)

    def take(self, text: str, slowness: float) -> Samples:
        """With a breath between sentences."""
        breath = np.zeros(RATE // 5, np.float32)
        chunks = self.voice.synthesize(text, SynthesisConfig(length_scale=slowness))
        parts = [part for chunk in chunks for part in (trimmed(chunk.audio_float_array), breath)]
        return levelled(np.concatenate(parts[:-1]))


class Listener:
    """Hears one take at a time, and is told nothing of what to expect."""

    def __init__(self) -> None:
        folder = Path.home() / ".cache" / "hocus-locus" / "whisper-small-int8"
        if not folder.exists():
            converter = ctranslate2.converters.TransformersConverter(WHISPER, copy_files=["tokenizer.json"])
            converter.convert(str(folder), quantization="int8")
        self.whisper = WhisperModel(str(folder), compute_type="int8", cpu_threads=1)
        self.tokenizer = Tokenizer(self.whisper.hf_tokenizer, True, task="transcribe", language="en")

    def hear(self, mp3: bytes) -> str:
        samples = decode_audio(io.BytesIO(mp3))
        # Whisper's usual window is thirty seconds. A short one is several times quicker.
        seconds = max(8, len(samples) // 16000 + 3)
        window = np.pad(samples, (4000, seconds * 16000 - 4000 - len(samples)))
        heard = self.whisper.encode(self.whisper.feature_extractor(window)[:, : seconds * 100])
        prompt = [*self.tokenizer.sot_sequence, self.tokenizer.no_timestamps]
        (result,) = self.whisper.model.generate(
            heard, [prompt], beam_size=1, max_length=24 + 12 * len(samples) // 16000
        )
        return str(self.tokenizer.decode(result.sequences_ids[0])).strip()


def trimmed(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > 0.015 * np.abs(samples).max())
    cut = samples[max(loud[0] - RATE // 50, 0) : loud[-1] + RATE // 25].copy()
    fade = np.linspace(0, 1, RATE // 100, dtype=np.float32)
    cut[: len(fade)] *= fade
    cut[-len(fade) :] *= fade[::-1]
    return cut


def levelled(samples: Samples) -> Samples:
    # The meter needs 0.4 s, and a number may be shorter.
    loudness = pyloudnorm.Meter(RATE).integrated_loudness(np.resize(samples, max(len(samples), RATE)))
    return samples * np.float32(min(10 ** ((LUFS - loudness) / 20), PEAK / np.abs(samples).max()))


def encoded(samples: Samples) -> bytes:
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(KILOBITS)
    encoder.set_quality(2)
    return bytes(encoder.encode((samples * 32767).astype("<i2").tobytes()) + encoder.flush())


def milliseconds(mp3: bytes) -> int:
    return len(mp3) * 8 // KILOBITS


def sounds(text: str) -> str:
    """Its words, without spelling's choices: capitals, marks, spaces and figures."""
    spelt = re.sub(r"\d+", lambda figure: num2words(figure[0]), text.lower()).replace("which is", "witch's")
    return "".join(SAME_SOUND.get(word, word) for word in re.findall("[a-z]+", spelt))


def record(text: str, slowness: float, reader: Reader, listener: Listener) -> bytes | None:
    # She rushes a word or two.
    mp3 = encoded(reader.take(text, slowness * (1.15 if len(text) < 16 else 1)))
    heard = listener.hear(mp3)
    is_right = sounds(heard) == sounds(text) and is_likely_length(text, milliseconds(mp3))
    print(f"kept     {text}" if is_right else f"misheard {text} -> {heard}", flush=True)
    return mp3 if is_right else None


def save(wanted: list[str], takes: dict[str, bytes]) -> None:
    pack, rows = b"", []
    for text in filter(takes.__contains__, wanted):
        start, pack = len(pack), pack + takes[text]
        rows.append(f"  {json.dumps(text)}: {[start, len(pack), milliseconds(takes[text])]}")
    (VOICE / "en.mp3").write_bytes(pack)
    (VOICE / "en.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def main() -> None:
    wanted, takes = lines(), recordings()
    if missing := [text for text in wanted if text not in takes]:
        reader, listener = Reader(), Listener()
        for slowness, text in product(TAKES, missing):
            if text not in takes and (mp3 := record(text, slowness, reader, listener)):
                takes[text] = mp3
                save(wanted, takes)
    save(wanted, takes)
    if unheard := [text for text in wanted if text not in takes]:
        sys.exit("Whisper heard no take of these rightly. Run again, or reword them:\n" + "\n".join(unheard))


if __name__ == "__main__":
    main()

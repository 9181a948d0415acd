"""The pictures that the reader learns from: rendered scenes, and labelled photos."""

import io
import json
import pickle
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

SCENE_SIZE = 256
LARGEST_PHOTO = 1024
CORES = 2
# A label's box is loose, and goes round the whole of a turned die.
BOX_TO_SIDE = 1.3


@dataclass
class Die:
    """As TrueDie in host/vision/scenes/truth.ts. A photo's label gives only a face and a rough place."""

    face: int
    x: float
    y: float
    side: float
    lean: tuple[float, float] = (0, 0)
    cocked: float = 0
    seen: float = 1
    piled: bool = False

    def is_seen_from_low(self) -> bool:
        """Then only the picture's top tells its top face from a side, so it must not be shown upside down."""
        return self.lean[1] < -0.6 and self.cocked < 5


@dataclass
class Sample:
    jpeg: bytes
    dice: list[Die]
    is_photo: bool

    def picture(self) -> Image.Image:
        return Image.open(io.BytesIO(self.jpeg))


def compressed(picture: Image.Image, quality: int, subsampling: int) -> bytes:
    file = io.BytesIO()
    picture.convert("RGB").save(file, "JPEG", quality=quality, subsampling=subsampling)
    return file.getvalue()


def render_scenes(first: int, count: int) -> list[Sample]:
    chance = random.Random(first)
    script = Path(__file__).with_name("scenes.ts")
    command = ["npx", "tsx", str(script), str(first), str(count), str(SCENE_SIZE)]
    samples = []
    with subprocess.Popen(command, stdout=subprocess.PIPE) as renderer:
        for _ in range(count):
            dice = [Die(**die) for die in json.loads(renderer.stdout.readline())]
            picture = Image.frombytes("RGBA", (SCENE_SIZE, SCENE_SIZE), renderer.stdout.read(4 * SCENE_SIZE**2))
            jpeg = compressed(picture, chance.choice([45, 65, 80, 90, 95, 95]), chance.choice([0, 2]))
            samples.append(Sample(jpeg, dice, False))
    return samples


def scenes(count: int, work: Path) -> list[Sample]:
    """Kept in `work` by the thousand. Tests and benchmarks use negative seeds, which are never trained on."""

    def thousand(first: int) -> list[Sample]:
        kept = work / f"scenes-{first}.pickle"
        if not kept.exists():
            kept.write_bytes(pickle.dumps(render_scenes(first, 1000)))
            print(f"rendered scenes {first} to {first + 999}", flush=True)
        return pickle.loads(kept.read_bytes())

    with ThreadPoolExecutor(CORES) as pool:
        return [sample for some in pool.map(thousand, range(0, count, 1000)) for sample in some]


def photos(folder: Path) -> list[Sample]:
    samples = []
    for name, labels in json.loads((folder / "labels.json").read_text()).items():
        picture = ImageOps.exif_transpose(Image.open(folder / "photos" / name))
        picture.thumbnail((LARGEST_PHOTO, LARGEST_PHOTO))
        dice = []
        for label in labels:
            left, top, right, bottom = np.array(label["box"]) * (picture.size * 2)
            side = (right - left + bottom - top) / 2 / BOX_TO_SIDE
            dice.append(Die(label["face"], (left + right) / 2, (top + bottom) / 2, side))
        samples.append(Sample(compressed(picture, 97, 0), dice, True))
    return samples


def cut(picture: Image.Image, x: float, y: float, across: float, size: int, stretch: float = 1) -> np.ndarray:
    """The square round (x, y) at `size` pixels, black beyond the picture, as host/vision/resample.ts cuts it.

    What is in it comes out `stretch` times as wide, and as many times less high.
    """
    wide, high = across / stretch, across * stretch
    left, top = int(x - wide / 2) - 4, int(y - high / 2) - 4
    piece = picture.crop((left, top, left + int(wide) + 10, top + int(high) + 10))
    box = (x - wide / 2 - left, y - high / 2 - top, x + wide / 2 - left, y + high / 2 - top)
    return np.asarray(piece.resize((size, size), Image.BILINEAR, box))

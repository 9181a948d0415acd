"""The finder marks the middle of each top face, for dice from 6 to 40 pixels wide.

For each cell of 4 by 4 pixels it gives a score, the way to the middle in cells, and the logarithm of the side over 16.
"""

import math
import random

import numpy as np
import torch
from network import MOST_STRETCH, STRETCHED, Layer, Network, fit, recoloured
from PIL import Image
from samples import Die, Sample, cut
from torch import Tensor
from torch.nn import functional

LAYERS = [
    Layer(16, stride=2),
    Layer(32, stride=2),
    Layer(48, stride=2),
    Layer(48),
    Layer(64, stride=2),
    Layer(64),
    Layer(48, size=1, pad=0, joins=3),
    Layer(32, joins=1),
    Layer(16),
    Layer(4, size=1, pad=0),
]
CELL = 4
CROP = 128
# A picture takes long to unpack, so each gives a batch two crops.
SCENES_IN_BATCH, PHOTOS_IN_BATCH, CROPS_OF_EACH = 10, 2, 2
ROWS, COLUMNS = np.mgrid[: CROP // CELL, : CROP // CELL].astype(np.float32) + 0.5


def zoom_for(sample: Sample, picture: Image.Image) -> float:
    side = sample.dice[0].side if sample.dice else 20
    # From afar, a tray or the picture itself looks like a die whose pips are the dice.
    if random.random() < 0.1:
        return random.uniform(28, 72) / max(picture.size)
    if sample.is_photo:
        return min(1.3, random.uniform(9, 34) / side)
    # From close by, each pip looks like a die that shows a one.
    if side > 70 and random.random() < 0.2:
        return random.uniform(1, 2)
    if side > 36 and random.random() < 0.75:
        return max(0.36, random.uniform(14, 38) / side)
    return random.choice([1, 1, random.uniform(0.55, 1)]) if side > 12 else 1


def example(sample: Sample, picture: Image.Image) -> tuple[np.ndarray, np.ndarray]:
    """A crop, and for each cell: the score, the three measures, and how much the score and the measures count."""
    zoom = zoom_for(sample, picture)
    stretch = math.exp(random.uniform(-MOST_STRETCH, MOST_STRETCH)) if random.random() < STRETCHED else 1
    across = CROP / zoom
    x, y = (random.uniform(0, length) for length in picture.size)
    if sample.dice and random.random() < 0.7:
        die = random.choice(sample.dice)
        x, y = (place + random.uniform(-0.4, 0.4) * across for place in (die.x, die.y))
    x, y = (min(max(at, across / 2), length - across / 2) for at, length in zip((x, y), picture.size, strict=True))
    if across > 1.5 * picture.width:
        x, y = (random.uniform(length - across / 2, across / 2) for length in picture.size)
    pixels = cut(picture, x, y, across, CROP, stretch)

    is_low = any(die.is_seen_from_low() for die in sample.dice)
    mirror, flip, swap = (random.random() < share for share in (0.5, 0 if is_low else 0.5, 0 if is_low else 0.5))
    pixels = pixels[:: -1 if flip else 1, :: -1 if mirror else 1]
    target = np.zeros((6, *ROWS.shape), np.float32)
    target[4] = 1
    for die in sample.dice:
        right = (die.x - x) * zoom * stretch * (-1 if mirror else 1)
        down = (die.y - y) * zoom / stretch * (-1 if flip else 1)
        side = die.side * zoom
        if max(abs(right), abs(down)) > CROP / 2 + side or side > 64:
            continue
        is_inside = max(abs(right), abs(down)) < CROP / 2 - side / 6
        right, down = (down, right) if swap else (right, down)
        to_right, to_down = (right + CROP / 2) / CELL - COLUMNS, (down + CROP / 2) / CELL - ROWS
        squared = to_right**2 + to_down**2
        if not is_inside or die.seen < 0.4 or not 5.5 < side < 44:
            target[4][squared < (0.55 * side / CELL) ** 2 + 1] = 0
            continue
        score = np.exp(squared / (-2 * max(0.8, 0.19 * side / CELL) ** 2))
        near = (score > target[0]) & (score > 0.3)
        target[0] = np.maximum(target[0], score)
        target[1][near], target[2][near], target[3][near] = to_right[near], to_down[near], math.log(side / 16)
        target[5][near] = score[near]
    target[4][target[0] > 0.3] = 1
    return pixels.transpose(1, 0, 2) if swap else pixels, target


def train(network: Network, scenes: list[Sample], photos: list[Sample], steps: int) -> None:
    def next_loss() -> Tensor:
        drawn = random.choices(photos or scenes, k=PHOTOS_IN_BATCH) + random.choices(scenes, k=SCENES_IN_BATCH)
        batch = [example(*pair) for pair in [(sample, sample.picture()) for sample in drawn] * CROPS_OF_EACH]
        pixels, target = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
        output = network(recoloured(pixels / 255))
        surprise = functional.binary_cross_entropy_with_logits(output[:, 0], target[:, 0], reduction="none")
        scoring = (surprise * (output[:, 0].sigmoid() - target[:, 0]) ** 2 * target[:, 4]).sum() / (2 * len(batch))
        errors = (output[:, 1:] - target[:, 1:4]).abs() * torch.tensor([0.5, 0.5, 2])[:, None, None]
        return scoring + (errors.sum(1) * target[:, 5]).sum() / (target[:, 5].sum() + 1)

    network.bias.data[0].clamp_(max=-4)
    fit("finder", network, steps, next_loss)


@torch.no_grad()
def find(network: Network, picture: Image.Image, size: int, least_score: float) -> list[Die]:
    """What the finder takes for dice, best first, when the picture's longer side is `size` pixels."""
    across = max(picture.size)
    pixels = torch.tensor(cut(picture, across / 2, across / 2, across, size))[None].permute(0, 3, 1, 2)
    output = network(pixels / 255)[0]
    scores = output[:1].sigmoid()
    peaks = ((scores == functional.max_pool2d(scores, 3, 1, 1)) & (scores > least_score))[0]
    found = zip(output[:, peaks].T.tolist(), peaks.nonzero().tolist(), strict=True)
    scale = across / size
    return [
        Die(0, (column + 0.5 + right) * CELL * scale, (row + 0.5 + down) * CELL * scale, 16 * math.exp(side) * scale)
        for (_, right, down, side), (row, column) in sorted(found, reverse=True)
    ]

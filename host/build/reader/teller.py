"""The teller looks closely at one place that the finder has marked.

It gives scores for no die and for the six faces, the way to the top face's middle in sides, the logarithm of the
true side over the supposed one, and the face's lean.
"""

import math
import random
from dataclasses import replace

import numpy as np
import torch
from finder import find
from network import Layer, Network, fit, recoloured
from samples import Die, Sample, cut
from torch import Tensor
from torch.nn import functional

LAYERS = [
    Layer(16, stride=2),
    Layer(32),
    Layer(48, stride=2),
    Layer(48),
    Layer(80, stride=2),
    Layer(80),
    Layer(80, stride=2),
    Layer(96, pad=0),
    Layer(12, size=1, pad=0),
]
# Each is a number of pixels, and the number of a die's sides that they span. A patch has room to turn a crop in.
CROP, CROP_SPAN = 40, 1.65
PATCH, PATCH_SPAN = 68, 2.45
# How many of each kind a batch has, by whether it is from a photo and whether it is a die.
BATCH = {(False, True): 78, (False, False): 29, (True, True): 17, (True, False): 4}


def apart(place: Die, die: Die) -> float:
    return math.hypot(place.x - die.x, place.y - die.y) / die.side


def is_no_die(place: Die, dice: list[Die]) -> bool:
    return not any(
        0.5 < place.side / die.side < 2 and apart(place, die) < 0.5 + 0.4 * (die.cocked > 35) for die in dice
    )


def places_in(sample: Sample, finder: Network) -> list[Die]:
    """Its dice, and the finder's false alarms, which have the face 0."""
    picture = sample.picture()
    sizes = (640, 512, 416, 320, 208, 112, 64) if sample.is_photo else random.choice([(256,), (256,), (128, 64)])
    found = [find(finder, picture, size, 0.04 if sample.is_photo else 0.07) for size in sizes]
    alarms = [place for level in found for place in [one for one in level if is_no_die(one, sample.dice)][:3]]
    for die in random.sample(sample.dice, min(1, len(sample.dice))):
        angle, far = random.uniform(0, math.tau), random.uniform(0.55, 1.1) * die.side
        beside = Die(
            0, die.x + far * math.cos(angle), die.y + far * math.sin(angle), die.side * random.uniform(0.5, 1.3)
        )
        afar = Die(0, die.x + random.gauss(0, far), die.y + random.gauss(0, far), die.side * random.uniform(3, 10))
        alarms += [place for place in (beside, afar) if place.side < picture.width and is_no_die(place, sample.dice)]
    if not sample.is_photo:
        return alarms + [die for die in sample.dice if die.seen > 0.6 and random.uniform(5, 18) < die.side]
    # The finder places a die better than its label does.
    nearest = [min(found[1], key=lambda place, die=die: apart(place, die), default=die) for die in sample.dice]
    pairs = zip(nearest, sample.dice, strict=True)
    return alarms + [replace(place, face=die.face) if apart(place, die) < 0.4 else die for place, die in pairs]


def jostled(patches: Tensor, leans: Tensor, is_upright: Tensor) -> tuple[Tensor, Tensor]:
    """Crops that are turned, mirrored and a little out of place, and the five measures of each."""
    count = len(patches)
    angle = (torch.rand(count) - 0.5) * torch.where(is_upright, 0.5, math.tau)
    mirror = torch.randint(2, (count,)) * 2 - 1
    turn = torch.stack([angle.cos() * mirror, -angle.sin(), angle.sin() * mirror, angle.cos()], 1).view(-1, 2, 2)
    zoom = (torch.randn(count, 1).clamp(-2.5, 2.5) * 0.12).exp()
    stretch = (torch.randn(count, 1, 2) * 0.04).exp()
    shift = torch.randn(count, 2, 1).clamp(-2.5, 2.5) * 0.07
    placing = torch.cat([turn * stretch * zoom[:, None] * CROP_SPAN, 2 * shift], 2) / PATCH_SPAN
    grid = functional.affine_grid(placing, [count, 3, CROP, CROP], align_corners=False)
    crops = functional.grid_sample(patches.permute(0, 3, 1, 2).float(), grid, "bilinear", "border", False) / 255
    # Phones sharpen their pictures, and webcams blur them.
    soft = functional.pad(crops, (1, 1, 1, 1), "replicate")
    soft = (soft[..., :-2, 1:-1] + soft[..., 2:, 1:-1] + soft[..., 1:-1, :-2] + soft[..., 1:-1, 2:]) / 4
    crops = recoloured(crops.lerp(soft, torch.empty(count, 1, 1, 1).uniform_(-1.8, 0.7)).permute(0, 2, 3, 1))
    crops -= crops.mean((1, 2, 3), keepdim=True)
    spread = crops.square().mean((1, 2, 3), keepdim=True).sqrt()
    measures = [-(turn.mT @ shift)[..., 0] / zoom, -zoom.log(), (turn.mT @ leans[..., None])[..., 0]]
    return crops / (spread + 0.05), torch.cat(measures, 1)


def train(network: Network, finder: Network, samples: list[Sample], steps: int) -> None:
    places = [places_in(sample, finder) for sample in samples]
    dice = [die for some in places for die in some]
    patches = np.empty((len(dice), PATCH, PATCH, 3), np.uint8)
    free = iter(patches)
    for sample, some in zip(samples, places, strict=True):
        picture = sample.picture()
        for die in some:
            next(free)[:] = cut(picture, die.x, die.y, die.side * PATCH_SPAN, PATCH)
    is_photo = torch.tensor([sample.is_photo for sample, some in zip(samples, places, strict=True) for _ in some])
    faces = torch.tensor([die.face for die in dice])
    leans = torch.tensor([die.lean for die in dice], dtype=torch.float32)
    is_upright = torch.tensor(
        [die.lean[1] < -0.6 and die.cocked < 5 if die.face else random.random() < 0.7 for die in dice]
    )
    is_legible = torch.tensor([die.side > 15 for die in dice])
    kinds = {kind: ((is_photo == kind[0]) & ((faces > 0) == kind[1])).nonzero()[:, 0] for kind in BATCH}
    print("patches by (is a photo, is a die):", {kind: len(members) for kind, members in kinds.items()}, flush=True)
    # What it got wrong last time comes round again sooner.
    trouble = torch.ones(len(dice))

    def next_loss() -> Tensor:
        drawn = [
            (members[torch.randint(len(members), (BATCH[kind] * 8,))], kind)
            for kind, members in kinds.items()
            if len(members)
        ]
        batch = torch.cat([some[torch.multinomial(trouble[some], BATCH[kind])] for some, kind in drawn])
        crops, measures = jostled(torch.from_numpy(patches)[batch], leans[batch], is_upright[batch])
        output = network(crops)[:, :, 0, 0]
        surprise = functional.cross_entropy(output[:, :7], faces[batch], reduction="none")
        trouble[batch] = 0.2 + surprise.detach().clamp(max=0.8) * is_legible[batch]
        is_measured = (faces[batch] > 0) & ~is_photo[batch]
        return surprise.mean() + 2 * (output[:, 7:] - measures)[is_measured].abs().mean()

    fit(network, steps, next_loss)

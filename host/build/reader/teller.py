"""The teller looks closely at one place that the finder has marked.

It gives scores for no die and for the six faces, the way to the top face's middle in sides, the logarithm of the
true side over the supposed one, the face's lean, and a score for lying on top of other dice.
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
    Layer(32),
    Layer(48, stride=2),
    Layer(48),
    Layer(80, stride=2),
    Layer(80),
    Layer(80, stride=2),
    Layer(96, pad=0),
    Layer(13, size=1, pad=0),
]
# Each is a number of pixels, and the number of a die's sides that they span. A patch has room to turn a crop in.
CROP, CROP_SPAN = 48, 1.85
PATCH, PATCH_SPAN = 80, 2.75
# How many of each kind a batch has, by whether it is from a photo and whether it is a die.
BATCH = {(False, True): 78, (False, False): 24, (True, True): 20, (True, False): 6}


def evened(crops: Tensor) -> Tensor:
    crops = crops - crops.mean((1, 2, 3), keepdim=True)
    return crops / (crops.square().mean((1, 2, 3), keepdim=True).sqrt() + 0.05)


@torch.no_grad()
def tell(network: Network, picture: Image.Image, places: list[Die]) -> Tensor:
    crops = np.stack([cut(picture, place.x, place.y, place.side * CROP_SPAN, CROP) for place in places])
    return network(evened(torch.from_numpy(crops).permute(0, 3, 1, 2) / 255))[:, :, 0, 0]


def jostled(patches: Tensor, leans: Tensor, is_upright: Tensor) -> tuple[Tensor, Tensor]:
    """Crops that are turned, mirrored and a little out of place, and the five measures of each."""
    count = len(patches)
    angle = (torch.rand(count) - 0.5) * torch.where(is_upright, 0.5, math.tau)
    mirror = torch.randint(2, (count,)) * 2 - 1
    turn = torch.stack([angle.cos() * mirror, -angle.sin(), angle.sin() * mirror, angle.cos()], 1).view(-1, 2, 2)
    zoom = (torch.randn(count, 1).clamp(-2.5, 2.5) * 0.12).exp()
    squeeze = torch.empty(count, 1, 1).uniform_(-MOST_STRETCH, MOST_STRETCH) * (torch.rand(count, 1, 1) < STRETCHED)
    stretch = (torch.randn(count, 1, 2) * 0.03 + squeeze * torch.tensor([1, -1])).exp()
    shift = torch.randn(count, 2, 1).clamp(-2.5, 2.5) * 0.07
    placing = torch.cat([turn * stretch * zoom[:, None] * CROP_SPAN, 2 * shift], 2) / PATCH_SPAN
    grid = functional.affine_grid(placing, [count, 3, CROP, CROP], align_corners=False)
    crops = functional.grid_sample(patches.permute(0, 3, 1, 2).float(), grid, "bilinear", "border", False) / 255
    # Phones sharpen their pictures, and webcams blur them.
    soft = functional.pad(crops, (1, 1, 1, 1), "replicate")
    soft = (soft[..., :-2, 1:-1] + soft[..., 2:, 1:-1] + soft[..., 1:-1, :-2] + soft[..., 1:-1, 2:]) / 4
    crops = recoloured(crops.lerp(soft, torch.empty(count, 1, 1, 1).uniform_(-1.8, 0.7)).permute(0, 2, 3, 1))
    measures = [-(turn.mT @ shift)[..., 0] / zoom / stretch[:, 0], -zoom.log(), (turn.mT @ leans[..., None])[..., 0]]
    return evened(crops), torch.cat(measures, 1)


def train(network: Network, samples: list[Sample], places: list[list[Die]], steps: int) -> None:
    """Each sample has its places to learn from. One with the face 0 is no die."""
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
    piled = torch.tensor([float(die.piled) for die in dice])
    is_upright = torch.tensor([die.is_seen_from_low() if die.face else random.random() < 0.7 for die in dice])
    is_legible = torch.tensor([die.side > 15 and die.seen > 0.6 for die in dice])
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
        piling = functional.binary_cross_entropy_with_logits(output[:, 12], piled[batch], reduction="none")
        surprise = surprise + piling * (faces[batch] > 0)
        trouble[batch] = 0.2 + surprise.detach().clamp(max=0.8) * is_legible[batch]
        is_measured = (faces[batch] > 0) & ~is_photo[batch]
        return surprise.mean() + 2 * (output[:, 7:12] - measures)[is_measured].abs().mean()

    fit("teller", network, steps, next_loss)

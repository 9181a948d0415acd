"""What one round's networks work out for the next: where a photo's dice are exactly, and what else passes for one."""

import math
import random
from dataclasses import replace

from finder import find
from network import Network
from samples import Die, Sample
from teller import tell

# How much a label's own box is trusted, beside the finder's marks in the order of their scores.
BOX_TRUST, NEXT_TRUST = 0.2, 0.7


def apart(place: Die, die: Die) -> float:
    return math.hypot(place.x - die.x, place.y - die.y) / die.side


def placed(photo: Sample, finder: Network, teller: Network) -> Sample:
    """A label's box goes round the whole die. Its top face is the mark in the box that best shows the label's face."""
    picture = photo.picture()
    found = [find(finder, picture, size, 0.15) for size in (640, 320, 160)]

    def top_of(label: Die) -> Die:
        near = [[one for one in some if apart(one, label) < 0.55 < one.side / label.side < 1.4] for some in found]
        trusted = [(one, NEXT_TRUST**rank) for some in near for rank, one in enumerate(some)] + [(label, BOX_TRUST)]
        outputs = tell(teller, picture, [one for one, _ in trusted])
        chances = outputs[:, :7].softmax(1)[:, label.face].tolist()
        best = max(range(len(trusted)), key=lambda n: trusted[n][1] * (chances[n] + 0.02))
        place, (right, down, growth, *lean) = trusted[best][0], outputs[best, 7:12].tolist()
        x, y = place.x + right * place.side, place.y + down * place.side
        is_cut_off = min(x, y, picture.width - x, picture.height - y) < 0.5 * label.side
        return Die(label.face, x, y, place.side * math.exp(growth), tuple(lean), seen=0 if is_cut_off else 1)

    return replace(photo, dice=[top_of(label) for label in photo.dice])


def is_no_die(place: Die, dice: list[Die]) -> bool:
    return not any(
        0.5 < place.side / die.side < 2 and apart(place, die) < 0.5 + 0.4 * (die.cocked > 35) for die in dice
    )


def near_misses(die: Die) -> list[Die]:
    """A place beside it, a piece of it, and a view from afar."""
    angle, far = random.uniform(0, math.tau), random.uniform(0.55, 1.1) * die.side
    return [
        Die(0, die.x + far * math.cos(angle), die.y + far * math.sin(angle), die.side * random.uniform(0.5, 1.3)),
        Die(0, random.gauss(die.x, far / 3), random.gauss(die.y, far / 3), die.side * random.uniform(0.2, 0.45)),
        Die(0, random.gauss(die.x, far), random.gauss(die.y, far), die.side * random.uniform(3, 10)),
    ]


def to_learn_from(sample: Sample, finder: Network | None) -> list[Die]:
    """Its dice that are in sight, and places with the face 0: the finder's false alarms, and near misses."""
    picture = sample.picture()
    sizes = (768, 640, 512, 416, 320, 208, 112, 64) if sample.is_photo else random.choice([(256,), (256,), (128, 64)])
    found = [find(finder, picture, size, 0.04 if sample.is_photo else 0.07) for size in sizes] if finder else []
    alarms = [place for level in found for place in [one for one in level if is_no_die(one, sample.dice)][:3]]
    misses = near_misses(random.choice(sample.dice)) if sample.dice else []
    alarms += [place for place in misses if 12 < place.side < picture.width and is_no_die(place, sample.dice)]
    least = 18 if sample.is_photo else random.uniform(5, 18)
    return alarms + [die for die in sample.dice if die.seen > 0.4 and die.side > least]

"""`npm run reader:train`: makes the dice reader's weights again, on one core. See docs/dice-reader.md."""

import argparse
import json
import math
import random
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import finder
import samples
import teller
import torch
from network import Network

WEIGHTS = Path(__file__).parents[2] / "vision" / "weights.json"


# The steps of the finder and then of the teller. In each round the teller learns from the finder's latest false alarms.
ROUNDS = [(500, 6000), (8000, 5000), (4500, 4000)]


def advance(network: Network, kept: Path, train: Callable[[], None]) -> None:
    torch.manual_seed(sum(kept.name.encode()))
    random.seed(kept.name)
    if kept.exists():
        network.load_state_dict(torch.load(kept))
    else:
        train()
        torch.save(network.state_dict(), kept)
    network.eval()


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run reader:train --", description="Trains the dice reader.")
    parser.add_argument("--photos", type=Path, help="a folder that holds labels.json, photos/ and their LICENSE")
    parser.add_argument("--work", type=Path, help="a folder to keep finished stages in, and to resume from")
    parser.add_argument("--scenes", type=int, default=14000, help="how many to render, in whole thousands")
    parser.add_argument("--effort", type=float, default=1, help="multiplies the number of steps")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="where to write the weights")
    options = parser.parse_args()
    for name in ("labels.json", "photos", "LICENSE") if options.photos else ():
        if not (options.photos / name).exists():
            parser.error(f"{options.photos} has no {name}")
    torch.set_num_threads(1)
    photos = samples.photos(options.photos) if options.photos else []
    notice = (options.photos / "LICENSE").read_text().strip() if options.photos else ""

    with tempfile.TemporaryDirectory() as scratch:
        work = options.work or Path(scratch)
        work.mkdir(parents=True, exist_ok=True)
        scenes = samples.scenes(options.scenes, work)
        torch.manual_seed(0)
        finding, telling = Network(finder.LAYERS), Network(teller.LAYERS)
        for number, steps in enumerate(ROUNDS, 1):
            finds, tells = (math.ceil(each * options.effort) for each in steps)
            advance(finding, work / f"finder-{number}.pt", partial(finder.train, finding, scenes, photos, finds))
            advance(
                telling, work / f"teller-{number}.pt", partial(teller.train, telling, finding, scenes + photos, tells)
            )
    weights = {"version": 1, "notice": notice, "finder": finding.exported(), "teller": telling.exported()}
    options.out.write_text(json.dumps(weights, separators=(",", ":")) + "\n")
    print(f"wrote {options.out}")


if __name__ == "__main__":
    main()

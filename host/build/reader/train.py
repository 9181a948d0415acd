"""`npm run reader:train`: makes the dice reader's weights again, on two cores. See docs/dice-reader.md."""

import argparse
import json
import math
import random
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import finder
import places
import samples
import teller
import torch
from network import Network

WEIGHTS = Path(__file__).parents[2] / "vision" / "weights.json"
LAYERS = {"finder": finder.LAYERS, "teller": teller.LAYERS}
# The steps of each network, round by round. The first has no photos, because it takes networks to place their dice.
STEPS = {"finder": (3500, 15000, 22000), "teller": (2500, 13000, 29000)}
ROUNDS = 3


def after(number: int, name: str, work: Path) -> Network:
    network = Network(LAYERS[name])
    if number:
        network.load_state_dict(torch.load(work / f"{name}-{number}.pt"))
    return network.eval()


def train_round(options: argparse.Namespace, work: Path, number: int, name: str) -> None:
    kept = work / f"{name}-{number}.pt"
    if kept.exists():
        return
    torch.set_num_threads(1)
    torch.manual_seed(sum(kept.name.encode()))
    random.seed(kept.name)
    networks = {each: after(number - 1, each, work) for each in LAYERS}
    scenes = samples.scenes(options.scenes, work)
    folders = options.photos if number > 1 else []
    photos = [places.placed(photo, **networks) for folder in folders for photo in samples.photos(folder)]
    steps = math.ceil(STEPS[name][number - 1] * options.effort)
    if name == "finder":
        finder.train(networks[name], scenes, photos, steps)
    else:
        chosen = [places.to_learn_from(one, networks["finder"] if number > 1 else None) for one in scenes + photos]
        teller.train(networks[name], scenes + photos, chosen, steps)
    torch.save(networks[name].state_dict(), kept)


def asked() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="npm run reader:train --", description="Trains the dice reader.")
    photos = "a folder that holds labels.json, photos/ and their LICENSE; it may be given several times"
    parser.add_argument("--photos", type=Path, action="append", default=[], help=photos)
    parser.add_argument("--work", type=Path, help="a folder to keep finished stages in, and to resume from")
    parser.add_argument("--scenes", type=int, default=24000, help="how many to render, in whole thousands")
    parser.add_argument("--effort", type=float, default=1, help="multiplies the number of steps")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="where to write the weights")
    options = parser.parse_args()
    for folder in options.photos:
        for name in ("labels.json", "photos", "LICENSE"):
            if not (folder / name).exists():
                parser.error(f"{folder} has no {name}")
    return options


def main() -> None:
    options = asked()
    notice = "\n\n".join((folder / "LICENSE").read_text().strip() for folder in options.photos)
    with tempfile.TemporaryDirectory() as scratch:
        work = options.work or Path(scratch)
        work.mkdir(parents=True, exist_ok=True)
        samples.scenes(options.scenes, work)
        for number in range(1, ROUNDS + 1):
            with ProcessPoolExecutor(samples.CORES) as pool:
                list(pool.map(partial(train_round, options, work, number), LAYERS))
        weights = {"version": 2, "notice": notice} | {name: after(ROUNDS, name, work).exported() for name in LAYERS}
    options.out.write_text(json.dumps(weights, separators=(",", ":")) + "\n")
    print(f"wrote {options.out}")


if __name__ == "__main__":
    main()

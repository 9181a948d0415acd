"""`npm run reader:train`: makes the dice reader's weights again, on one core. See docs/dice-reader.md."""

import argparse
import json
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

import finder
import samples
import teller
import torch
from network import Layer, Network

WEIGHTS = Path(__file__).parents[2] / "vision" / "weights.json"


def trained(layers: list[Layer], kept: Path, train: Callable[[Network], None]) -> Network:
    torch.manual_seed(1)
    random.seed(1)
    network = Network(layers)
    if kept.exists():
        network.load_state_dict(torch.load(kept))
    else:
        train(network)
        torch.save(network.state_dict(), kept)
    return network.eval()


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run reader:train --", description="Trains the dice reader.")
    parser.add_argument("--photos", type=Path, help="a folder that holds labels.json, photos/ and their LICENSE")
    parser.add_argument("--work", type=Path, help="a folder to keep finished stages in, and to resume from")
    parser.add_argument("--scenes", type=int, default=14000)
    parser.add_argument("--finder-steps", type=int, default=12000)
    parser.add_argument("--teller-steps", type=int, default=16000)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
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
        finding = trained(
            finder.LAYERS,
            work / f"finder-{options.finder_steps}.pt",
            lambda network: finder.train(network, scenes, photos, options.finder_steps),
        )
        telling = trained(
            teller.LAYERS,
            work / f"teller-{options.teller_steps}.pt",
            lambda network: teller.train(network, finding, scenes + photos, options.teller_steps),
        )
    weights = {"version": 1, "notice": notice, "finder": finding.exported(), "teller": telling.exported()}
    options.out.write_text(json.dumps(weights, separators=(",", ":")) + "\n")
    print(f"wrote {options.out}")


if __name__ == "__main__":
    main()

"""Time and size of each kind of picture: `python -m tests.benchmarks.pictures [FOLDER]`.

With a folder, the pictures are saved there to be looked at.
"""

import sys
from pathlib import Path
from statistics import median, quantiles
from time import process_time

from bots.pictures.png import draw
from tests.bots.pictures.scenes import SCENES

REPEATS = 50


def milliseconds(scene):
    start = process_time()
    draw(scene)
    return 1000 * (process_time() - start)


def main():
    print(f"{'ms of processor time':26}{'first':>7}{'median':>8}{'95th':>7}{'kB':>7}")
    for name, scene in SCENES.items():
        first, *later = [milliseconds(scene) for _ in range(1 + REPEATS)]
        slow, png = quantiles(later, n=20)[-1], draw(scene)
        print(f"{name:26}{first:7.1f}{median(later):8.1f}{slow:7.1f}{len(png) / 1000:7.1f}")
        if len(sys.argv) > 1:
            Path(sys.argv[1], f"{name}.png").write_bytes(png)


if __name__ == "__main__":
    main()

"""How long `tilewright --help` takes, as a multiple of importing typer alone."""

import subprocess
import sys
from statistics import median
from time import perf_counter

ROUNDS = 15


def seconds(*arguments):
    began = perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return perf_counter() - began


def main():
    rounds = [(seconds("-c", "import typer"), seconds("-m", "tilewright", "--help")) for _ in range(ROUNDS)]
    bare, ours = map(median, zip(*rounds, strict=True))
    print(f"--help: {ours * 1000:.0f} ms, {ours / bare:.2f} times importing typer")


if __name__ == "__main__":
    main()

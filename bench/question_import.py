"""Times `quizkeep questions import` on growing sheets, on a stack that it starts and then deletes."""

import argparse
import json
import resource
import subprocess
import tempfile
import time
from pathlib import Path

from bench.load import servers
from tests.support.stack import QUIZKEEP


def measure(stack, file, size):
    rows = (
        f"Which of these is the name of thing {n} of {size}?,Alder {n},Birch,Cedar,Damson,B\n"
        for n in range(size)
    )
    file.write_text("Question,A,B,C,D,Answer\n" + "".join(rows))
    start = time.perf_counter()
    command = [*QUIZKEEP, "questions", "import", file, "--language", "en", "--json"]
    added = json.loads(subprocess.check_output(command, env=stack.environment))["added"]
    seconds = time.perf_counter() - start
    assert added == size
    # The largest of the commands so far, which is this one if sizes ascend. Linux counts it in KiB.
    peak_mib = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10
    print(f"{size:8,} questions  {seconds:5.1f} s  the command's peak memory {peak_mib} MiB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[10_000, 100_000])
    sizes = sorted(set(parser.parse_args().sizes))
    with tempfile.TemporaryDirectory() as folder, servers.temporary_stack() as stack:
        for size in sizes:
            measure(stack, Path(folder) / "questions.csv", size)


if __name__ == "__main__":
    main()

"""What a player sees of the packaged maps agrees with what the rules are told."""

import math
import re
from itertools import combinations, pairwise

import pytest

from quizkeep.game.rulebook import load_maps

each_map = pytest.mark.parametrize("board", load_maps().values(), ids=lambda board: board.id)


def outline(land):
    """Points along a path of the commands that the packaged maps use, as complex numbers."""
    points, control = [], 0
    for command, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", land.path):
        values = [int(number) for number in re.findall(r"-?\d+", numbers)]
        steps = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if command == "M":
            points += steps
            continue
        for step in steps[-1:] if command == "q" else steps:
            start = points[-1]
            control = {"l": start + step / 2, "q": start + steps[0], "t": 2 * start - control}[command]
            points += [
                (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * (start + step)
                for t in (0.25, 0.5, 0.75, 1)
            ]
    return points


@each_map
def test_neighbours_share_a_visible_border_and_other_lands_lie_well_apart(board):
    outlines = {land.id: outline(land) for land in board.lands}
    for one, other in combinations(board.lands, 2):
        ours, theirs = outlines[one.id], set(outlines[other.id])
        if other.id in one.neighbours:
            assert sum(abs(a - b) for a, b in pairwise(ours) if {a, b} <= theirs) > 30, (one.id, other.id)
        else:
            assert min(abs(a - b) for a in ours for b in theirs) > 25, (one.id, other.id)


@each_map
def test_a_label_lies_inside_its_land_with_room_for_a_castle(board):
    for land in board.lands:
        around = [point - complex(land.label_x, land.label_y) for point in outline(land)]
        turns = sum(math.atan2((b / a).imag, (b / a).real) for a, b in pairwise(around)) / math.tau

        assert abs(turns) == pytest.approx(1), land.id
        assert min(map(abs, around)) > 34, land.id

"""Joins regions into lands: those that the user names, those too small to play on, and any beyond the number."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from random import Random

import shapely

from quizkeep.failure import Failure
from quizkeep.game.rules import LAND_COUNTS
from quizkeep.map_import.regions import Note, Region, find, listed

SMALLEST_AREA = 2500
"""A land below this size is hidden by its own price, and is hard to tap on a phone."""
# If small regions cover more of the map than this, they are not just a few cities.
_MOST_SMALL_SHARE = 0.15


def merged_by_name(
    regions: Sequence[Region], merges: Sequence[str], languages: Iterable[str]
) -> list[Region]:
    """Join the regions of each merge, such as "North=Vas+Zala", and all regions that have the same name."""
    heads: dict[str, Region] = {}
    for merge in merges:
        new_name, _, members = (text.strip() for text in merge.rpartition("="))
        names = [find(name, regions, "--merge") for name in members.split("+")]
        if twice := heads.keys() & names:
            raise Failure(f"--merge names {listed(sorted(twice))} twice. A region can be in only one land.")
        head = next(each for each in regions if each.name == (new_name if new_name in names else names[0]))
        if new_name and new_name not in names:
            head = head._replace(name=new_name, names=dict.fromkeys(languages, new_name))
        heads |= dict.fromkeys(names, head._replace(is_kept=True))
    groups = defaultdict(list)
    for region in sorted(regions, key=lambda region: region.name not in heads):
        head = heads.get(region.name, region)
        groups[head.name].append(head._replace(shape=region.shape))
    return [_joined(group[0], group) for group in groups.values()]


def _joined(head: Region, members: Sequence[Region]) -> Region:
    return head._replace(shape=shapely.union_all([member.shape for member in members]))


def without_small_regions(regions: Sequence[Region], note: Note) -> list[Region]:
    """Give each city or islet that is too small to play on to the region with which it has the longest border."""
    small = [each for each in regions if each.shape.area < SMALLEST_AREA and not each.is_kept]
    if sum(each.shape.area for each in small) > _MOST_SMALL_SHARE * sum(each.shape.area for each in regions):
        return list(regions)
    groups = _Groups(regions)
    for group in groups.smallest_first():
        # A land inside another also takes the room for that one's label.
        least_area = 2 * SMALLEST_AREA if groups.lies_inside_another(group) else SMALLEST_AREA
        if groups.areas[group] < least_area and len(groups.areas) > LAND_COUNTS[0]:
            groups.merge(group, lambda border, _: border)
    return groups.lands(note, "Too small to play on, so merged (--keep prevents this)")


def merged_down_to(count: int, regions: Sequence[Region], attempt: int, note: Note) -> list[Region]:
    """Merge the smallest region into a neighbour until `count` are left. Each attempt after 0 chooses differently.

    A long border and a small neighbour are preferred, which makes the lands round and alike in size.
    """
    groups, rng = _Groups(regions), Random(attempt)
    spread = 1 if attempt else 0
    while len(groups.areas) > count:
        if not (mergeable := groups.smallest_first()):
            raise Failure(f"--keep and --merge name {len(groups.areas)} lands, and --lands allows {count}.")
        groups.merge(mergeable[0], lambda border, area: border / area * rng.lognormvariate(0, spread))
    return groups.lands(note, "Merged")


class _Groups:
    """Regions that are being merged. A group has the index of the region that the others were merged into."""

    def __init__(self, regions: Sequence[Region]) -> None:
        self._regions = regions
        self._members = {index: [region] for index, region in enumerate(regions)}
        self.areas = {index: region.shape.area for index, region in enumerate(regions)}
        self._borders: dict[int, Counter[int]] = {index: Counter() for index in self.areas}
        edges = shapely.boundary([region.shape for region in regions])
        for one, other in shapely.STRtree(edges).query(edges, "intersects").T.tolist():
            if one < other and (length := edges[one].intersection(edges[other]).length):
                self._borders[one][other] = self._borders[other][one] = length

    def smallest_first(self) -> list[int]:
        """Return the groups that may be merged into another."""
        mergeable = (index for index in self.areas if not self._regions[index].is_kept)
        return sorted(mergeable, key=self.areas.__getitem__)

    def lies_inside_another(self, group: int) -> bool:
        return bool(max(self._borders[group].values(), default=0) > 0.95 * self._regions[group].shape.length)

    def merge(self, group: int, merit: Callable[[float, float], float]) -> None:
        """Merge a group into the neighbour of most `merit(border, area)`, or into the nearest group if it has none."""
        borders, members, area = self._borders.pop(group), self._members.pop(group), self.areas.pop(group)
        if borders:
            into = max(borders, key=lambda other: merit(borders[other], self.areas[other]))
        else:
            shape = self._regions[group].parts()[0].convex_hull
            into = min(
                self.areas, key=lambda other: min(shape.distance(each.shape) for each in self._members[other])
            )
        self._members[into] += members
        self.areas[into] += area
        for other, length in borders.items():
            del self._borders[other][group]
            if other != into:
                self._borders[into][other] = self._borders[other][into] = self._borders[into][other] + length

    def lands(self, note: Note, heading: str) -> list[Region]:
        """Return a land for each group, named after its kept region, or else its largest."""
        lands, lines = [], []
        for members in self._members.values():
            head = max(members, key=lambda each: (each.is_kept, bool(each.names), each.shape.area))
            lands.append(_joined(head, members))
            if others := [each.name for each in members if each is not head]:
                lines.append(f"\n  {head.name} takes in {listed(others, 8)}")
        if lines:
            note(f"{heading}:{''.join(sorted(lines))}")
        return lands

"""Gauges for the bank's size and for how much of it players have not seen. They tell editors when to add questions."""

from collections.abc import Sequence

from quizkeep.runtime.db.database import Database
from quizkeep.runtime.telemetry.metrics import Gauges

# This reads only the shelves and what a few players have seen, so the bank's size does not matter.
_UNSEEN = """
    SELECT kind, sum(size) - coalesce(sum(seen.count), 0) FROM shelves LEFT JOIN (
        SELECT shelf_id, count(DISTINCT question_id) FROM seen JOIN questions USING (question_id)
        WHERE player_id = ANY($2) GROUP BY shelf_id
    ) seen USING (shelf_id)
    WHERE $1 = ANY(languages) GROUP BY kind
"""


class BankGauges:
    """Measures only the latest table of each language, because counting for every player would be too slow."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest_table: dict[str, Sequence[str]] = {}

    def note_draw(self, languages: Sequence[str], player_ids: Sequence[str]) -> None:
        self._latest_table.update(dict.fromkeys(languages, player_ids))

    def report_to(self, gauges: Gauges) -> None:
        gauges.add(
            "quizkeep_questions_unseen",
            "Questions that nobody has seen at the latest table to be dealt a deck in that language.",
            self.unseen,
            ["language", "kind"],
        )
        gauges.query(
            "quizkeep_questions_in_play",
            "The size of the bank.",
            "SELECT language, kind, sum(size) FROM shelves, unnest(languages) AS language GROUP BY 1, 2",
            ["language", "kind"],
        )

    async def unseen(self) -> list[tuple[str, str, int]]:
        return [
            (language, kind, int(count))
            for language, player_ids in list(self._latest_table.items())
            for kind, count in await self._database.fetch(_UNSEEN, language, player_ids)
        ]

"""Checks final ties and the standings."""

from itertools import pairwise

from quizkeep.api.game.v1.event_pb2 import Finished, Phase
from quizkeep.api.game.v1.prompt_pb2 import Stake
from quizkeep.api.game.v1.result_pb2 import Emblem, Feats, SeatStatus
from quizkeep.game.simulator.referee.event_reader import EventReader, Parser
from quizkeep.game.simulator.referee.violation import require, require_equal

_GROUPS = [SeatStatus.SEAT_STATUS_LEFT, SeatStatus.SEAT_STATUS_ELIMINATED, SeatStatus.SEAT_STATUS_PLAYING]


class Ending:
    def __init__(self, reader: EventReader) -> None:
        self._reader = reader
        self.went_out: dict[int, tuple[int, float]] = {}
        self._tie_rank = dict.fromkeys(reader.facts.seats, 0)
        self._emblems: dict[int, int] = {}

    def settle_ties(self) -> Parser[None]:
        reader = self._reader
        yield from reader.peek()
        if self._tied():
            yield from reader.phase(Phase.PHASE_FINAL_TIE)
        while (yield from reader.peek()) and (tied := self._tied()):
            ranking = yield from reader.ranking(Stake.STAKE_FINAL_TIE, tied)
            ranking = [seat for seat in ranking if seat in reader.facts.playing]
            if reader.facts.campaign and len(ranking) == 3:
                reader.board.tie_points[ranking[0]], reader.board.tie_points[ranking[1]] = 20, 10
                self._emblems = {ranking[0]: Emblem.EMBLEM_STAR, ranking[2]: Emblem.EMBLEM_SKULL}
            elif ranking:
                self._tie_rank[ranking[0]] = len(ranking)

    def _tied(self) -> list[int]:
        scores = self._reader.board.scores()
        rank_keys = {seat: (scores[seat], self._tie_rank[seat]) for seat in self._reader.facts.playing}
        return [seat for seat, rank_key in rank_keys.items() if list(rank_keys.values()).count(rank_key) > 1]

    def check(self, finished: Finished) -> None:
        facts, standings = self._reader.facts, finished.standings
        scores = self._reader.board.scores()
        require_equal(sorted(each.seat for each in standings), list(facts.seats), "every seat has a standing")
        require_equal([each.place - 1 for each in standings], list(facts.seats), "places are distinct")
        require_equal(finished.reached_war, facts.phase >= Phase.PHASE_WAR, "the result says if war began")
        require_equal(finished.seed, facts.setup.seed, "the seed is shown at the end")
        rank_keys = []
        for standing in standings:
            seat, feats = standing.seat, self._reader.feats[standing.seat]
            require_equal(standing.score, scores[seat], "the final score is the board's")
            require_equal(
                standing.status, facts.status[seat], "what happened to a seat first fixes its group"
            )
            require_equal(
                standing.player_id, facts.setup.seats[seat].player_id, "a standing names its player"
            )
            require_equal(standing.emblem, self._emblems.get(seat, 0), "emblems come of a three-way tie")
            require_equal(standing.right_answers, feats["right_answers"], "right answers are counted")
            for feat in Feats.DESCRIPTOR.fields_by_name:
                require_equal(getattr(standing.feats, feat), feats[feat], f"{feat} is counted")
            group = _GROUPS.index(standing.status)
            rank_keys.append((group, self.went_out.get(seat, (0, 0)), scores[seat], self._tie_rank[seat]))
        ordered = all(above >= below for above, below in pairwise(rank_keys))
        require(ordered, f"places go by group, time of going out, score and tie-break, but found {rank_keys}")

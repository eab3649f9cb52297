"""Times DrawDeck from a bank of a million questions, on a stack that it starts and then deletes."""

import argparse
import asyncio
import os
import time

from bench.load import servers
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN, MODE_SHORT, Mode
from quizkeep.api.questions.v1.decks_pb2 import DeckNeeds, DrawDeckRequest
from quizkeep.api.questions.v1.decks_pb2_grpc import DeckServiceStub
from quizkeep.game import rulebook, rules
from tests.support.stack import new_id

PLAYERS = 30
# Copies of the starter bank under new ids, which keep its sizes, categories, templates and languages.
COPY = """
    WITH copies AS MATERIALIZED (
        SELECT gen_random_uuid() AS copy_id, q.*, content
        FROM generate_series(1, $1::int), questions q JOIN versions USING (question_id, version) LIMIT $2
    ), written AS (
        INSERT INTO versions (question_id, version, content, why) SELECT copy_id, 1, content, '' FROM copies
    )
    INSERT INTO questions (
        question_id, version, counted_from, from_starter, kind, languages, category, difficulty, template, folded_words
    )
    SELECT copy_id, 1, 1, false, kind, languages, category, difficulty, template, folded_words FROM copies
"""
MARK_SEEN = "INSERT INTO seen SELECT $1, question_id, 1, now() FROM questions ORDER BY random() LIMIT $2"


async def fill(admin, questions, seen):
    await admin.execute("SET search_path TO questions")
    starter = await admin.fetchval("SELECT count(*) FROM questions")
    await admin.execute(COPY, questions // starter, max(0, questions - starter))
    player_ids = [new_id() for _ in range(PLAYERS)]
    await admin.executemany(MARK_SEEN, [(player_id, seen) for player_id in player_ids])
    await admin.execute("VACUUM ANALYZE questions, versions, seen, shelves")
    await admin.execute("CHECKPOINT")
    print(await admin.fetchval("SELECT version()"))
    print(
        f"{await admin.fetchval('SELECT count(*) FROM questions'):,} questions; each player has seen {seen:,}"
    )
    return player_ids


async def cpu_s(stack):
    """Return the CPU time that the questions service and its PostgreSQL sessions have used."""
    async with stack.database() as admin:
        sessions = await admin.fetch(
            "SELECT 'postgres', pid FROM pg_stat_activity WHERE application_name LIKE 'quizkeep-questions %'"
        )
    return servers.cpu_s([("service", stack.process("questions").pid), *sessions])


async def time_draws(stack, stub, mode, player_ids, draws):
    choice, numeric = rules.deck_size(mode, rulebook.load_settings())
    needs = DeckNeeds(languages=["en", "ro", "ru"], choice=choice, numeric=numeric)
    ms, before = [], await cpu_s(stack)
    for number in range(draws):
        table = [player_ids[(3 * number + seat) % PLAYERS] for seat in range(3)]
        start = time.perf_counter()
        deck = (await stub.DrawDeck(DrawDeckRequest(needs=needs, player_ids=table))).deck
        ms.append((time.perf_counter() - start) * 1000)
        assert len({card.question_id for card in [*deck.choice, *deck.numeric]}) == choice + numeric
    used_s = await cpu_s(stack) - before
    service, postgres = (used_s[name] * 1000 / draws for name in ("service", "postgres"))
    print(
        f"{Mode.Name(mode):14}{choice + numeric} cards  {servers.summary(ms)}"
        f"  CPU {service:.1f} ms in the service, {postgres:.1f} in PostgreSQL  load {os.getloadavg()[0]:.1f}"
    )


async def measure(stack, options):
    async with stack.database() as admin:
        player_ids = await fill(admin, options.questions, options.seen)
    async with stack.inner_channel("questions") as channel:
        for mode in (MODE_SHORT, MODE_CAMPAIGN):
            await time_draws(stack, DeckServiceStub(channel), mode, player_ids, options.draws)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=1_000_000)
    parser.add_argument("--seen", type=int, default=10_000, help="how many questions each player has seen")
    parser.add_argument("--draws", type=int, default=500, help="how many decks to draw for each mode")
    options = parser.parse_args()
    with servers.temporary_stack() as stack:
        asyncio.run(measure(stack, options))


if __name__ == "__main__":
    main()

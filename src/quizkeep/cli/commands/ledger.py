"""`quizkeep ledger`: checks that every balance equals the sum of its ledger entries."""

import grpc
import typer

from quizkeep.api.progression.v1.staff_pb2 import CheckLedgerRequest, CheckLedgerResponse
from quizkeep.api.progression.v1.staff_pb2_grpc import LedgerServiceStub
from quizkeep.cli.output import AsJson, print_json, print_table
from quizkeep.cli.paging import pages
from quizkeep.cli.target import DEFAULT_DIR, Dir, Target, Token, Url
from quizkeep.failure import Failure

app = typer.Typer(help="Check the ledger of lives, experience, coins and ratings.", no_args_is_help=True)


@app.command()
def check(as_json: AsJson = False, folder: Dir = DEFAULT_DIR, url: Url = "", token: Token = "") -> None:
    """Check that balances equal their ledgers, lives fit the stock and nothing was paid twice. Safe while live."""
    report = Target(folder, url, token).as_staff(_check_all)
    if as_json:
        found = [{"player_id": each.player_id, "problem": each.problem} for each in report.discrepancies]
        print_json({"players": report.players, "entries": report.entries, "discrepancies": found})
    elif report.discrepancies:
        print_table(("Player", "Problem"), [(each.player_id, each.problem) for each in report.discrepancies])
    else:
        print(f"The ledger adds up. Players: {report.players:,}. Entries: {report.entries:,}.")
    if report.discrepancies:
        raise Failure(f"The ledger does not add up. Discrepancies: {len(report.discrepancies):,}.")


async def _check_all(channel: grpc.aio.Channel) -> CheckLedgerResponse:
    report = CheckLedgerResponse()
    async for page in pages(LedgerServiceStub(channel).CheckLedger, CheckLedgerRequest(page_size=200)):
        report.players += page.players
        report.entries += page.entries
        report.discrepancies.extend(page.discrepancies)
    return report

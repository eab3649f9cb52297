"""`quizkeep keys`: lists and rotates the keys that sign access tokens."""

from itertools import pairwise
from typing import Annotated

import typer

from quizkeep.cli.output import format_time, print_table
from quizkeep.cli.target import DEFAULT_DIR, Dir, SecretsDir, open_keyring
from quizkeep.failure import Failure
from quizkeep.ops.deployment.secrets import Secrets
from quizkeep.runtime.auth import tokens
from quizkeep.runtime.clock import now_ms

app = typer.Typer(help="Rotate the keys that sign access tokens.", no_args_is_help=True)


# A new key may take a while to reach a deployment, and the old one signs until it does.
_GRACE_PERIOD_MS = 4 * tokens.LIFETIME_MS


@app.command()
def rotate(
    leaked: Annotated[
        bool, typer.Option("--leaked", help="Remove every older key now. Clients must refresh their tokens.")
    ] = False,
    secrets_dir: SecretsDir = None,
    folder: Dir = DEFAULT_DIR,
) -> None:
    """Add a key that signs from now on, and remove those replaced over an hour ago. Nobody is signed out."""
    keyring = open_keyring(secrets_dir, folder)
    try:
        print(f"Key {keyring.add_key()} signs from now on.")
        # A key's id is the time at which it was made.
        for key_id, successor in pairwise(sorted(keyring.public_keys())):
            if leaked or int(successor) < now_ms() - _GRACE_PERIOD_MS:
                keyring.remove_key(key_id)
                print(f"Key {key_id} is removed.")
        Secrets(keyring.folder).share_keys()
    except OSError as error:
        raise Failure(f"Cannot write to {keyring.folder} ({error.strerror}).") from None


@app.command("list")
def list_keys(secrets_dir: SecretsDir = None, folder: Dir = DEFAULT_DIR) -> None:
    """List the keys."""
    keyring = open_keyring(secrets_dir, folder)
    signing_id, _ = keyring.signing_key()
    rows = [
        (key_id, format_time(int(key_id)), "signs" if key_id == signing_id else "verifies")
        for key_id in sorted(keyring.public_keys())
    ]
    print_table(("Key", "Made", "Use"), rows)

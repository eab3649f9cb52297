"""`quizkeep keys`."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from quizkeep.cli.output import format_time, print_table
from quizkeep.cli.target import DEFAULT_DIR, Dir
from quizkeep.failure import Failure
from quizkeep.ops.deployment.secrets import Secrets
from quizkeep.ops.stack.folder import Folder
from quizkeep.runtime.auth import tokens
from quizkeep.runtime.auth.keyring import Keyring
from quizkeep.runtime.clock import now_ms

app = typer.Typer(help="Rotate the keys that sign access tokens.", no_args_is_help=True)

SecretsDir = Annotated[
    Path | None,
    typer.Option(envvar="QUIZKEEP_SECRETS_DIR", help="A deployment's secrets, instead of the local stack's."),
]

# A new key may take a while to reach a deployment, and the old one signs until it does.
_KEPT_MS = 4 * tokens.LIFETIME_MS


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
            if leaked or int(successor) < now_ms() - _KEPT_MS:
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
        (
            key_id,
            format_time(int(key_id)),
            "signs" if key_id == signing_id else "verifies",
        )
        for key_id in sorted(keyring.public_keys())
    ]
    print_table(("Key", "Made", "Use"), rows)


def open_keyring(secrets_dir: Path | None, folder: Path) -> Keyring:
    keyring = Keyring(secrets_dir) if secrets_dir else Folder(folder).keyring
    try:
        keyring.signing_key()
    except (OSError, ValueError):
        raise Failure(
            f"{keyring.folder} holds no token key that you can read: check --secrets-dir or --dir."
        ) from None
    return keyring

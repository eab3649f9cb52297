"""The secrets folder: the keys that sign tokens, and the secret by which services know each other.

    service-secret
    token-<id>.key    private: only the accounts service and the local command line need these
    token-<id>.pub    public

The key with the greatest id signs. Every public key verifies, so adding a key signs nobody out.
"""

import os
import secrets
import time
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey


def write_secret(path: Path, content: str) -> None:
    """Write a file that only its owner can read, whole or not at all."""
    draft = path.with_name(f".{path.name}.draft")
    with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


class Keyring:
    """Reads and generates the files of a secrets folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def fill(self) -> None:
        """Generate whatever is missing."""
        self.secret("service-secret")
        if not any(self.folder.glob("token-*.key")):
            self.add_key()

    def secret(self, name: str) -> str:
        """Return the random secret of this name, and generate it on first use."""
        path = self.folder / name
        if not path.exists():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_secret(path, secrets.token_hex(24))
        return path.read_text().strip()

    def service_secret(self) -> str:
        return (self.folder / "service-secret").read_text().strip()

    def add_key(self) -> str:
        key_id, key = str(time.time_ns() // 1_000_000), Ed25519PrivateKey.generate()
        pem = serialization.Encoding.PEM
        public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
        private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        # The public half first, so that no token exists which a service cannot verify.
        write_secret(self.folder / f"token-{key_id}.pub", public.decode())
        write_secret(self.folder / f"token-{key_id}.key", private.decode())
        return key_id

    def remove_key(self, key_id: str) -> None:
        for half in ("key", "pub"):
            (self.folder / f"token-{key_id}.{half}").unlink(missing_ok=True)

    def signing_key(self) -> tuple[str, str]:
        """Return the newest key's id, and the key as PEM."""
        path = max(self.folder.glob("token-*.key"))
        return path.stem.removeprefix("token-"), path.read_text()

    def public_key_ids(self) -> set[str]:
        """Return the public keys' ids. It opens no file, so it is cheap enough to call for every bad token."""
        return {path.stem.removeprefix("token-") for path in self.folder.glob("token-*.pub")}

    def public_keys(self) -> dict[str, str]:
        return {key_id: (self.folder / f"token-{key_id}.pub").read_text() for key_id in self.public_key_ids()}

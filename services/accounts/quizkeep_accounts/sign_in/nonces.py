"""Nonces that make an ID token useless to whoever finds it.

A provider returns the token to a page in its address, which the browser may keep in its list of visited pages. So the
provider is given only a digest, and the token is accepted only together with the secret behind that digest.
"""

import hashlib
import secrets

_DIGEST_MARK = "secret-sha256."


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def claim_for(secret: str) -> str:
    return _DIGEST_MARK + hashlib.sha256(secret.encode()).hexdigest()


def matches(claim: object, given: str) -> bool:
    """Check a token's claim. An app may give no nonce, because Google's iOS SDK adds one that the app cannot read."""
    if isinstance(claim, str) and claim.startswith(_DIGEST_MARK):
        return claim == claim_for(given)
    return given in ("", claim)

"""Checks the ID tokens of OpenID Connect providers, such as Google and Apple."""

import asyncio
import math
import time
from typing import NamedTuple

import httpx
import jwt
import structlog
from pydantic import BaseModel, Field

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.refusals import Refused

log = structlog.get_logger()

_ALGORITHMS = ["RS256", "ES256", "EdDSA"]
_KEYS_KEPT_S = 3600
# Tokens that name unknown keys must not turn into a flood of requests to the provider.
_MIN_FETCH_GAP_S = 2
_CLOCK_SKEW_S = 60
_MAX_SUBJECT_LENGTH = 255
_MAX_TOKEN_LENGTH = 16_000


class ProviderSettings(BaseModel):
    issuer: str = Field(pattern=r"^(https://|http://(127\.0\.0\.1|localhost)(:\d+)?(/|$))")
    client_ids: list[str] = Field(min_length=1)


class Identity(NamedTuple):
    provider: str
    subject: str


class IdentityProviders:
    """Verifies ID tokens against the providers that the operator has set up."""

    def __init__(self, settings: dict[str, ProviderSettings]) -> None:
        self._providers = {name: _Provider(provider) for name, provider in settings.items()}

    async def verify(self, provider: str, id_token: str, nonce: str) -> Identity:
        if provider not in self._providers:
            known = ", ".join(sorted(self._providers)) or "none"
            raise Refused(
                reasons.REASON_UNKNOWN_PROVIDER, f"That identity provider is not set up. Known: {known}."
            )
        try:
            return Identity(provider, await self._providers[provider].subject_of(id_token, nonce))
        except jwt.PyJWTError as error:
            raise Refused(
                reasons.REASON_IDENTITY_INVALID, f"The ID token was not accepted: {error}."
            ) from None


class _Provider:
    """One provider and its signing keys. Old keys stay in use while the provider is down, so they never just expire."""

    def __init__(self, settings: ProviderSettings) -> None:
        self._settings = settings
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetched_at = self._tried_at = -math.inf
        self._fetching = asyncio.Lock()

    async def subject_of(self, id_token: str, nonce: str) -> str:
        if len(id_token) > _MAX_TOKEN_LENGTH:
            raise jwt.InvalidTokenError("it is too long")
        issuer = self._settings.issuer
        claims = jwt.decode(
            id_token,
            await self._key(jwt.get_unverified_header(id_token).get("kid")),
            algorithms=_ALGORITHMS,
            audience=self._settings.client_ids,
            # Google names itself both with and without the scheme.
            issuer=[issuer, issuer.removeprefix("https://")],
            leeway=_CLOCK_SKEW_S,
            options={"require": ["exp", "iat", "sub"]},
        )
        if claims.get("nonce", "") != nonce:
            raise jwt.InvalidTokenError("its nonce is not the one given")
        subject: str = claims["sub"]
        if not 0 < len(subject) <= _MAX_SUBJECT_LENGTH or not subject.isprintable():
            raise jwt.InvalidTokenError("its subject is malformed")
        return subject

    async def _key(self, key_id: str | None) -> jwt.PyJWK:
        if key_id not in self._keys or time.monotonic() - self._fetched_at > _KEYS_KEPT_S:
            async with self._fetching:
                if time.monotonic() - self._tried_at > _MIN_FETCH_GAP_S:
                    await self._fetch_keys()
        if key_id in self._keys:
            return self._keys[key_id]
        if self._fetched_at < self._tried_at:
            raise Refused(reasons.REASON_TRY_AGAIN, "The identity provider cannot be reached just now.")
        raise jwt.InvalidTokenError("its key is not one of the provider's")

    async def _fetch_keys(self) -> None:
        """Fetch the provider's keys. A failure is logged, and changes no key."""
        discovery_url = f"{self._settings.issuer.rstrip('/')}/.well-known/openid-configuration"
        try:
            # A provider on this machine is never behind the operator's proxy.
            async with httpx.AsyncClient(timeout=4, trust_env=discovery_url.startswith("https")) as http:
                discovery = (await http.get(discovery_url)).raise_for_status().json()
                published = (await http.get(discovery["jwks_uri"])).raise_for_status().json()
            self._keys = {key.key_id: key for key in jwt.PyJWKSet(published["keys"]).keys}
            self._fetched_at = self._tried_at = time.monotonic()
        except (httpx.HTTPError, jwt.PyJWTError, KeyError, TypeError, ValueError) as error:
            self._tried_at = time.monotonic()
            log.warning("identity provider unreachable", issuer=self._settings.issuer, error=repr(error))

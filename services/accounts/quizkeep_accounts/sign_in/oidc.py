"""Sends browsers to OpenID Connect providers, such as Google and Apple, and checks the providers' ID tokens."""

import asyncio
import math
import re
import time
from typing import Any, Literal, NamedTuple, Self
from urllib.parse import quote, urlencode

import httpx
import jwt
import structlog
from pydantic import BaseModel, Field, model_validator

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.refusals import Refused
from quizkeep_accounts.sign_in import nonces

log = structlog.get_logger()

_ALGORITHMS = ["RS256", "ES256", "EdDSA"]
_KEYS_KEPT_S = 3600
# Tokens that name unknown keys must not turn into a flood of requests to the provider.
_MIN_FETCH_GAP_S = 2
_CLOCK_SKEW_S = 60
_MAX_SUBJECT_LENGTH = 255
_MAX_TOKEN_LENGTH = 16_000
_SECURE_URL = r"^(https://|http://(127\.0\.0\.1|localhost)(:\d+)?(/|$))"

_KIND_OF_ISSUER = {"https://accounts.google.com": "google", "https://appleid.apple.com": "apple"}
_PARAMETERS_OF_KIND = {
    # Google's manual asks for a scope besides `openid`. Without `prompt`, a player could not choose another account.
    "google": {"response_type": "id_token", "scope": "openid profile", "prompt": "select_account"},
    # Apple gives no ID token without a code, and answers in the fragment only if no scope is requested.
    "apple": {"response_type": "code id_token"},
    "other": {"response_type": "id_token", "scope": "openid"},
}


class ProviderSettings(BaseModel):
    issuer: str = Field(pattern=_SECURE_URL)
    client_ids: list[str] = Field(min_length=1)
    web_client_id: str = ""
    """With it, the browser game shows a button for this provider."""
    label: str = ""
    kind: Literal["google", "apple", "other"] = "other"

    @model_validator(mode="before")
    @classmethod
    def _takes_its_kind_from_its_issuer(cls, given: Any) -> Any:
        if isinstance(given, dict) and (kind := _KIND_OF_ISSUER.get(str(given.get("issuer")))):
            return {"kind": kind} | given
        return given

    @model_validator(mode="after")
    def _accepts_its_web_client(self) -> Self:
        if self.web_client_id and self.web_client_id not in self.client_ids:
            raise ValueError("web_client_id must be one of client_ids")
        return self


class Redirect(NamedTuple):
    """Where a browser signs in, and what it must keep until it is back."""

    url: str
    state: str
    nonce: str


class Identity(NamedTuple):
    provider: str
    subject: str


class IdentityProviders:
    """Verifies ID tokens against the providers that the operator has set up."""

    def __init__(self, settings: dict[str, ProviderSettings]) -> None:
        self._providers = {name: _Provider(provider) for name, provider in settings.items()}

    async def redirect(self, provider: str, redirect_uri: str) -> Redirect:
        return await self._named(provider).redirect(redirect_uri)

    async def verify(self, provider: str, id_token: str, nonce: str) -> Identity:
        try:
            return Identity(provider, await self._named(provider).subject_of(id_token, nonce))
        except jwt.PyJWTError as error:
            raise Refused(
                reasons.REASON_IDENTITY_INVALID, f"The ID token was not accepted: {error}."
            ) from None

    def _named(self, provider: str) -> "_Provider":
        if provider not in self._providers:
            known = ", ".join(sorted(self._providers)) or "none"
            raise Refused(
                reasons.REASON_UNKNOWN_PROVIDER, f"That identity provider is not set up. Known: {known}."
            )
        return self._providers[provider]


class _Provider:
    """One provider and its signing keys. Old keys stay in use while the provider is down, so they never just expire."""

    def __init__(self, settings: ProviderSettings) -> None:
        self._settings = settings
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetched_at = self._tried_at = -math.inf
        self._fetching = asyncio.Lock()
        self._authorization_endpoint = ""

    async def redirect(self, redirect_uri: str) -> Redirect:
        if not self._settings.web_client_id:
            raise Refused(reasons.REASON_UNKNOWN_PROVIDER, "That identity provider has no web_client_id.")
        await self._refresh(is_needed=not self._authorization_endpoint)
        endpoint = self._authorization_endpoint
        if not endpoint:
            raise _unreachable()
        state, nonce = nonces.new_secret(), nonces.new_secret()
        parameters = _PARAMETERS_OF_KIND[self._settings.kind] | {
            "client_id": self._settings.web_client_id,
            "redirect_uri": redirect_uri,
            "response_mode": "fragment",
            "state": state,
            "nonce": nonces.claim_for(nonce),
        }
        # Apple wants a space written as %20.
        query = urlencode(parameters, quote_via=quote)
        return Redirect(f"{endpoint}{'&' if '?' in endpoint else '?'}{query}", state, nonce)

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
        if not nonces.matches(claims.get("nonce"), nonce):
            raise jwt.InvalidTokenError("its nonce is not the one given")
        subject: str = claims["sub"]
        if not 0 < len(subject) <= _MAX_SUBJECT_LENGTH or not subject.isprintable():
            raise jwt.InvalidTokenError("its subject is malformed")
        return subject

    async def _key(self, key_id: str | None) -> jwt.PyJWK:
        await self._refresh(is_needed=key_id not in self._keys)
        if key_id in self._keys:
            return self._keys[key_id]
        if self._fetched_at < self._tried_at:
            raise _unreachable()
        raise jwt.InvalidTokenError("its key is not one of the provider's")

    async def _refresh(self, is_needed: bool) -> None:
        if is_needed or time.monotonic() - self._fetched_at > _KEYS_KEPT_S:
            async with self._fetching:
                if time.monotonic() - self._tried_at > _MIN_FETCH_GAP_S:
                    await self._fetch()

    async def _fetch(self) -> None:
        """Fetch the provider's keys and the address of its sign-in page. A failure is logged, and changes no key."""
        discovery_url = f"{self._settings.issuer.rstrip('/')}/.well-known/openid-configuration"
        try:
            # A provider on this machine is never behind the operator's proxy.
            async with httpx.AsyncClient(timeout=4, trust_env=discovery_url.startswith("https")) as http:
                discovery = (await http.get(discovery_url)).raise_for_status().json()
                published = (await http.get(discovery["jwks_uri"])).raise_for_status().json()
            self._keys = {key.key_id: key for key in jwt.PyJWKSet(published["keys"]).keys}
            self._fetched_at = self._tried_at = time.monotonic()
            if self._settings.web_client_id:
                self._authorization_endpoint = _checked_endpoint(discovery["authorization_endpoint"])
        except (httpx.HTTPError, jwt.PyJWTError, KeyError, TypeError, ValueError) as error:
            self._tried_at = time.monotonic()
            log.warning("identity provider unreachable", issuer=self._settings.issuer, error=repr(error))


def _checked_endpoint(url: str) -> str:
    if not re.match(_SECURE_URL, url):
        raise ValueError("its authorization_endpoint is not an https:// address")
    return url


def _unreachable() -> Refused:
    return Refused(reasons.REASON_TRY_AGAIN, "The identity provider cannot be reached just now.")

"""The gateway's rate limits: the rate of each address, and how much may reach the match service at once."""

from typing import NamedTuple

from quizkeep.gateway.extensions import Json, typed
from quizkeep.runtime.auth.rate_limit import BURST_S
from quizkeep.runtime.settings import RateSettings

BY_ADDRESS = {"actions": [{"masked_remote_address": {"v6_prefix_mask_len": 64}}]}
"""An IPv6 subscriber's /64 is one address."""
BY_TOKEN = {"actions": [{"request_headers": {"header_name": "authorization", "descriptor_key": "token"}}]}
"""The token is not verified here. Whoever forges, respells or renews tokens is still held by their address."""

_REMEMBERED_ADDRESSES = 100_000
# A peak's bucket is full again in a fraction of a second, so only the latest callers matter.
_REMEMBERED_PEAKS = 1000
_MOST_TOKENS = 2**32 - 1


class Peak(NamedTuple):
    """The most that reaches the match service from one token or address, through all of Envoy's threads together."""

    at_once: int
    per_s: float

    @classmethod
    def of(cls, calls_per_s: float) -> "Peak":
        """Return the peak for a rate. A low rate has that of the default one, which a client needs to play."""
        return cls(at_once=max(20, round(calls_per_s * 0.4)), per_s=max(100, calls_per_s * 2))


def address_limits(settings: RateSettings) -> list[Json]:
    """Return the HTTP filter, if any, that counts every request against its address."""
    if not (per_s := settings.calls_per_address_per_s):
        return []
    buckets = {"masked_remote_address": _bucket(per_s * BURST_S, per_s)}
    return [
        _filter("address", buckets, max_dynamic_descriptors=_REMEMBERED_ADDRESSES, rate_limits=[BY_ADDRESS])
    ]


def peaks(settings: RateSettings) -> list[Json]:
    """Return the HTTP filter, if any, that cuts bursts on the routes whose `rate_limits` ask for it."""
    rates = {
        "token": settings.calls_per_player_per_s,
        "masked_remote_address": settings.calls_per_address_per_s,
    }
    buckets = {key: _bucket(*Peak.of(per_s)) for key, per_s in rates.items() if per_s}
    return [_filter("peak", buckets, max_dynamic_descriptors=_REMEMBERED_PEAKS)] if buckets else []


def _bucket(size: int, per_s: float) -> Json:
    return {
        "max_tokens": min(size, _MOST_TOKENS),
        "tokens_per_fill": min(round(per_s), _MOST_TOKENS),
        "fill_interval": "1s",
    }


def _filter(name: str, buckets: dict[str, Json], **fields: object) -> Json:
    always = {"default_value": {"numerator": 100}}
    limit = typed(
        "filters.http.local_ratelimit.v3.LocalRateLimit",
        stat_prefix=name,
        filter_enabled=always,
        filter_enforced=always,
        # A key with no value stands for one bucket for each value.
        descriptors=[{"entries": [{"key": key}], "token_bucket": bucket} for key, bucket in buckets.items()],
        token_bucket=_bucket(
            _MOST_TOKENS, _MOST_TOKENS
        ),  # Shared by the requests that have none of the keys.
        always_consume_default_token_bucket=False,
        **fields,
    )
    return {"name": name, "typed_config": limit}

"""Finds the addresses at which this machine, and others on its network, reach the gateway."""

import ipaddress
from collections.abc import Iterable

import ifaddr

ALL_INTERFACES = ("0.0.0.0", "::")

# Bridges of containers and virtual machines, and tunnels: a phone on the same Wi-Fi reaches none of them.
_VIRTUAL = ("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "tailscale", "tap", "tun", "utun", "vbox", "veth",
            "virbr", "vmnet", "wg", "zt")  # fmt: skip


def url(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://{f'[{host}]' if ':' in host else host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def local_host(host: str) -> str:
    """Return the address at which this machine reaches a listener on `host`. A listener on `::` takes no IPv4."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def shared_host(host: str) -> str:
    """Return the address at which other machines reach a listener on `host`, or the local one if they cannot."""
    if host not in ALL_INTERFACES:
        return host
    interfaces = [
        (adapter.name, ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv6 == (host == "::")
    ]
    return pick_lan_address(interfaces) or local_host(host)


def pick_lan_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Given pairs of interface name and address, return the address most likely to be on the local network."""
    ranked = [
        (name.startswith(_VIRTUAL), not address.is_private, str(address))
        for name, text in interfaces
        if not (address := ipaddress.ip_address(text)).is_loopback and not address.is_link_local
    ]
    return min(ranked, key=lambda each: each[:2])[2] if ranked else None

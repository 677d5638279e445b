"""This computer's addresses on its local networks. They are read from the system: nothing is sent."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "vethernet", "virtualbox", "hyper-v")


def local_addresses() -> list[str]:
    """The one that a phone in the same room most likely reaches comes first. With no network, only loopback."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_local(IPv4Address(each.ip))
    ]
    return [address for *_order, address in sorted(found)] or ["127.0.0.1"]


def _is_local(address: IPv4Address) -> bool:
    return not (address.is_global or address.is_loopback or address.is_link_local or address.is_unspecified)

"""The address at which a phone can reach this server, and its QR code."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
import segno

from core.settings import settings
from core.values import Value

ONLY_HERE = (
    "This server can be reached only from this computer, so the link will not open on a phone. Connect to a network "
    "and start it without --host, or set CHALKPROOF_PUBLIC_URL."
)
SAME_NETWORK = "Phones must be on the same network as this computer."
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "utun", "tun")


class Address(Value):
    url: str
    caveat: str = ""


def _is_local(host: str | None) -> bool:
    try:
        return ip_address(host or "").is_loopback or ip_address(host or "").is_unspecified
    except ValueError:
        return (host or "localhost").endswith("localhost")


def network_addresses() -> list[str]:
    adapters = sorted(ifaddr.get_adapters(), key=lambda adapter: adapter.nice_name.lower().startswith(VIRTUAL))
    found = (each.ip for adapter in adapters for each in adapter.ips if isinstance(each.ip, str))
    return [each for each in found if not (ip_address(each).is_loopback or ip_address(each).is_link_local)]


def address_of_path(path: str, page_url: str, listening_on: str | None) -> Address:
    """`page_url` is where the teacher's own browser is; its last segment is a page's name."""
    if public := settings().public_url:
        return Address(url=public.rstrip("/") + path)
    seen = urlsplit(page_url or "http://localhost")
    rest = f"{f':{seen.port}' if seen.port else ''}{seen.path.rpartition('/')[0]}{path}"
    here = f"{seen.scheme}://{f'[{seen.hostname}]' if ':' in (seen.hostname or '') else seen.hostname}{rest}"
    if not _is_local(seen.hostname):
        return Address(url=here)
    hosts = network_addresses() if listening_on in (None, "", "0.0.0.0", "::") else []
    return (
        Address(url=f"{seen.scheme}://{hosts[0]}{rest}", caveat=SAME_NETWORK)
        if hosts
        else Address(url=here, caveat=ONLY_HERE)
    )


def qr_code(url: str) -> str:
    """Always dark on white, which is what cameras expect."""
    return segno.make_qr(url, error="m").svg_data_uri(scale=6, light="#fff")

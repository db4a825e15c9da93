"""Where a webhook may point: anywhere on the house's network or beyond, but not at a link-local address.

Cloud hosts answer there with the server's own credentials, to whoever asks from inside.
"""

import socket
from contextlib import suppress
from ipaddress import IPv6Address, ip_address

from yarl import URL

from tables.errors import Invalid

LINK_LOCAL = "A webhook may not go to a link-local address."


def is_link_local(address: str) -> bool:
    parsed = ip_address(address)
    return ((isinstance(parsed, IPv6Address) and parsed.ipv4_mapped) or parsed).is_link_local


def check_url(url: str) -> None:
    """A name is not looked up here, since it can change. What it stands for is checked at each connection."""
    try:
        parsed = URL(url)
        host = (parsed.raw_host or "").partition("%")[0].removesuffix(".").encode("idna")
        whole = parsed.scheme in ("http", "https") and host and parsed.port
    except ValueError:
        whole = False
    if not whole or not url.isprintable() or " " in url:
        raise Invalid(
            "Write the receiver's whole address, such as http://10.0.0.5:8080/pitbook.", pointer="/url"
        )
    if parsed.user or parsed.password:
        raise Invalid(
            "Leave the name and password out: the address goes on record. The signature tells who sent a message.",
            pointer="/url",
        )
    # The system reads every way of writing a number, such as 2852039166 or 0xA9.254.1.1.
    with suppress(socket.gaierror):
        for *_, address in socket.getaddrinfo(host, None, flags=socket.AI_NUMERICHOST):
            if is_link_local(str(address[0])):
                raise Invalid(LINK_LOCAL, pointer="/url")

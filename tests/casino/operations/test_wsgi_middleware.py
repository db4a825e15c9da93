from ipaddress import ip_network

import pytest

from casino.operations.wsgi_middleware import with_middleware


def through_middleware(**environ):
    """What Django is told, and the headers that the client gets."""
    environ, headers = {"PATH_INFO": "/", "wsgi.url_scheme": "http", **environ}, {}
    application = with_middleware(lambda environ, answer: answer("200 OK", []))
    application(environ, lambda status, sent: headers.update(sent))
    return environ, headers


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "client", "scheme"),
    [
        ([], "10.0.0.1", "192.0.2.7", "10.0.0.1", "http"),
        (["10.0.0.0/24"], "10.0.1.1", "192.0.2.7", "10.0.1.1", "http"),
        (["10.0.0.0/24"], "10.0.0.1", "192.0.2.7", "192.0.2.7", "https"),
        (["10.0.0.0/24"], "::ffff:10.0.0.1", "2001:DB8::1", "2001:db8::1", "https"),
        (["10.0.0.0/24"], "10.0.0.1", "192.0.2.66, 192.0.2.7, 10.0.0.2", "192.0.2.7", "https"),
        (["10.0.0.0/24"], "10.0.0.1", "192.0.2.66, unknown", "10.0.0.1", "https"),
        (["10.0.0.0/24"], "10.0.0.1", "", "10.0.0.1", "https"),
    ],
)
def test_only_a_listed_proxy_is_believed(settings, proxies, peer, forwarded, client, scheme):
    settings.TRUSTED_PROXIES = list(map(ip_network, proxies))
    told, _ = through_middleware(
        REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded, HTTP_X_FORWARDED_PROTO="https"
    )
    assert (told["REMOTE_ADDR"], told["wsgi.url_scheme"]) == (client, scheme)


def test_a_clients_own_request_id_is_kept():
    assert through_middleware(HTTP_X_REQUEST_ID="BJ01-000123")[1] == {"X-Request-ID": "BJ01-000123"}


@pytest.mark.parametrize("sent", ["", "pb_0123456789", "two\nlines here", "x" * 65])
def test_any_other_request_gets_a_new_id(sent):
    ids = {through_middleware(HTTP_X_REQUEST_ID=sent)[1]["X-Request-ID"] for _ in range(2)}
    assert len(ids - {sent}) == 2

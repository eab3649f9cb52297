import io

import pytest
from pydantic import ValidationError

from quizkeep.cli.startup_message import print_startup_message
from quizkeep.gateway.settings import GatewaySettings
from quizkeep.ops.stack.addresses import pick_lan_address

LOOPBACK, DOCKER, WIFI = ("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20")


@pytest.mark.parametrize(
    ("interfaces", "address"),
    [
        ([LOOPBACK, DOCKER, ("tun0", "10.8.0.2"), WIFI], "192.168.1.20"),
        ([("en5", "169.254.3.4"), WIFI], "192.168.1.20"),
        ([LOOPBACK, DOCKER], "172.17.0.1"),
        ([("lo", "::1"), ("eth0", "fe80::1"), ("eth0", "fd00::2")], "fd00::2"),
        ([LOOPBACK], None),
    ],
)
def test_phones_are_given_the_address_on_the_real_network(interfaces, address):
    assert pick_lan_address(interfaces) == address


@pytest.mark.parametrize(("host", "advice"), [("127.0.0.1", "--host 0.0.0.0"), ("0.0.0.0", "join a network")])
def test_an_address_that_no_phone_can_reach_gets_advice_and_no_qr_code(host, advice):
    print_startup_message(out := io.StringIO(), host, "http://127.0.0.1:8080")

    assert out.getvalue().startswith("Play at http://127.0.0.1:8080/\n")
    assert advice in out.getvalue()
    assert "█" not in out.getvalue()


@pytest.mark.parametrize(
    "origin", ["*", "quiz.example", "https://quiz.example/play", "https://*.quiz.example"]
)
def test_an_origin_that_no_browser_would_send_is_refused(origin):
    with pytest.raises(ValidationError, match="is not an origin"):
        GatewaySettings(cors_origins=origin)


def test_an_origin_is_spelled_as_a_browser_spells_it():
    settings = GatewaySettings(cors_origins="https://Quiz.example:443/, http://[::1]:5173")

    assert settings.cors_origins == ["https://quiz.example", "http://[::1]:5173"]

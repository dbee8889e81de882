"""The lab's bots stay in the lab."""

import pytest

from harness.devices import Device, new_room, request


@pytest.mark.parametrize("bot", ["optimal", "hocuslocus.bots.dragon:Dragon"])
def test_the_server_seats_no_bot_but_its_own(server, bot):
    assert request(server, "/api/rooms", {"players": [{}, {"bot": bot}], "size": 3}).status == 400
    host = Device(server, new_room(server, {}, open=True))
    assert host.command("add_bot", bot=bot)["type"] == "error"
    assert host.command("add_bot", bot="dragon")["type"] == "update"

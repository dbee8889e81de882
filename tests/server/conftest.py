import pytest

from harness import devices
from harness.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server with the default settings, for tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("server") / "games.sqlite") as server:
        yield server


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.sqlite"


@pytest.fixture(autouse=True)
def close_devices():
    yield
    while devices.dialled:
        devices.dialled.pop().close()

import pytest

from tests.storage.postgres import postgres


@pytest.fixture
def url():
    return postgres().new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    return tmp_path / "games.sqlite" if request.param == "sqlite" else request.getfixturevalue("url")

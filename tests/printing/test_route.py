import asyncio
import threading

import httpx
import pytest
from starlette.applications import Starlette

from harness.paper import pdf
from harness.serving import Server
from hocuslocus.printing import Edition, editions
from hocuslocus.server import paper


def visit(errand):
    """Run `errand(client)` against an app that has only this route."""

    async def run():
        transport = httpx.ASGITransport(Starlette(routes=paper.routes()))
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            return await errand(client)

    return asyncio.run(run())


def test_the_server_gives_the_edition_asked_for_and_lets_browsers_keep_it(tmp_path):
    with Server(tmp_path / "rooms.db") as server, httpx.Client(trust_env=False, timeout=60) as client:
        address = f"{server.url}/print.pdf?lang=ko&paper=letter&layout=fold"
        first = client.get(address)
        again = client.get(address, headers={"If-None-Match": first.headers["ETag"]})
    assert first.content == pdf(Edition("ko", "letter", "fold"))
    assert first.headers["Content-Type"] == "application/pdf"
    assert "hocus-locus-ko-letter-fold.pdf" in first.headers["Content-Disposition"]
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("lang=../en", "unknown lang '../en'"),
        ("paper=", "choose from a4, letter"),
        ("layout=" + "x" * 5000, "choose from duplex, fold"),
        ("papr=a4", "unknown option 'papr'"),
        ("lang=en&lang=ko", "more than once"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_query_is_told_why(query, cause):
    response = visit(lambda client: client.get(f"/print.pdf?{query}"))
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert len(response.content) < 200


def test_a_crowd_has_each_edition_made_once_and_in_turn_while_the_server_carries_on(monkeypatch):
    begun, release = [], threading.Event()

    def slow(edition):
        begun.append(edition)
        assert release.wait(30)
        return paper.Pdf(str(edition).encode(), '"tag"')

    async def errand(client):
        wanted = editions() * 10
        crowd = [asyncio.create_task(client.get("/print.pdf", params=vars(edition))) for edition in wanted]
        while not begun:
            await asyncio.sleep(0.01)
        assert (await client.get("/print.pdf?paper=a3")).status_code == 400
        await asyncio.sleep(0.05)
        assert len(begun) == 1
        crowd[0].cancel()  # The first to ask leaves, and the others are still served.
        release.set()
        assert [(await request).text for request in crowd[1:]] == list(map(str, wanted[1:]))

    monkeypatch.setattr(paper, "make_elsewhere", slow)
    visit(errand)
    assert sorted(begun, key=str) == sorted(editions(), key=str)


def test_a_failure_is_logged_and_tried_again(monkeypatch, caplog):
    async def errand(client):
        with monkeypatch.context() as patch:
            patch.setattr(paper, "PATIENCE", 0)
            failed = await client.get("/print.pdf")
        return failed, await client.get("/print.pdf")

    failed, mended = visit(errand)
    assert failed.status_code == 500
    assert "timed out" in caplog.text
    assert mended.content == pdf(Edition())


def test_a_stalled_download_holds_up_no_other():
    async def run():
        content, turns = bytes(range(256)) * 1000, asyncio.Lock()
        stalled = paper.chunks(content, turns)
        await anext(stalled)
        async with asyncio.timeout(30):
            assert b"".join([chunk async for chunk in paper.chunks(content, turns)]) == content

    asyncio.run(run())

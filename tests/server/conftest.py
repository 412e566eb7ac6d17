import pytest

from tests.server.client import PULL, PUSH, Client


@pytest.fixture
def fresh():
    """A server of the test's own, not yet initialized."""
    with Client() as client:
        yield client


@pytest.fixture(scope="session")
def _servers():
    """A server takes a second to start, so most tests share these, each with its own folder."""
    with Client() as push, Client() as pull:
        yield push.initialize(PUSH, encodings=["utf-8"]), pull.initialize(PULL, summaries=True)


@pytest.fixture
def push(_servers):
    """Like Helix: UTF-8, plain text, and nothing optional."""
    yield from _tidied(_servers[0])


@pytest.fixture
def pull(_servers):
    """Like VS Code: UTF-16, Markdown, and settings on request."""
    yield from _tidied(_servers[1])


@pytest.fixture(params=["push", "pull"])
def either(request):
    return request.getfixturevalue(request.param)


def _tidied(client):
    yield client
    while client.documents:
        client.documents.pop().close()
    client.received("nothing")
    client.unread.clear()
    client.settings.clear()

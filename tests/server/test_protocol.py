import pytest

from tests.sentences import HARD

HOVER = "textDocument/hover"
PLACE = {"textDocument": {"uri": "untitled:a"}, "position": {"line": 0, "character": 0}}


def error_code(client, method, **params):
    return client.response(client.ask(method, **params))["error"]["code"]


def test_requests_are_refused_before_initialize_and_after_shutdown(fresh):
    assert error_code(fresh, HOVER, **PLACE) == -32002
    fresh.open("untitled:a", HARD)
    assert error_code(fresh, "initialize", capabilities=7, rootUri=[]) == -32602
    fresh.initialize()
    assert fresh.request(HOVER, **PLACE) is None
    assert error_code(fresh, "initialize", capabilities={}) == -32600

    fresh.send({"jsonrpc": "2.0", "id": "last", "method": "shutdown"})
    assert fresh.response("last") == {"jsonrpc": "2.0", "id": "last", "result": None}
    assert error_code(fresh, HOVER, **PLACE) == -32600
    fresh.send({"jsonrpc": "2.0", "method": "exit"})
    assert fresh.process.wait(60) == 0


def test_exit_without_shutdown_is_a_failure(fresh):
    fresh.notify("exit")
    assert fresh.process.wait(60) == 1


def test_the_server_ends_when_the_editor_is_gone(fresh):
    fresh.initialize().open("untitled:a", HARD)
    fresh.process.stdin.close()
    assert fresh.process.wait(60) == 1


def call(method, params):
    return {"jsonrpc": "2.0", "id": "bad", "method": method, "params": params}


@pytest.mark.parametrize(
    ("message", "request_id", "code"),
    [
        (b'{"jsonrpc": ', None, -32700),
        (b'"\xff"', None, -32700),
        pytest.param(b"[" * 100_000, None, -32700, id="deep"),
        ([], None, -32600),
        ({"id": "bad", "method": HOVER}, "bad", -32600),
        ({"jsonrpc": "2.0", "id": "bad"}, "bad", -32600),
        ({"jsonrpc": "2.0", "id": [], "method": HOVER}, None, -32600),
        (call(7, {}), "bad", -32600),
        (call("no/such", {"a-b": 1}), "bad", -32601),
        (call("$/unknown", None), "bad", -32601),
        (call(HOVER, None), "bad", -32602),
        (call(HOVER, PLACE | {"position": {"line": -1, "character": 0}}), "bad", -32602),
        (call("readlint/readingTimes", {}), "bad", -32602),
        (call("workspace/executeCommand", {"command": "none"}), "bad", -32602),
        (call("workspace/executeCommand", {"command": "readlint.addToGlossary"}), "bad", -32602),
    ],
)
def test_a_malformed_request_gets_its_error_and_service_goes_on(push, message, request_id, code):
    push.send(message)
    assert push.response(request_id)["error"]["code"] == code
    assert push.open("untitled:a", HARD).hard() == [HARD]


def test_bad_notifications_are_dropped_in_silence(push):
    push.notify("no/such")
    push.notify("$/cancelRequest", id=-1)
    push.notify("$/cancelRequest")
    push.notify("textDocument/didOpen", textDocument=7)
    push.notify(
        "textDocument/didChange", textDocument={"uri": "a:", "version": 1}, contentChanges=[]
    )
    push.notify("textDocument/didClose", textDocument={"uri": "a:"})
    push.send({"jsonrpc": "2.0", "id": "unasked", "result": None})
    assert push.open("untitled:a", HARD).hard() == [HARD]
    assert push.unread == []

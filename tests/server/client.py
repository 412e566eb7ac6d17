"""A small LSP client for a real `readlint server`. It can also send what no library would."""

import itertools
import json
import queue
import re
import subprocess
import sys
import tempfile
import threading

PATIENCE_S = 60
LANGUAGES = {".md": "markdown", ".txt": "plaintext", ".rst": "restructuredtext"}
PUBLISH = "textDocument/publishDiagnostics"
WHOLE = {"start": {"line": 0, "character": 0}, "end": {"line": 1_000_000, "character": 0}}

PUSH = {"textDocument": {"publishDiagnostics": {}}}
PULL = {
    "textDocument": {"diagnostic": {}, "hover": {"contentFormat": ["markdown"]}},
    "workspace": {
        "configuration": True,
        "diagnostics": {"refreshSupport": True},
        "inlayHint": {"refreshSupport": True},
        "workspaceEdit": {"documentChanges": True},
    },
}


class Client:
    def __init__(self, command=(sys.executable, "-m", "readlint", "server")):
        self.log = tempfile.TemporaryFile()  # noqa: SIM115
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self.log)
        self.settings = {}
        """What `workspace/configuration` answers, by the start of the document's URI."""
        self.documents = []
        self.unread = []
        self.encoding = "utf-16"
        self.pulls = False
        self._ids = itertools.count(1)
        self._inbox = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.log.close()

    def initialize(self, capabilities=PUSH, *, encodings=None, folders=(), **options):
        general = {"general": {"positionEncodings": encodings}} if encodings else {}
        result = self.request(
            "initialize",
            processId=None,
            capabilities=capabilities | general,
            workspaceFolders=[{"uri": one.as_uri(), "name": one.name} for one in folders],
            initializationOptions={"debounceMs": 0} | options,
        )
        self.capabilities = result["capabilities"]
        self.encoding = self.capabilities["positionEncoding"]
        self.pulls = "diagnosticProvider" in self.capabilities
        self.notify("initialized")
        return self

    def open(self, place, text, language=None):
        uri = place if isinstance(place, str) else place.as_uri()
        if language is None:
            language = LANGUAGES.get(getattr(place, "suffix", ".md"), "unknown")
        item = {"uri": uri, "languageId": language, "version": 1, "text": text}
        self.notify("textDocument/didOpen", textDocument=item)
        self.documents.append(Document(self, uri, text))
        return self.documents[-1]

    def request(self, method, **params):
        response = self.response(self.ask(method, **params))
        assert "error" not in response, response
        return response["result"]

    def ask(self, method, **params):
        number = next(self._ids)
        self.send({"jsonrpc": "2.0", "id": number, "method": method, "params": params})
        return number

    def notify(self, method, **params):
        self.send({"jsonrpc": "2.0", "method": method, "params": params})

    def send(self, message):
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def response(self, number):
        return self._take(lambda one: "method" not in one and one["id"] == number)

    def next(self, method, **wanted):
        """The params of the next message from the server that has this method and these values."""
        return self._take(lambda one: _matches(one, method, wanted)).get("params")

    def received(self, method, **wanted):
        """The params of all such messages that have come by now and have not been taken."""
        self.response(self.ask("$/ping"))
        return [one.get("params") for one in self.unread if _matches(one, method, wanted)]

    def logged(self):
        self.log.seek(0)
        return self.log.read().decode()

    def _take(self, is_wanted):
        for index in itertools.count():
            if index == len(self.unread):
                self.unread.append(self._receive())
            if is_wanted(self.unread[index]):
                return self.unread.pop(index)
        return None

    def _receive(self):
        message = self._inbox.get(timeout=PATIENCE_S)
        if isinstance(message, bytes):
            raise AssertionError(f"not the protocol: {message!r}\n{self.logged()}")
        if "method" in message and "id" in message:
            items = (message.get("params") or {}).get("items", ())
            result = [self._settings_for(item["scopeUri"]) for item in items] or None
            self.send({"jsonrpc": "2.0", "id": message["id"], "result": result})
        return message

    def _settings_for(self, uri):
        return next((one for start, one in self.settings.items() if uri.startswith(start)), None)

    def _listen(self):
        stream = self.process.stdout
        while length := re.fullmatch(rb"Content-Length: (\d+)\r\n", line := stream.readline()):
            while stream.readline().strip():
                pass
            self._inbox.put(json.loads(stream.read(int(length[1]))))
        self._inbox.put(line)


class Document:
    """Its positions are worked out apart from the engine, so that each checks the other."""

    def __init__(self, client, uri, text):
        self.client, self.uri, self.text, self.version = client, uri, text, 1

    def change(self, text):
        self.text, self.version = text, self.version + 1
        self.client.notify(
            "textDocument/didChange",
            textDocument={"uri": self.uri, "version": self.version},
            contentChanges=[{"text": text}],
        )
        return self

    def close(self):
        self.client.notify("textDocument/didClose", textDocument={"uri": self.uri})

    def request(self, method, **params):
        return self.client.request(method, textDocument={"uri": self.uri}, **params)

    def diagnostics(self):
        """Those of this version. With push, each call waits for one more publication."""
        if self.client.pulls:
            return self.request("textDocument/diagnostic")["items"]
        return self.client.next(PUBLISH, uri=self.uri, version=self.version)["diagnostics"]

    def hard(self):
        """The underlined text of each hard sentence."""
        found = self.diagnostics()
        return [self.slice(one["range"]) for one in found if one.get("code") == "hard-sentence"]

    def hover(self, words):
        return self.request("textDocument/hover", position=self.position(self.text.index(words)))

    def actions(self, words, **context):
        at = self.position(self.text.index(words))
        context = {"diagnostics": []} | context
        range_ = {"start": at, "end": at}
        return self.request("textDocument/codeAction", range=range_, context=context)

    def apply(self, words, title):
        """Carry out the first action at those words whose title starts so."""
        actions = self.actions(words)
        matching = [one for one in actions if one["title"].startswith(title)]
        assert matching, [one["title"] for one in actions]
        if command := matching[0].get("command"):
            self.client.request("workspace/executeCommand", **command)
            return self
        edit, text = matching[0]["edit"], self.text
        edits = (
            edit["changes"][self.uri] if "changes" in edit else edit["documentChanges"][0]["edits"]
        )
        for one in reversed(edits):
            start, end = self.offset(one["range"]["start"]), self.offset(one["range"]["end"])
            text = text[:start] + one["newText"] + text[end:]
        return self.change(text)

    def slice(self, range_):
        return self.text[self.offset(range_["start"]) : self.offset(range_["end"])]

    def position(self, offset):
        lines = re.split(r"\r\n|\r|\n", self.text[:offset])
        return {"line": len(lines) - 1, "character": sum(map(self._width, lines[-1]))}

    def offset(self, position):
        starts = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", self.text))]
        offset, left = starts[position["line"]], position["character"]
        while left > 0:
            left -= self._width(self.text[offset])
            offset += 1
        assert left == 0, "the position is inside a character"
        return offset

    def _width(self, character):
        if self.client.encoding == "utf-8":
            return len(character.encode("utf-8", "surrogatepass"))
        return 2 if self.client.encoding == "utf-16" and ord(character) > 0xFFFF else 1


def _matches(message, method, wanted):
    params = message.get("params") or {}
    return message.get("method") == method and wanted.items() <= params.items()

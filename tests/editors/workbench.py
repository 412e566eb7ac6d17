"""VS Code in a browser, by way of code-server, and what a writer does in it."""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 120_000
QUIET_SETTINGS = {
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.wordWrap": "on",
    "files.autoSave": "off",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "security.workspace.trust.startupPrompt": "never",
    "workbench.startupEditor": "none",
}
_SERVER_FLAGS = [
    *("--bind-addr", "127.0.0.1:0", "--auth", "none"),
    *("--disable-telemetry", "--disable-update-check", "--disable-proxy"),
]
_BROWSER_FLAGS = [
    *("--disable-quic", "--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Workbench:
    def __init__(self, page):
        self.page = page
        self.squiggles = page.locator(".squiggly-warning")
        self.status = page.locator('.statusbar-item[id="readlint.readlint.level"]')
        self.notifications = page.locator(".notification-toast")

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not condition():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(100)

    def word(self, word):
        """The middle of a word in the editor, in the page's coordinates."""
        line = self.page.locator(".view-line", has_text=word).first
        return line.evaluate(
            """(line, word) => {
                const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
                while (!texts.nextNode().data.includes(word));
                const range = new Range(), start = texts.currentNode.data.indexOf(word);
                range.setStart(texts.currentNode, start);
                range.setEnd(texts.currentNode, start + word.length);
                const box = range.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            word,
        )

    def hover(self, word):
        self.page.mouse.click(*self.word(word))
        self.page.keyboard.press("ControlOrMeta+K")
        self.page.keyboard.press("ControlOrMeta+I")
        return self.page.locator(".monaco-hover:visible")

    def quick_fix(self, word, title):
        self.page.mouse.click(*self.word(word))
        menu = self.page.locator(".action-widget").first

        def opens():
            """VS Code drops the request if its own, which follows a click, overtakes it."""
            self.page.keyboard.press("ControlOrMeta+Period")
            with suppress(AssertionError):
                expect(menu).to_be_visible(timeout=3000)
            return menu.is_visible()

        self.wait_until(opens)
        expect(menu).to_contain_text(title)
        focused = self.page.locator(".action-widget .monaco-list-row.focused")
        while title not in focused.inner_text():
            self.page.keyboard.press("ArrowDown")
        self.page.keyboard.press("Enter")

    def command(self, title):
        def open_palette():
            self.page.keyboard.press("F1")
            self.page.wait_for_timeout(300)
            return self.page.locator(".quick-input-box input").is_visible()

        # A change of trust moves the focus, which closes the palette or swallows the key.
        self.wait_until(open_palette)
        self.pick(title, prefix=">")

    def pick(self, label, prefix=""):
        self.page.locator(".quick-input-box input").fill(prefix + label)
        self.page.locator(".quick-input-list .monaco-list-row", has_text=label).first.click()


@contextmanager
def open_workbench(code_server, browser, package, file, environment, *, is_trusted):
    """Install the packaged extension for the user of `environment`, and open the file's folder."""
    data = Path(environment["HOME"], "vscode")
    command = [code_server, "--user-data-dir", data, "--extensions-dir", data / "extensions"]
    # There is no marketplace to call, and PATH is not taken from a login shell.
    environment = environment | {"EXTENSIONS_GALLERY": "{}", "VSCODE_CLI": "1"}
    subprocess.run([*command, "--install-extension", package], env=environment, check=True)
    (data / "User").mkdir(exist_ok=True)
    (data / "User/settings.json").write_text(json.dumps(QUIET_SETTINGS))
    command += [*_SERVER_FLAGS, *["--disable-workspace-trust"] * is_trusted]
    with _serving(command, environment) as host, sync_playwright() as driver:
        chromium = driver.chromium.launch(executable_path=browser, args=_BROWSER_FLAGS)
        page = chromium.new_page(viewport={"width": 1000, "height": 600})
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        opening = json.dumps([["openFile", f"vscode-remote://{host}{file}"]])
        page.goto(f"http://{host}/?folder={file.parent}&payload={opening}")
        try:
            yield Workbench(page)
        finally:
            page.screenshot(path=file.parent.parent / "last-screen.png")


@contextmanager
def _serving(command, environment):
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as server:
        try:
            addresses = (re.search(r"listening on http://([\d.:]+)", one) for one in server.stdout)
            yield next(filter(None, addresses))[1]
        finally:
            os.killpg(server.pid, signal.SIGKILL)

"""The report in a real browser."""

import re
import shutil

import pytest

from tests.sentences import EASY, HARD, OTHER_HARD

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
DOCUMENTS = {
    "easy.md": EASY,
    "guide.md": f"# Guide\n\n{EASY} {HARD}\n\n- 🙂 Call `run()` now.\n\n> {OTHER_HARD}\n",
    "terms.md": OTHER_HARD,
}


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        pytest.skip("needs Chromium or Chrome on PATH")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=OFFLINE)
        yield browser
        browser.close()


@pytest.fixture
def open_report(browser, cli, tmp_path):
    """Write documents and open their report. It must raise no error and ask for no other file."""
    page = browser.new_page()
    report = tmp_path / "readlint-report.html"
    faults = []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url == report.as_uri() or faults.append(request.url))

    def open_report(documents, *options):
        for name, source in documents.items():
            (tmp_path / name).write_text(source, encoding="utf-8")
        cli("report", "--select", "hard-sentence", *options)
        page.goto(report.as_uri())
        return page

    yield open_report
    page.close()
    assert faults == []


def focused(page):
    return page.locator(":focus")


def test_the_overview_has_the_spread_and_the_worst_first(open_report):
    page = open_report(DOCUMENTS)
    expect(page.locator("#verdict")).to_have_text("3 of 6 sentences are above the target B2")
    bands = [text.split() for text in page.locator("#spread li").all_text_contents()]
    assert [band[0] for band in bands] == ["A1", "A2", "B1", "B2", "C1", "C2"]
    assert sum(int(band[1]) for band in bands[4:]) == sum(int(band[1]) for band in bands[:4]) == 3
    expect(page.locator("#files a")).to_have_text(["guide.md", "terms.md", "easy.md"])
    levels = [float(text[-3:]) for text in page.locator("#sentences .badge").all_text_contents()]
    assert levels == sorted(levels, reverse=True)

    page.get_by_role("button", name="Hard share").click()
    expect(page.locator("#files a")).to_have_text(["terms.md", "guide.md", "easy.md"])
    page.keyboard.press("/")
    page.keyboard.type("EASY")
    expect(page.locator("#sentences .prose")).to_have_text([EASY])


def test_a_document_shows_its_text_its_causes_and_its_slow_words(open_report):
    page = open_report(DOCUMENTS)
    page.get_by_role("link", name="guide.md", exact=True).click()
    blocks = [f"{EASY} {HARD}", "🙂 Call run() now.", OTHER_HARD]
    expect(page.locator("#blocks .prose")).to_have_text(blocks)
    expect(page.locator("#blocks .line")).to_have_text(["3", "5", "7"])
    expect(page.locator("#blocks code")).to_have_text("run()")
    expect(page.locator(".marked")).to_have_text([HARD, OTHER_HARD])
    named = re.search(r'Uncommon words: "(\w+)"', page.locator(".note").first.text_content())
    assert named[1] in page.locator("#blocks .cause").all_text_contents()

    clear = "rgba(0, 0, 0, 0)"
    quick, slow = (
        page.locator("#blocks").get_by_text(word, exact=True) for word in ("to", "indemnification")
    )
    expect(quick).to_have_css("background-color", clear)
    expect(slow).not_to_have_css("background-color", clear)
    page.get_by_label("Predicted reading time").uncheck()
    expect(slow).to_have_css("background-color", clear)


def test_it_works_by_keyboard_alone(open_report):
    page = open_report(DOCUMENTS)
    for _ in range(20):
        page.keyboard.press("Tab")
        if focused(page).text_content() == "guide.md":
            break
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="guide.md")).to_be_focused()
    for key, sentence in [("n", HARD), ("n", OTHER_HARD), ("n", HARD), ("p", OTHER_HARD)]:
        page.keyboard.press(key)
        expect(focused(page)).to_have_text(sentence)
    page.keyboard.press("Shift+Tab")
    expect(focused(page)).to_have_text(HARD)
    expect(focused(page)).to_have_accessible_description(re.compile("Uncommon words"))
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="guide.md", exact=True)).to_be_focused()


def test_it_follows_the_system_s_theme_unless_one_is_chosen(open_report):
    page = open_report(DOCUMENTS)

    def is_dark():
        style = page.evaluate("({ ...getComputedStyle(document.body) })")
        paper, ink = (int(style[key][4:].split(",")[0]) for key in ("backgroundColor", "color"))
        assert abs(paper - ink) > 180
        return paper < ink

    assert not is_dark()
    page.emulate_media(color_scheme="dark")
    assert is_dark()
    page.get_by_label("Theme").select_option("Light")
    assert not is_dark()


def test_it_fits_a_phone(open_report):
    page = open_report({"a-" * 60 + ".md": f"{HARD} See {'x' * 200} now."})
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.locator("#files a").click()
    expect(page.locator(".note").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_markup_in_text_and_in_file_names_stays_text(open_report):
    name = "<b id=stray>&amp;#$data 100%.md"
    sentence = (
        "On the first day, we wrote </script><!-- <b id=stray> and $data in the book for you."
    )
    page = open_report({name: sentence.replace("<", "&lt;")})
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator("#path")).to_have_text(name)
    expect(page.locator("#blocks .prose")).to_have_text(sentence)
    expect(page.locator("#stray")).to_have_count(0)


def test_no_documents_and_empty_documents_have_a_page(open_report):
    page = open_report({})
    expect(page.locator("#verdict")).to_have_text("Nothing to report")
    page = open_report({"empty.md": ""})
    page.locator("#files a").click()
    expect(page.locator("#facts")).to_contain_text("0 of 0 sentences")


def test_a_link_finds_its_sentence_among_100_000_words(open_report):
    paragraph = f"{EASY} " * 5 + "\n\n"
    page = open_report({"book.md": paragraph * 1990 + f"{HARD}\n\n" + paragraph * 10})
    expect(page.locator("#totals")).to_contain_text("100,0")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#sentences li")).to_have_count(80)
    page.get_by_role("link", name="book.md:3981").click()
    expect(focused(page)).to_have_text(HARD)
    expect(focused(page)).to_be_in_viewport()

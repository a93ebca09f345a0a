"""Every page opens cleanly, and the forms that teachers write in work."""

import urllib.request

import pytest
from playwright.sync_api import expect

from core.classroom.people import teaching
from tests.support.app import click, sees, serious_findings, settle, signed_in, type_code, visit

PAGES = (
    "",
    "mark",
    "diagnose",
    "create",
    "gallery",
    "gallery?item=seasons",
    "gallery?project=slope",
    "remix?item=slope",
    "transfer",
    "transfer?concept=aliasing",
    "verify",
    "classes",
    "classes?class=demo",
    "classes?class=demo-python&view=Learners",
    "classes?class=demo&view=Trends",
    "lessons",
    "lessons?plan=seasons",
    "lessons?lesson=demo",
    "write_scenario",
    "write_lesson?from=seasons",
    "write_problems",
    "about",
)


@pytest.mark.content
@pytest.mark.sweep
@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_every_page_fits_and_has_no_serious_accessibility_finding(server, new_page, width, scheme):
    page, findings = new_page(width, color_scheme=scheme), {}
    for path in PAGES:
        visit(page, f"{server.url}/{path}")
        page.wait_for_timeout(500)
        assert "went wrong" not in page.inner_text("body")
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth"), path
        findings[path] = serious_findings(page)
    assert {path: found for path, found in findings.items() if found} == {}


@pytest.mark.parametrize(
    "path",
    [
        "transfer?concept=nope",
        "diagnose?scenario=nope",
        "lessons?lesson=nope",
        "lessons?plan=nope",
        "gallery?project=nope",
        "verify?record=nope",
    ],
)
def test_a_bad_link_gets_a_message(server, new_page, path):
    page = new_page()
    page.goto(f"{server.url}/{path}")
    sees(
        page,
        "There is no" if "plan" in path or "project" in path else "removed" if "lesson=" in path else "not on this",
    )


def test_users_text_stays_text(server, new_page):
    page, name = new_page(), "*a* <b>b</b> :smile: :red[c] $x$ [d](e) www.f.com -> `g` &amp; a@b.co"
    class_id, _ = teaching.create_class(signed_in(page, server), name)
    heading = visit(page, f"{server.url}/classes?class={class_id}").locator("h1")
    assert heading.inner_text().replace("\u2060", "") == name and not heading.locator("a, em, b, code, .katex").count()


def test_watching_the_gates_catch_a_bug(server, new_page):
    page = visit(new_page(), f"{server.url}/create")
    click(page, "Watch the checks catch a bug")
    for words in ("deliberately faulty", "Behaviour failed", "3 ÷ 1/3 = 1"):
        sees(page, words)
    click(page, "Apply the prepared repair")
    page.get_by_text("How it was checked").click()
    sees(page, "Output safety passed")


def test_remixing_by_form_and_in_the_editor_then_withdrawing(server, new_page):
    page = visit(new_page(), f"{server.url}/remix?item=dividing-by-a-fraction")
    page.get_by_label("Highest").fill("9")
    page.get_by_label("Title").fill("Ribbons")
    page.get_by_role("textbox", name="Size of one piece", exact=True).fill("0.25")
    for name in ("Run the gates", "Publish and get a link"):
        click(page, name)
    link = page.get_by_role("link", name="/m/").get_attribute("href")
    assert "What is 3 ÷ 1/4?" in page.request.get(link).text()
    page.get_by_role("radio", name="In the editor").click()
    type_code(page, "import os")
    click(page, "Run the gates")
    sees(page, "Static failed")
    visit(page, f"{server.url}/create").get_by_text("Your published links").click()
    click(page, "Withdraw")
    assert page.request.get(link).ok
    click(page, "Withdraw it")
    sees(page, "Withdrawn")
    assert page.request.get(link).status == 410


@pytest.mark.parametrize(
    ("path", "opens"),
    [
        ("write_scenario", "Squaring a number"),
        ("write_lesson", "Adding unlike fractions"),
        ("write_problems", "Egg boxes"),
    ],
)
def test_a_form_keeps_its_draft_and_gives_a_link(server, new_page, path, opens):
    page = visit(new_page(), f"{server.url}/{path}")
    click(page, "Check and save")
    expect(page.get_by_test_id("stAlertContentWarning")).to_be_visible()
    click(page, "Fill in an example")
    click(visit(page, page.url), "Check and save")
    sees(visit(new_page(), page.get_by_role("link", name="http://").get_attribute("href")), opens)


def test_an_unread_question_opens_the_builder_and_a_misreading_can_be_corrected(server, new_page):
    page = new_page(360)
    click(visit(page, f"{server.url}/diagnose?subject=Mathematics&grades=3-5"), "Start")
    expect(page.locator("h1")).to_be_in_viewport()
    click(page, "I'm ready")
    for number, typed, then in (
        (1, "What is 8 x 1/2?", "Understood as"),
        (2, "Zorp 12, blick 3/4, wibble bigger", "Not understood"),
    ):
        expect(page.get_by_label(f"Question {number} of 3")).to_be_focused()
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        sees(page, then)
    click(page, "Ask this")
    click(page, "That's not what I asked")
    page.get_by_label("Or this").fill("5")
    click(page, "Ask this instead")
    sees(page, "Understood as: Which is bigger: 12 or 5?")
    sees(page, "Question 3 of 3")


def test_a_roster_is_previewed_then_saved_and_exported(server, new_page):
    page = new_page()
    class_id, _ = teaching.create_class(signed_in(page, server), "Period 2")
    visit(page, f"{server.url}/classes?class={class_id}&view=Manage")
    page.locator("input[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": b"Surname;First name\nLee;Sam"}
    )
    settle(page)
    sees(page, "Sam Lee")
    click(page, "Add 1 learner")
    sees(visit(page, page.url), "Download slips to print")
    click(page, "Assign")
    page.get_by_role("radio", name="Learners").click()
    sees(page, "Not started (1): Sam Lee")
    with page.expect_download() as download:
        click(page, "Export as CSV")
    assert "Sam Lee,not started" in download.value.path().read_text(encoding="utf-8")


def test_the_cookie_is_http_only_and_light_pages_stay_light(server, new_page):
    page, scripts = new_page(), {}
    page.on(
        "response",
        lambda response: (
            response.url.endswith(".js") and scripts.update({response.url: response.headers.get("content-encoding")})
        ),
    )
    for path in ("", "diagnose", "create", "transfer?concept=range"):
        visit(page, f"{server.url}/{path}")
    assert [cookie["httpOnly"] for cookie in page.context.cookies() if cookie["name"] == "chalkproof"] == [True]
    assert not [url for url in scripts if "plotly" in url.lower() or "highlighter" in url.lower()]
    assert {encoding for url, encoding in scripts.items() if "/static/" in url} == {"gzip"}
    with urllib.request.urlopen(f"{server.url}/health") as response:
        assert b'"database":true' in response.read()

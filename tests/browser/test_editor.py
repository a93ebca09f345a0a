import pytest
from playwright.sync_api import expect

from core.transfer.problems.concepts import concepts
from core.transfer.progress import learning
from tests.support.app import ace, click, code_on_screen, sees, signed_in, type_code, visit
from tests.support.people import reach_transfer


@pytest.fixture
def page(server, new_page):
    return visit(new_page(360), f"{server.url}/transfer?concept=range")


def test_what_runs_is_what_is_on_the_screen_even_straight_after_a_key(page):
    type_code(page, "def total(n):\n    return 1")
    for digits in ("12", "123", "1234", "12345"):
        ace(page).locator("textarea").focus()
        page.keyboard.press("Control+End")
        page.keyboard.type(digits[-1])
        page.keyboard.press("Control+Enter") if len(digits) % 2 else page.get_by_role("button", name="Run").click()
        sees(page, f"gave {digits}, but")


def test_a_draft_survives_an_instant_refresh_and_a_change_of_page(page, server):
    type_code(page, "kept = 1")
    page.reload()
    assert code_on_screen(page) == "kept = 1"
    type_code(page, "kept = 2")
    click(page, "All concepts", "link")
    click(page, "Counting with range", "link")
    expect(ace(page)).to_contain_text("kept = 2")
    click(page, "Run")
    assert code_on_screen(visit(page.context.new_page(), page.url)) == "kept = 2"


def test_the_keyboard_is_not_trapped_and_nothing_is_completed(page):
    type_code(page, "pri")
    page.wait_for_timeout(400)
    page.keyboard.press("Enter")
    assert code_on_screen(page) == "pri\n"
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    sees(page, "it used the name pri")


def test_a_paste_in_transfer_is_noted_and_another_tab_gets_no_hint(server, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    learner = signed_in(page, server)
    stale = visit(page.context.new_page(), f"{server.url}/transfer?concept=range")
    problem, _ = reach_transfer(learner)
    click(stale, "Hint")
    sees(stale, "Hints are locked")
    visit(page, f"{server.url}/transfer?concept=range").bring_to_front()
    ace(page).click()
    page.evaluate("code => navigator.clipboard.writeText(code)", problem.solution)
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+v")
    click(page, "Submit")
    sees(page, "Mastered.")
    assert learning.journey_of(learner, concepts()["range"]).signals.pasted_characters == len(problem.solution)


def test_typing_can_start_before_ace_has_arrived(server, new_page):
    page, held = new_page(360), []
    page.route("**/component/**/*.js", lambda route: held.append(route) if held is not None else route.continue_())
    page.goto(f"{server.url}/transfer?concept=range", wait_until="commit")
    page.get_by_label("Your code", exact=True).fill("def total(n):\n    return 1")
    page.keyboard.press("Control+Enter")
    sees(page, "gave 1, but")
    waiting, held = held, None
    for route in waiting:
        route.continue_()
    ace(page)
    page.keyboard.type("2")
    assert code_on_screen(page) == "def total(n):\n    return 12"

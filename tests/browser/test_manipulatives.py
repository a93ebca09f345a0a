"""Every manipulative that is not a board, and a third of the boards' examples, dragged by touch at phone size."""

import pytest
from playwright.sync_api import expect

from core.create.compiler.headless import states_to_check, sweep
from core.create.compiler.script import compile_source
from core.create.gates.inspection import inspect
from core.create.library import library, load_manipulative
from core.settings import ROOT
from tests.support.app import predict, serious_findings

pytestmark = pytest.mark.content
BUILT = sorted(each.name for each in (ROOT / "bank" / "manipulatives").iterdir() if each.name in library())
READOUTS = "[...document.querySelectorAll('dt, dd')].map(each => each.textContent.replaceAll('\\u00a0', ' '))"
LABELS = "[...document.querySelectorAll('svg text')].map(each => each.textContent)"
SPILLING = (
    "[...document.querySelectorAll('svg text')].filter(each => { const box = each.getBBox(); return box.x < -2 || "
    "box.x + box.width > 362; }).map(each => each.textContent)"
)


def touch(page, *points):
    device = page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(points):
        device.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if number else "touchStart", "touchPoints": [{"x": x, "y": y}]},
        )
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    scrolled = page.evaluate("scrollY")
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return scrolled


@pytest.fixture
def phone(new_page):
    page = new_page(360, has_touch=True, is_mobile=True)
    page.set_viewport_size({"width": 360, "height": 560})
    return page


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def route(screens, target):
    """The fewest piece moves from the start to the target's by-hand part."""
    by_state = {screen.state: screen for screen in screens}
    paths = {screens[0].state: []}
    for state in (queue := [screens[0].state]):
        for index, piece in enumerate(by_state[state].pieces):
            for number, (_, to) in enumerate(piece.moves):
                if to not in paths:
                    paths[to] = [*paths[state], (index, number)]
                    queue.append(to)
    return next(path for state, path in paths.items() if all(state[i] == wanted for i, wanted in target.items()))


@pytest.mark.sweep
@pytest.mark.parametrize("name", [*BUILT, *sorted(library().keys() - BUILT)[::3]])
def test_it_can_be_handled_on_a_phone_and_shows_what_the_gates_saw(server, phone, name):
    item, requests, complaints = library()[name], [], []
    phone.on("request", lambda request: requests.append(request.url))
    phone.on("console", lambda message: complaints.append(message.text))
    phone.on("pageerror", complaints.append)
    phone.goto(f"{server.url}/m/{name}")
    assert not phone.locator("#picture").is_visible()
    predict(phone)
    compiled, controls, target = compile_source(item), list(item.controls.values()), item.state(item.predict.at)
    [start, tested] = sweep(item, compiled, [item.state(), target])
    if start.handles:
        before, (x, y) = phone.locator("#picture").inner_html(), middle(phone.locator(".handle").first)
        assert min(phone.locator(".handle").first.bounding_box()[side] for side in ("width", "height")) >= 44
        scrolled, pictures = phone.evaluate("scrollY"), {before}
        for by in (150, -150):
            x, y = middle(phone.locator(".handle").first)
            assert touch(phone, (x, y), (x + by / 2, y + by / 4), (x + by, y + by / 2)) == scrolled
            pictures.add(phone.locator("#picture").inner_html())
        assert len(pictures) > 1
    for state in (item.state(), target):
        if state is target and item.by_hand:
            screens = sweep(item, compiled, states_to_check(item, compiled))
            for index, move in route(screens, {i: target[i] for i, each in enumerate(controls) if each.by_hand}):
                phone.locator(".tile").nth(index).dispatch_event("click", {"detail": 0})
                phone.locator("#moves button").nth(move).click()
        for i, position in enumerate(state):
            if controls[i].has_slider:
                phone.locator(f"#control-{i}").fill(str(position))
    if not any(each.chance for each in controls):
        assert phone.evaluate(READOUTS) == [words for _, *both in tested.readouts for words in both]
        assert phone.evaluate(LABELS) == [shape.extra for shape in tested.shapes if shape.kind == "text"]
    expect(phone.locator("#outcome")).to_contain_text("You predicted")
    assert (len(requests), complaints, phone.evaluate(SPILLING)) == (1, [], [])


@pytest.fixture
def counters(phone, tmp_path):
    inspection = inspect(load_manipulative(ROOT / "tests" / "create" / "counters"))
    assert inspection.page, inspection.gates[-1].detail
    (file := tmp_path / "counters.html").write_bytes(inspection.page.html)
    phone.goto(file.as_uri())
    return phone


def test_pieces_are_dragged_cut_and_undone_one_step_at_a_time(counters):
    page, on_the_right = counters, counters.get_by_role("button", name="Counter on the right plate")

    def carry(name, x):
        start = middle(page.get_by_role("button", name=name).first)
        touch(page, start, (start[0] + 20, start[1]), (x, start[1]))

    page.locator("#guess").fill("lots")
    page.keyboard.press("Enter")
    expect(page.get_by_text("could not be read")).to_be_visible()
    page.locator("#guess").fill("12/2")
    page.keyboard.press("Enter")
    carry("Counter on the left plate", 280)
    carry("Counter on the left plate", 180)
    expect(on_the_right).to_have_count(1)
    page.get_by_role("button", name="Counter on the left plate").first.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_contain_text("The picture shows: 4")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator("#outcome")).to_be_hidden()
    page.get_by_role("button", name="Put it back").tap()
    expect(on_the_right).to_have_count(2)
    for name in ("Next: why?", "Next", "Try a challenge", "Skip"):
        page.get_by_role("button", name=name, exact=True).tap()
    assert page.locator("#steps section:visible").count() == 1
    assert page.locator("#picture").bounding_box()["y"] < 220
    for _ in range(2):
        page.get_by_role("button", name="Bar").first.tap()
        page.get_by_role("button", name="Cut").tap()
    expect(page.get_by_text("Done")).to_be_visible()
    page.get_by_role("button", name="Next", exact=True).tap()
    page.get_by_role("button", name="Skip").tap()
    expect(page.get_by_text("met 1 of 3 challenges")).to_be_visible()


def test_chance_differs_for_each_student_and_sound_waits_to_be_asked_for(counters):
    page, pictures = counters, set()
    for _ in range(2):
        page.reload()
        page.evaluate(
            "() => { const Real = AudioContext; AudioContext = class extends Real { x = window.heard = 1; }; }"
        )
        predict(page)
        pictures.add(page.locator("#picture").inner_html())
        page.get_by_role("button", name="Roll again").tap()
        pictures.add(page.locator("#picture").inner_html())
    assert len(pictures) == 4 and page.evaluate("window.heard") is None
    page.get_by_role("button", name="Listen").tap()
    assert page.evaluate("window.heard") == 1


def test_a_slider_that_sweeps_past_the_prediction_has_not_tested_it(server, new_page):
    page, item = new_page(), library()["dividing-by-a-fraction"]
    page.goto(f"{server.url}/m/{item.id}")
    predict(page)
    slider = page.locator("#control-1")
    for _ in item.controls["size"].stops:
        slider.focus()
        page.keyboard.down("ArrowLeft")
    page.keyboard.up("ArrowLeft")
    assert item.state()[1] > item.state(item.predict.at)[1] > int(slider.input_value())
    expect(page.locator("#task")).to_be_visible()


def test_a_finger_may_leave_the_frame_and_the_rest_of_the_page_scrolls(server, phone):
    phone.goto(f"{server.url}/m/dividing-by-a-fraction")
    phone.set_viewport_size({"width": 360, "height": 420})
    predict(phone)
    phone.evaluate("scrollTo(0, 0)")
    x, y = middle(phone.locator(".handle"))
    assert touch(phone, (x, y), (x, 20), (340, 10)) == 0
    assert phone.locator("dd").text_content() == "3 ÷ 2 = 1 1/2"
    assert touch(phone, *((60, 170 - 20 * n) for n in range(7))) > 0


def test_the_download_works_offline_by_keyboard_in_the_dark_with_a_decimal_comma(server, new_page, tmp_path):
    file, page = tmp_path / "saved.html", new_page(locale="de-DE", color_scheme="dark", reduced_motion="reduce")
    file.write_bytes(page.request.get(f"{server.url}/m/decimal-size?download").body())
    page.context.set_offline(True)
    page.goto(file.as_uri())
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    before = page.locator("#control-0").get_attribute("aria-valuetext")
    page.keyboard.press("ArrowRight")
    assert before != page.locator("#control-0").get_attribute("aria-valuetext") and "," in before
    assert "0." not in page.locator("main").inner_text() and serious_findings(page) == []
    assert (
        page.evaluate(
            "() => { const script = document.createElement('script'); script.text = 'window.ran = 1'; "
            "document.body.append(script); return window.ran; }"
        )
        is None
    )


def test_play_draws_between_the_steps_and_stops_at_the_prediction(server, new_page):
    page, item = new_page(), library()["free-fall"]
    page.goto(f"{server.url}/m/{item.id}")
    predict(page)
    page.evaluate(
        "() => { const picture = document.querySelector('#picture'); window.seen = new Set(); "
        "new MutationObserver(() => seen.add(picture.innerHTML)).observe(picture, {childList: true}); }"
    )
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#outcome")).to_be_visible()
    assert page.evaluate("seen.size") > int(page.locator(".track:has(.play) input").input_value()) + 1

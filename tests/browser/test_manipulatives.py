"""Every manipulative, dragged by touch at phone size."""

import pytest

from core.create.compiler.headless import states_to_check, sweep
from core.create.compiler.script import compile_source
from core.create.library import library
from tests.support.app import serious_findings

pytestmark = pytest.mark.content
STATE = "[...document.querySelectorAll('input[type=range]')].map(slider => +slider.value)"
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


@pytest.mark.parametrize("name", library())
def test_it_drags_and_shows_what_the_gates_saw(server, phone, name):
    item, requests, complaints = library()[name], [], []
    phone.on("request", lambda request: requests.append(request.url))
    phone.on("console", lambda message: complaints.append(message.text))
    phone.goto(f"{server.url}/m/{name}")
    assert not phone.locator("#picture").is_visible()
    phone.locator(".option").first.tap()
    screens = sweep(item, compiled := compile_source(item), states_to_check(item))

    def agrees():
        [screen] = sweep(item, compiled, [state := tuple(phone.evaluate(STATE))])
        assert phone.evaluate(READOUTS) == [words for _, *both in screen.readouts for words in both]
        assert (phone.evaluate(LABELS), phone.evaluate(SPILLING)) == (
            [shape.extra for shape in screen.shapes if shape.kind == "text"],
            [],
        )
        return state

    phone.evaluate("scrollTo(0, 0)")
    frame, handle, grip = (
        phone.locator("#picture").bounding_box(),
        phone.locator(".handle").first.bounding_box(),
        screens[0].handles[0],
    )
    assert min(handle["width"], handle["height"]) >= 44
    far = max((screen.handles[0] for screen in screens), key=lambda each: abs(each.x - grip.x) + abs(each.y - grip.y))
    start, scale = (handle["x"] + 24, handle["y"] + 24), frame["width"] / 360
    path = [
        (start[0] + (far.x - grip.x) * scale * n / 4, start[1] + (far.y - grip.y) * scale * n / 4) for n in range(5)
    ]
    assert touch(phone, *path) == 0
    assert agrees() != item.state()

    for i, position in enumerate(item.state(item.predict.at)):
        phone.locator(f"#control-{i}").fill(str(position))
    assert agrees() == item.state(item.predict.at) and "You predicted" in phone.locator("#outcome").inner_text()
    assert (len(requests), complaints) == (1, [])
    assert serious_findings(phone) == []


def test_a_finger_may_leave_the_frame_and_the_rest_of_the_page_scrolls(server, phone):
    phone.goto(f"{server.url}/m/dividing-by-a-fraction")
    phone.set_viewport_size({"width": 360, "height": 420})
    phone.locator(".option").first.tap()
    phone.evaluate("scrollTo(0, 0)")
    handle = phone.locator(".handle").bounding_box()
    x, y = handle["x"] + 24, handle["y"] + 24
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


def test_play_runs_time_to_its_end(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/m/free-fall")
    page.locator(".option").first.click()
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Play").wait_for()
    slider = page.locator(".track:has(.play) input")
    assert slider.input_value() == slider.get_attribute("max")

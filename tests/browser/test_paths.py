"""One real path through each tool, in Chromium, with no API key."""

import json
import re

from playwright.sync_api import expect

from core.classroom.people import teaching
from core.diagnose.quizzes import hinge_pair
from core.diagnose.scenario import scenarios
from core.transfer.problems.concepts import concepts
from tests.support.app import chart, click, predict, scanned, sees, settle, signed_in, type_code, visit


def test_diagnose(server, new_page):
    page, scenario = visit(new_page(), server.url), scenarios()["fraction-multiplication"]
    click(page, "Question a learner", "link")
    click(page, "Start")
    click(page, "I'm ready")
    sees(page, re.compile(r"\d+ s left"))
    for number, question in enumerate(("What is eight times a half?", "What about 3/2?", "Why?"), 1):
        page.get_by_label(f"Question {number} of 3").fill(question)
        page.keyboard.press("Enter")
        expect(page.get_by_text("Understood as")).to_have_count(number)
    first, second = (page.get_by_label("Chat message from learner").nth(i).inner_text() for i in (1, 2))
    found = (
        "multiply-top-and-bottom"
        if "8/16" in first
        else "multiplying-makes-bigger"
        if "16" in first
        else "multiplying-scales"
        if "12" in second
        else "fractions-make-smaller"
    )
    for struck, candidate in enumerate((i for i, belief in enumerate(scenario.beliefs) if belief != found), 1):
        page.locator(f".st-key-strike-{candidate} button").click()
        expect(page.get_by_text("Struck out")).to_have_count(struck)
    page.reload()
    expect(page.get_by_text("Struck out")).to_have_count(3)
    click(page, "Diagnose this")
    sees(page, "Right, and you proved it")
    sees(page, "100 / 100")
    click(page, "New round")
    for name in ("I'm ready", "What is 12 × 3?", "Diagnose this"):
        click(page, name)
    assert chart(page, "quality")[0]["y"][1] == 0


def test_create(server, new_page):
    page = visit(new_page(), f"{server.url}/create")
    page.get_by_label("The misconception").fill("My class is sure that dividing always makes things smaller")
    click(page, "Make it")
    expect(page.get_by_text(re.compile(r"passed in [\d,]+ ms"))).to_have_count(4)
    phone = new_page(360, has_touch=True, is_mobile=True)
    phone.goto(scanned(page))
    predict(phone)
    pieces, handle = phone.locator("polygon.a"), phone.locator(".handle").bounding_box()

    def span():
        return pieces.evaluate_all(
            "all => [all[0], all.at(-1)].map((each, end) => Math.round(each.getBBox().x + end * each.getBBox().width))"
        )

    whole, start = span(), phone.locator("polygon.b").bounding_box()
    phone.mouse.move(handle["x"] + 24, handle["y"] + 24)
    phone.mouse.down()
    phone.mouse.move(start["x"] + start["width"] / 3 + 0.5, handle["y"] + 24, steps=5)
    phone.mouse.up()
    expect(phone.locator("dd")).to_have_text("3 ÷ 1/3 = 9")
    assert (pieces.count(), span()) == (9, whole)
    sees(phone, "The picture shows: More than 3")


def test_transfer_and_classes(server, new_page):
    teacher, learner, concept = visit(new_page(), f"{server.url}/classes"), new_page(), concepts()["range"]
    teacher.get_by_label("Class name").fill("Period 2")
    click(teacher, "Create the class")
    click(teacher, "I have saved it")
    learner.goto(scanned(teacher))
    learner.get_by_label("Nickname").fill("Ana")
    learner.get_by_role("button", name="Join").click()
    sees(learner, "You are Ana")
    click(visit(learner, f"{server.url}/transfer"), "Counting with range", "link")

    type_code(learner, concept.practice[0].mistake)
    click(learner, "Run")
    sees(learner, "You seem to believe that range includes its stop value")
    click(learner, "Hint")
    sees(learner, re.compile(r"Hint 1 of 3\. .*\?"))
    click(learner, "Step through")
    sees(learner, "Line 2 is about to run")
    type_code(learner, concept.practice[0].solution)
    click(learner, "Run")
    click(learner, "Open the unseen problem")
    sees(learner, "Hints are locked")
    expect(learner.get_by_role("button", name="Hint")).to_have_count(0)
    [unseen] = [each for each in concept.transfer if learner.get_by_role("heading", name=each.title).count()]
    type_code(learner, unseen.solution)
    click(learner, "Submit")
    with learner.expect_download() as download:
        click(learner, "Record (JSON)")
    record = json.loads(download.value.path().read_text())
    assert (record["learner"], record["solution"].strip(), len(record["hints"])) == ("Ana", unseen.solution.strip(), 1)
    with learner.expect_download() as printable:
        click(learner, "Printable page")
    assert "no proof of who" in printable.value.path().read_text(encoding="utf-8")

    # The dashboard has been open all along, and catches up by itself.
    sees(teacher, "Where everyone stands")
    teacher.wait_for_function("document.querySelector('.st-key-chart-practice .js-plotly-plot')?.data?.[0].x[0] === 1")
    assert [trace["x"] for trace in chart(teacher, "practice")] == [[1], [0], [0], [0]]
    visit(teacher, f"{server.url}/verify").locator("input[type=file]").set_input_files(
        {"name": "r.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    )
    settle(teacher)
    sees(teacher, "Ana mastered Counting with range")


def test_the_tour_follows_one_belief_with_no_typing_and_then_offers_python(server, new_page):
    page = visit(new_page(), server.url)
    sees(page, "I put the tops together")
    expect(page.frame_locator("iframe").locator("#picture")).to_be_visible()
    click(page, "Take the three-minute tour")
    hinges = [each.text for each in hinge_pair(scenarios()["fraction-addition"], 0)]
    for buttons, result in (
        (("See it on a sample class",), "adding the tops and adding the bottoms"),
        (("Start", "I'm ready", *hinges, "Diagnose this"), "How the score adds up"),
        (("For 1/2 + 1/3",), "It uses your numbers"),
        ((), "Who moved where"),
        ((), "Reteach tomorrow"),
    ):
        for name in buttons:
            click(page, name)
        sees(page, result)
        assert not page.get_by_text(re.compile("A lucky guess|^[DE], ")).count()
        click(page, "Next stop", "link")
    sees(page, "A simulated student mastered")
    click(page, "Alter one field")
    sees(page, "The record was altered")
    click(page, "Or see it in Python", "link")
    click(page, "Next stop", "link")
    sees(page, "has no record yet")
    page.go_back()
    for name in ("make the mistake", "fix it", "Open the unseen problem", "solve it unaided"):
        click(page, name)
    click(page, "Next stop", "link")
    sees(page, "A demo record")


def test_a_lesson_is_built_previewed_and_projected_without_its_key(server, new_page):
    page = new_page()
    page.set_viewport_size({"width": 1280, "height": 720})
    teaching.create_class(signed_in(page, server), "Year 6")
    click(visit(page, f"{server.url}/write_lesson"), "Fill in an example")
    sees(page, "Add the tops and add the bottoms")
    click(page, "Check and save")
    click(page, "Preview or start Adding unlike fractions", "link")
    click(page, "Start for Year 6")
    click(page, "Projector view", "link")
    box = page.get_by_alt_text("QR code to join").bounding_box()
    assert box["y"] >= 0 and box["y"] + box["height"] <= 720
    page.get_by_role("radio", name="Answers").click()
    sees(page, "11/12")
    assert not page.get_by_text(re.compile("✓ Right|Add the tops|teacher key")).count()
    page.get_by_text("Reveal the right answers").click()
    sees(page, "11/12 ✓ Right")


def test_mark(server, new_page):
    page = visit(new_page(), f"{server.url}/mark")
    tests, work = page.locator("input[type=file]").all()
    for box, files in (
        (tests, {"test_hw.py": "from hw import half\ndef test_half():\n    assert half(3) == 1.5"}),
        (work, {"Ana.py": "def half(n):\n    return n // 2", "Bo.py": "half = lambda n: n / 2"}),
    ):
        box.set_input_files(
            [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files.items()]
        )
        sees(page, next(iter(files)))
        settle(page)
    click(page, "Mark it")
    sees(page, "1 student seems to believe that // keeps")
    click(visit(page, page.url), "Ana")
    click(page, "Dismiss this diagnosis")
    sees(page, "No belief found")


def test_a_script_runs_on_a_learner_s_own_input(server, new_page):
    page = visit(new_page(360), f"{server.url}/transfer?concept=input")
    type_code(page, "print(input('Name? ') * 2)")
    page.get_by_label("My input").fill("ab")
    click(page, "Run on my input")
    sees(page, "abab")
    click(page, "Run")
    sees(page, "Typed in")

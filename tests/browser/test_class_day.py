"""A teacher and three learners at once, through a lesson and a Python concept, and a restart."""

import re
from pathlib import Path

from playwright.sync_api import expect

from core.classroom.lessons import runs
from core.transfer.problems.concepts import concepts
from tests.support.app import chart, click, scanned, sees, serious_findings, signed_in, type_code, visit
from tests.support.serving import Server

SOUND, BIGGER = "multiplying-scales", "multiplying-makes-bigger"
MOVES = {"Ana": (BIGGER, SOUND), "<b>Ben</b>": (SOUND, BIGGER), "=1+1": (SOUND, SOUND)}


def send(page):
    page.get_by_role("button", name="Send").click()


def through_python(page, url, name):
    concept = concepts()["range"]
    type_code(visit(page, f"{url}/transfer?concept=range"), concept.practice[0].solution)
    click(page, "Run")
    sees(page, "Practice passed")
    if name == "=1+1":
        return
    click(page, "Open the unseen problem")
    sees(page, "Hints are locked")
    if name == "Ana":
        type_code(
            page,
            next(each.solution for each in concept.transfer if page.get_by_role("heading", name=each.title).count()),
        )
        click(page, "Submit")
    else:
        click(page, "Give up on this one")
        page.get_by_role("button", name="Give up", exact=True).click()
    sees(page, "Mastered." if name == "Ana" else "fragile for now")


def test_a_class_day(shared_home, new_page):
    with Server(Path(shared_home["CHALKPROOF_DATA_DIR"])) as server:
        teacher = visit(new_page(), f"{server.url}/classes")
        teacher.get_by_label("Class name").fill("Year 6")
        click(teacher, "Create the class")
        click(teacher, "I have saved it")
        dashboard = teacher.url
        click(visit(teacher, f"{server.url}/gallery?item=multiplying-by-a-fraction"), "Start a lesson")
        sees(teacher, "Beliefs in the room")
        room, join, phones, papers = teacher.url, scanned(teacher), {name: new_page(360) for name in MOVES}, {}

        for name, phone in phones.items():
            learner = signed_in(phone, server)
            phone.goto(join)
            phone.get_by_label("Nickname").fill(name)
            phone.get_by_role("button", name="Join").click()
            phone.get_by_role("button", name="Multiplying by a fraction").click()
            seat = runs.seat(learner, room.rpartition("=")[2])
            papers[name] = seat.lesson.paper(seat.learner)
        assert serious_findings(phone) == []
        for name, phone in phones.items():
            for question, item in zip(phone.locator("fieldset").all(), papers[name].hinges, strict=True):
                question.get_by_label(item.claims[MOVES[name][0]], exact=True).check()
            send(phone)
            sees(phone, "Your teacher will open the next step")
        sees(teacher, "hinge questions 3")
        teacher.wait_for_function("document.querySelector('.js-plotly-plot')?.data?.[0].x.join() === '2,1,0,0,0,0'")

        teacher.get_by_role("radio", name="Unaided check").click()
        for name, phone in phones.items():
            phone.get_by_label("More than 6").check()
            send(phone)
            expect(phone.frame_locator("iframe").locator(".handle")).to_be_visible()
            phone.get_by_role("textbox").fill(said := f"Said by {name}".ljust(599, "\n") + ".")
            phone.reload()
            expect(phone.get_by_role("textbox")).to_have_value(said)
            send(phone)
            for number, item in enumerate(papers[name].check()):
                phone.get_by_role("textbox").nth(number).fill(f"{item.claims[MOVES[name][1]]},0")
            send(phone)
            sees(phone, "Finished")
        for name, phone in phones.items():
            through_python(phone, server.url, name)

        server.kill()
        server.start()
        [flow] = chart(visit(teacher, room), "flow")
        labels = [re.sub("<br>", " ", label) for label in flow["node"]["label"]]
        assert sorted(
            (labels[a], labels[b], n)
            for a, b, n in zip(*(flow["link"][part] for part in ("source", "target", "value")), strict=True)
        ) == [
            ("Multiplying always makes bigger (1)", "Sound idea (2)", 1),
            ("Sound idea (2)", "Multiplying always makes bigger (1)", 1),
            ("Sound idea (2)", "Sound idea (2)", 1),
        ]
        sees(teacher, "Said by <b>Ben</b>")
        assert [trace["x"] for trace in chart(visit(teacher, dashboard), "practice")] == [
            [1, 2],
            [1, 1],
            [1, 0],
            [0, 0],
        ]
        expect(teacher.get_by_text("Who: <b>Ben</b>")).to_have_count(2)
        teacher.get_by_text("Hide names").click()
        expect(teacher.get_by_text("Ben")).to_have_count(0)

        ana = visit(phones["Ana"], f"{server.url}/transfer")
        sees(ana, f"1 of {len(concepts())} mastered")
        [before] = [cookie["value"] for cookie in ana.context.cookies() if cookie["name"] == "chalkproof"]
        click(ana, "Sign out")
        click(ana, "Sign out now")
        sees(ana, "A right answer can hide")
        sees(visit(ana, f"{server.url}/transfer"), f"0 of {len(concepts())} mastered")
        assert before not in str(ana.context.cookies())
        sees(visit(ana, dashboard), "not signed in to that class")
    assert "Ben" not in server.log.read_text()

from playwright.sync_api import expect

from core.classroom.people import joining, teaching
from core.maths.topics import topics
from core.transfer.maths.learning import journey_of
from tests.support.app import click, sees, settle, signed_in, visit
from tests.support.people import a_class


def test_a_student_goes_from_her_class_page_to_a_verified_record(server, new_page):
    (teacher, group, _), topic, page = a_class(), topics()["adding_fractions"], new_page(360)
    teaching.assign(teacher, group.id, topic.assigned_as, None)
    joining.join(who := signed_in(page, server), group.join_code, "Ana")
    page.goto(f"{server.url}/class")
    page.get_by_role("button", name=topic.title).click()
    page.get_by_role("textbox").fill("1")
    page.get_by_role("button", name="fraction bar").click()
    page.get_by_role("button", name="Hint").click()
    sees(page, "Hint:")
    expect(page.get_by_role("textbox")).to_have_value("1/")
    page.get_by_role("textbox").fill("1/7")
    page.goto(f"{server.url}/maths?topic={topic.id}")
    expect(page.get_by_role("textbox")).to_have_value("1/7")
    assert len(page.request.get(f"{server.url}/maths?topic={topic.id}").body()) < 30_000
    for _ in range(6):
        page.get_by_role("textbox").fill(right := str(journey_of(who, topic).ahead[0].known.sound.answer))
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert journey_of(who, topic).last.answer == right
    page.get_by_role("button", name="Start the check").click()
    sees(page, "try 1 of 3")
    for number, problem in enumerate(journey_of(who, topic).check):
        page.get_by_role("textbox").nth(number).fill(str(problem.known.sound.answer))
    page.get_by_role("button", name="Send my answers").click()
    page.get_by_role("link", name="See it checked").click()
    sees(page, "Ana mastered")
    visit(page, f"{server.url}/transfer")
    sees(page, "Mathematics (1 assigned)")


def test_a_teacher_explains_one_answer_and_marks_a_pasted_class(server, new_page):
    page = visit(new_page(), f"{server.url}/mark?what=One+answer")
    click(page, "Fill in an example")
    sees(page, "adding the tops and adding the bottoms")
    sees(page, "To settle it")
    click(page, "Exit ticket and practice", "link")
    sees(page, "What a wrong answer shows")
    visit(page, f"{server.url}/mark?what=Maths&by=Paste")
    page.get_by_role("textbox").fill("Name,1/2 + 1/3,Two fifths of a pie and a quarter more\nAna,2/5,3/9")
    page.get_by_label("Two fifths of a pie").fill("2/5 + 1/4")
    page.keyboard.press("Enter")
    settle(page)
    click(page, "Mark it")
    sees(page, "1 student seems to believe")

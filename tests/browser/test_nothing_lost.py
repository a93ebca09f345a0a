"""What a hurried person does, and what must still be there afterwards."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from core.classroom.people import teaching
from core.store import drafts
from tests.support.app import ace, click, code_on_screen, sees, settle, signed_in, type_code, visit
from tests.support.people import listed, master, somebody
from tests.support.serving import Server

DRAFT = "draft:range:range/1-sum-to-n"


def test_steady_typing_reaches_the_server_and_an_outage_loses_nothing(shared_home, new_page):
    with Server(Path(shared_home["CHALKPROOF_DATA_DIR"])) as server:
        learner, address = signed_in(page := new_page(), server), f"{server.url}/transfer?concept=range"
        type_code(visit(page, address), "# ab")
        page.keyboard.type("x" * 20, delay=200)
        assert drafts.read(learner, DRAFT).fields["code"].count("x") >= 10
        server.kill()
        page.keyboard.type("yz", delay=300)
        page, closed = page.context.new_page(), page
        closed.close()
        server.start()
        expect(ace(visit(page, address))).to_contain_text("xyz")
        assert code_on_screen(page) == f"# ab{'x' * 20}yz" == drafts.read(learner, DRAFT).fields["code"]


def test_a_form_keeps_every_field_and_an_example_can_be_undone(server, new_page):
    page = visit(new_page(), f"{server.url}/write_scenario")
    page.get_by_label("The learner's age").fill("8")
    page.get_by_label("Title").press_sequentially("My own")
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("My own")
    expect(page.get_by_label("The learner's age")).to_have_value("8")
    page.get_by_label("Title").press_sequentially("!")
    typed = page.get_by_label("Title").input_value()
    page.get_by_role("button", name="Fill in an example").dblclick()
    page.wait_for_timeout(1500)
    expect(page.get_by_label("Title")).to_have_value("Squaring a number")
    click(visit(page, page.url), "Undo")
    expect(page.get_by_label("Title")).to_have_value(typed)


@pytest.mark.parametrize(("path", "field"), [("write_scenario", "Title"), ("write_problems", "Title of the set")])
def test_a_saved_one_reopens_and_keeps_its_link(server, new_page, path, field):
    page = visit(new_page(), f"{server.url}/{path}")
    click(page, "Fill in an example")
    expect(page.get_by_label(field)).not_to_have_value("")
    settle(page)
    click(page, "Check and save")
    link = page.get_by_role("link", name="http://").get_attribute("href")
    click(page, "Start a blank one")
    click(page, "Edit")
    expect(page.get_by_label(field)).not_to_have_value("")
    page.get_by_label(field).fill("Corrected")
    click(page, "Check and save changes")
    sees(page, "Its link has not changed")
    expect(page.get_by_role("link", name="http://")).to_have_count(1)
    sees(visit(new_page(), link), "Corrected")


def test_remix_keeps_edits_and_an_edit_clears_the_pass(server, new_page):
    page = visit(new_page(), f"{server.url}/remix?item=dividing-by-a-fraction")
    publish = page.get_by_role("button", name="Publish and get a link")
    click(page, "Run the gates")
    expect(publish).to_be_visible()
    page.get_by_label("Highest").fill("9")
    expect(publish).to_have_count(0)
    page.get_by_role("radio", name="In the editor").click()
    original = code_on_screen(page)
    click(page, "Run the gates")
    expect(publish).to_be_visible()
    type_code(page, "broken(")
    expect(publish).to_have_count(0)
    page.get_by_role("radio", name="By form").click()
    expect(page.get_by_label("Highest")).to_have_value("9")
    expect(visit(page, page.url).get_by_label("Highest")).to_have_value("9")
    click(page, "Reset to the original")
    expect(page.get_by_label("Highest")).to_have_value("12")
    page.get_by_role("radio", name="In the editor").click()
    assert code_on_screen(page) == original


def test_a_round_resumes_from_its_link_and_plays_in_two_tabs(server, new_page):
    address = f"{server.url}/diagnose?scenario=fraction-multiplication"
    first = visit(new_page(), address)
    first.get_by_text("Untimed").click()
    for name in ("Start", "I'm ready"):
        click(first, name)
    second = visit(first.context.new_page(), address)
    second.get_by_label("Question 1 of 3").fill("What is 8 × 1/2?")
    second.get_by_role("button", name="Ask", exact=True).dblclick(delay=60)
    sees(second, "Question 2 of 3")
    click(first, "What is 12 × 3?")
    expect(first.get_by_text("Understood as")).to_have_count(2)
    click(first, "New round")
    sees(first, "it gets no score")
    expect(visit(second, address).get_by_text("Understood as")).to_have_count(2)


def test_verify_follows_what_is_pasted(server, new_page):
    page, record = visit(new_page(), f"{server.url}/verify?record=demo"), master(somebody())
    click(page, "Let them take the steps now")
    sees(page, re.compile("^Valid"))
    page.get_by_label("Or its text").fill(record.replace('"repeat": false', '"repeat": true'))
    sees(page, "The record was altered")


def test_each_class_shows_its_own_key_and_never_beside_the_qr_code(server, new_page):
    teacher = signed_in(page := new_page(), server)
    (first, key), (_, other_key) = (teaching.create_class(teacher, name) for name in "AB")
    sees(visit(page, f"{server.url}/classes?class={first}"), key)
    expect(page.get_by_text(other_key).or_(page.get_by_alt_text("QR code"))).to_have_count(0)
    page.get_by_role("radio", name="Join code").click()
    settle(page)
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    expect(page.get_by_text(key)).to_have_count(0)


def test_a_rostered_learner_is_led_to_her_own_place(server, new_page):
    teacher = signed_in(page := new_page(), server)
    teaching.create_class(teacher, "A")
    [group] = teaching.classes_of(teacher).values()
    _, slip = listed(teacher, group, "Ana Ruiz", "Luis Gil")
    ana, luis = new_page(360), new_page(360)
    for phone in (ana, luis):
        phone.goto(f"{server.url}/class?code={group.join_code}")
        phone.get_by_label("Nickname").fill("ana")
        phone.get_by_role("button", name="Join").click()
    luis.get_by_label("Your personal code").fill(slip.code)
    luis.get_by_role("button", name="Open my place").click()
    sees(luis, "You are Luis Gil")
    ana.get_by_role("button", name="Start without a slip").click()
    sees(ana, "You are ana")
    visit(page, f"{server.url}/classes?class={group.id}&view=Manage")
    for name in ("Merge", "Merge them"):
        click(page, name)
    ana.reload()
    sees(ana, "You are Ana Ruiz")

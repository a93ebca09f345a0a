"""Behind nginx, with the configuration that ships: a path prefix, two replicas, and a host that drops cookies."""

import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from core.classroom import homework, rechecks
from core.classroom.cohort import overview
from core.classroom.lessons import runs
from core.classroom.people import joining, teaching
from core.classroom.plans import building
from core.classroom.plans.plan import Plan
from core.diagnose.quizzes import hinge_pair
from core.diagnose.scenario import scenarios
from core.marking.python import mark_class
from core.marking.sample import python_sample
from core.settings import ROOT
from core.store.database import transaction
from core.store.tables import standings
from core.transfer.problems.concepts import concepts
from core.web import sharing
from tests.support.app import click, code_on_screen, scanned, sees, settle, signed_in, type_code, visit
from tests.support.people import a_class, require
from tests.support.serving import Server, free_port, wait_for

DROP_COOKIES = 'proxy_set_header Cookie "";\nproxy_hide_header Set-Cookie;\n'


@pytest.fixture
def replicas(postgres, configure, tmp_path):
    """They have separate folders: only the database and the keys are common."""
    common = {
        "CHALKPROOF_DATABASE_URL": postgres.new_database(),
        "CHALKPROOF_SEAL_KEY": secrets.token_urlsafe(32),
        "CHALKPROOF_SIGNING_KEY": secrets.token_urlsafe(32),
    }
    configure(**common)
    with Server(tmp_path / "a", common) as first, Server(tmp_path / "b", common) as second:
        yield first, second


@contextmanager
def nginx(first, second, extra=""):
    program, port = require(shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), "nginx"), free_port()
    site = (ROOT / "deploy" / "nginx.conf").read_text().replace("proxy_http_version", f"{extra}proxy_http_version")
    for shipped, ours in ((8501, first.port), (8502, second.port), (8080, port)):
        site = site.replace(f":{shipped};", f":{ours};")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        scratch = "".join(
            f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        Path(folder, "nginx.conf").write_text(f"daemon off; pid {folder}/pid; events {{}} http {{ {scratch}\n{site} }}")
        with subprocess.Popen([program, "-e", f"{folder}/log", "-c", f"{folder}/nginx.conf"]) as process:
            try:
                wait_for(f"http://127.0.0.1:{port}/chalkproof/health")
                yield f"http://127.0.0.1:{port}/chalkproof"
            finally:
                process.terminate()


def test_marked_work_homework_and_a_later_check_pass_between_replicas(replicas, new_page):
    (first, second), teacher, phone = replicas, new_page(), new_page(360)
    class_id, _ = teaching.create_class(owner := signed_in(teacher, first), "Year 6")
    group, learner = teaching.classes_of(owner)[class_id], signed_in(phone, first)
    joining.join(learner, group.join_code, "Ana")
    hinge = building.from_a_problem("2/3 + 1/4")
    own = building.save_plan(owner, building.assembled(Plan(title=""), "Mine", "", ("hinge", "check"), [hinge], []))
    lesson = runs.start_lesson(owner, class_id, own, date(2031, 1, 1))

    def press(name):
        phone.get_by_role("button", name=name).click()

    for server, belief in ((first, "add-tops-and-bottoms"), (second, "sound")):
        phone.goto(f"{server.url}/class")
        press("Mine")
        if belief == "sound":
            press("Try a fresh check")
        while (seat := runs.seat(learner, lesson.id)).screen != "done":
            expect(phone.locator(f"[name=screen][value={seat.screen}]")).to_be_attached()
            for number, each in enumerate(seat.response.questions(seat.paper)):
                box, answer = f"[name=answer-{number}]", each.claims.get(belief, each.right)
                phone.check(f"{box}[value='{answer}']") if each.choices else phone.fill(box, answer)
            with phone.expect_navigation():
                press("Send")
    sees(phone, "every question in the check right")

    with transaction() as db:
        db.execute(standings.update().values(mastered=standings.c.mastered - rechecks.WAIT))
    phone.goto(f"{first.url}/class")
    press("two quick problems")
    asked = phone.locator(".question").all_inner_texts()
    phone.goto(phone.url.replace(first.url, second.url))
    assert phone.locator(".question").all_inner_texts() == asked
    [topic] = rechecks.due(learner, class_id)
    for number, each in enumerate(rechecks.opened(learner, class_id, topic.id).problems.maths):
        phone.get_by_role("textbox").nth(number).fill(str(each.known.sound.answer))
    press("Send my answers")
    sees(phone, "You still know it")

    marking = homework.save(owner, "Sums", [each.mark for each in mark_class(*python_sample())], class_id)
    for server in replicas:
        sees(visit(teacher, f"{server.url}/mark?marking={marking}"), "seem to believe")
        sees(visit(teacher, f"{server.url}/lessons?lesson={lesson.id}"), "Who moved where")
    assert [(each.rechecked, each.lasted) for each in overview.dashboard(owner, class_id).tallies] == [(1, 1)]


def test_two_replicas_share_everything_and_a_learner_outlives_either(replicas, new_page):
    (first, second), (_, group, key) = replicas, a_class()
    with nginx(first, second) as url:
        page, problem = new_page(), concepts()["range"].practice[0]
        page.goto(f"{url}/class?code={group.join_code}")
        page.get_by_label("Nickname").fill("Ana")
        page.get_by_role("button", name="Join").click()
        click(visit(page, f"{url}/create"), "For 1/2 + 1/3")
        sees(page, "Published.")
        link = scanned(page)
        assert link.startswith(f"{url}/m/")
        visit(page, f"{url}/diagnose?scenario=fraction-multiplication")
        for name in ("Start", "I'm ready"):
            click(page, name)
        sees(page, "What does the learner believe?")
        settle(page)
        click(page, "What is 12 × 3?")
        sees(page, "Understood as")
        type_code(visit(page, f"{url}/transfer?concept=range"), problem.mistake)
        click(page, "Run")
        sees(page, "You seem to believe")

        first.kill()
        assert code_on_screen(visit(page, page.url)) == problem.mistake.strip()
        first.start()
        second.kill()
        # Whichever replica had the page, it now reconnects to the other by itself.
        page.wait_for_timeout(1000)
        page.wait_for_selector("[data-test-connection-state=CONNECTED]")
        page.wait_for_timeout(1000)
        settle(page)
        type_code(page, problem.solution)
        click(page, "Run")
        sees(page, "Practice passed")
        click(visit(page, f"{url}/diagnose"), "Carry on")
        sees(page, "Understood as")
        assert page.request.get(link).ok
        teacher = visit(new_page(), f"{url}/classes")
        teacher.get_by_label("Teacher or assistant key").fill(key)
        click(teacher, "Open the class")
        sees(teacher, "Reteach tomorrow")
        assert key not in teacher.url

        second.start()
        guesser = new_page()
        signed_in(guesser, first)
        guesses = [
            guesser.request.post(
                f"{(first, second)[n % 2].url}/class", form={"action": "join", "code": "AAAAAA"}
            ).text()
            for n in range(22)
        ]
        assert "No class has" in guesses[0] and "The limit is 10 wrong codes" in guesses[-1]


def test_every_tool_works_under_a_prefix_with_cookies_dropped(server, new_page):
    teacher, group, _ = a_class()
    runs.pace(teacher, runs.start_lesson(teacher, group.id, "fraction-multiplication").id, None)
    with nginx(server, server, DROP_COOKIES) as url:
        page = visit(new_page(), f"{url}/")
        click(page, "Take the three-minute tour")
        click(page, "Next stop", "link")
        for name in ("Start", "I'm ready", hinge_pair(scenarios()["fraction-addition"], 0)[0].text, "Diagnose this"):
            click(page, name)
        click(page, "Next stop", "link")
        click(page, "For 1/2 + 1/3")
        sees(page, "Published.")
        assert page.request.get(scanned(page)).ok
        visit(page, f"{url}/transfer?concept=demo")
        for name in ("make the mistake", "Hint", "fix it", "Open the unseen problem", "solve it unaided"):
            click(page, name)
        sees(page, "Mastered.")

        page.goto(f"{url}/class?code={group.join_code}")
        page.get_by_label("Nickname").fill("Ana")
        for name in ("Join", "Multiplying by a fraction"):
            page.get_by_role("button", name=name).click()
        for options in ("Not sure", "More than 6"):
            page.get_by_label(options).first.wait_for()
            for option in page.get_by_label(options).all():
                option.check()
            page.get_by_role("button", name="Send").click()
        page.frame_locator("iframe").locator(".handle").wait_for()
        assert page.url == f"{url}/class" and not page.context.cookies()


def test_a_form_from_another_site_or_of_great_size_is_refused(server, new_page):
    request = new_page().request
    assert (
        request.post(
            f"{server.url}/class", form={"action": "sign out"}, headers={"Sec-Fetch-Site": "cross-site"}
        ).status
        == 403
    )
    assert request.post(f"{server.url}/class", form={"code": "x" * 20_000}).status == 413


@pytest.mark.content
@pytest.mark.parametrize(
    ("public", "page", "listening", "network", "url", "caveat"),
    [
        ("https://school.example/cp/", "http://localhost:8501/create", None, [], "https://school.example/cp/m/x", ""),
        ("", "https://demo.example/~/+/create", None, [], "https://demo.example/~/+/m/x", ""),
        (
            "",
            "http://localhost:8501/create",
            "0.0.0.0",
            ["192.0.2.7"],
            "http://192.0.2.7:8501/m/x",
            sharing.SAME_NETWORK,
        ),
        (
            "",
            "http://localhost:8501/create",
            "127.0.0.1",
            ["192.0.2.7"],
            "http://localhost:8501/m/x",
            sharing.ONLY_HERE,
        ),
        ("", "http://[::1]:8501/", None, [], "http://[::1]:8501/m/x", sharing.ONLY_HERE),
    ],
)
def test_the_address_that_a_phone_is_given(configure, monkeypatch, public, page, listening, network, url, caveat):
    configure(CHALKPROOF_PUBLIC_URL=public)
    monkeypatch.setattr(sharing, "network_addresses", lambda: network)
    assert sharing.address_of_path("/m/x", page, listening) == sharing.Address(url=url, caveat=caveat)

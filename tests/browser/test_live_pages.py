"""Live mode as a visitor meets it: with their own key, on a server that has none."""

from pathlib import Path

from playwright.sync_api import expect

from core.create.publishing.making import faulty_and_repaired
from core.create.remix import as_yaml
from tests.support.app import click, sees, visit
from tests.support.service import Service, error, says
from tests.support.serving import Server


def test_a_visitor_s_own_key(shared_home, new_page):
    service = Service()
    service.replies = {
        "Triage": [says(safe_for_a_classroom=True, mathematics_or_physics=True, standard="MS-PS2-2")],
        "Draft": [says(source=item.source, data=as_yaml(item)) for item in faulty_and_repaired()],
        "Worded": [error(401)],
    }
    with Server(Path(shared_home["CHALKPROOF_DATA_DIR"]), {"OPENAI_BASE_URL": service.url}) as server:
        page = visit(new_page(), f"{server.url}/about")
        page.get_by_label("API key", exact=True).fill("sk-visitor-own")
        click(page, "Use it for this visit")
        sees(page, "Your own API key is in use")

        click(page, "Create", "link")
        page.get_by_label("The misconception").fill("Students think the period of a pendulum depends on its mass")
        click(page, "Make it")
        page.get_by_text("How it was checked").click()
        for words in ("Written by a language model", "Behaviour passed", "Output safety passed"):
            sees(page, words)
        expect(page.get_by_text("Behaviour failed")).to_have_count(0)
        expect(page.get_by_role("link", name="/m/")).to_have_count(0)
        click(page, "Publish and get a link")
        assert page.request.get(page.get_by_role("link", name="/m/").get_attribute("href")).ok

        click(page, "Diagnose", "link")
        for name in ("Start", "I'm ready", "What is 12 × 3?"):
            click(page, name)
        sees(page, "The language model was not used: the API key was not accepted")
        sees(visit(new_page(), f"{server.url}/about"), "No model is in use")
    service.shutdown()
    assert "sk-visitor" not in server.log.read_text()

import json
import os
import subprocess
from pathlib import Path

import hypothesis
import pytest
from playwright.sync_api import sync_playwright

from core import sealing
from core.settings import settings
from core.store import database
from tests.support.people import require
from tests.support.postgres import Postgres
from tests.support.serving import CHALKPROOF, Server, chromium_path, launch

hypothesis.settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(hypothesis.HealthCheck)
)
hypothesis.settings.load_profile("seeded")
ON_POSTGRES = os.environ.get("TEST_DATABASE") == "postgresql"


def pytest_configure():
    if os.environ.get("OPENAI_API_KEY"):
        pytest.exit("OPENAI_API_KEY is set. Unset it: the tests must never be able to spend real credit.", 2)
    for name in list(os.environ):
        if name.startswith(("CHALKPROOF_", "OPENAI_")) and name != "CHALKPROOF_CACHE_DIR":
            del os.environ[name]


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def new_home(tmp_path_factory, request):
    """The settings for an installation with nothing in it."""

    def make():
        home = {"CHALKPROOF_DATA_DIR": str(tmp_path_factory.mktemp("data"))}
        return home | (
            {"CHALKPROOF_DATABASE_URL": request.getfixturevalue("postgres").new_database()} if ON_POSTGRES else {}
        )

    return make


@pytest.fixture(scope="session", autouse=True)
def shared_home(new_home):
    os.environ.update(home := new_home())
    settings.cache_clear()
    return home


@pytest.fixture
def configure(monkeypatch):
    """Changes settings for one test, as a restart with those variables would."""

    def forget():
        if database._engine.cache_info().currsize:
            database.engine().dispose()
        for remembered in (settings, sealing._key, database._engine):
            remembered.cache_clear()

    def change(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        forget()

    yield change
    monkeypatch.undo()
    forget()


@pytest.fixture
def cli():
    def run(*arguments, stdin="", env=None):
        done = subprocess.run(
            [CHALKPROOF, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            env={**os.environ, **(env or {})},
        )
        done.rows = [json.loads(line) for line in done.stdout.splitlines()] if "--json" in arguments else None
        return done

    return run


@pytest.fixture(scope="session")
def server(shared_home):
    """It shares the tests' database, so a test can set things up through `core`."""
    with Server(Path(shared_home["CHALKPROOF_DATA_DIR"])) as running:
        yield running
    assert 'File "' not in running.log.read_text()


@pytest.fixture(scope="session")
def browser():
    require(chromium_path(), "Chromium")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_page(browser):
    """Each page is another person. None may raise an error or reach beyond this machine."""
    contexts, trouble = [], []

    def make(width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 900}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: trouble.append(error))
        page.on(
            "request",
            lambda request: (
                request.url.startswith(("http://127.0.0.1:", "data:", "blob:", "file:")) or trouble.append(request.url)
            ),
        )
        return page

    yield make
    for context in contexts:
        context.close()
    assert not trouble

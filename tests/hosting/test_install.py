"""Each way of starting the app gives the same app, with the same Streamlit settings, outside the checkout."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from core.diagnose.scenario import scenarios
from core.settings import ROOT
from tests.support.app import click, sees, visit
from tests.support.serving import Server

pytestmark = pytest.mark.content
BIN = Path(sys.executable).parent
SETTINGS = {
    "runner.postScriptGC": False,
    "server.fileWatcherType": "none",
    "server.maxUploadSize": 100,
    "client.showErrorDetails": "none",
    "browser.gatherUsageStats": False,
}
SHOW_SETTINGS = f"""
import json, runpy, sys, streamlit
runpy.run_path(sys.argv[1] + "/streamlit_app.py")
print(json.dumps({{name: streamlit.get_option(name) for name in {list(SETTINGS)}}}))
"""


def works(server, page):
    visit(page, f"{server.url}/transfer?concept=demo")
    click(page, "make the mistake")
    sees(page, "You seem to believe")
    sees(visit(page, f"{server.url}/about"), "What is stored")
    assert page.request.get(f"{server.url}/m/seasons").ok
    # The theme and the upload limit come from the same file as the other settings.
    assert page.get_by_test_id("stApp").evaluate("app => getComputedStyle(app).backgroundColor") == "rgb(251, 250, 246)"
    sees(visit(page, f"{server.url}/verify"), "1MB per file")


def test_streamlit_run(tmp_path, new_page):
    with Server(
        tmp_path,
        command=(BIN / "streamlit", "run", ROOT / "streamlit_app.py", "--server.address=127.0.0.1", "--server.port"),
    ) as server:
        works(server, new_page())


def test_a_wheel(tmp_path, new_page):
    def run(*command, **options):
        return subprocess.run(
            list(map(str, command)), check=True, cwd=tmp_path, capture_output=True, text=True, **options
        ).stdout

    run(BIN / "uv", "build", "--wheel", "--out-dir", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    run(BIN / "uv", "pip", "install", "--no-deps", "--python", "env/bin/python", *tmp_path.glob("*.whl"))
    [packages] = tmp_path.glob("env/lib/*/site-packages")
    assert {path.name.partition("-")[0] for path in packages.iterdir()} == {"chalkproof"}
    # The dependencies are borrowed. A path file is not followed further, so the checkout stays out of reach.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert len(run("env/bin/chalkproof", "list", "scenarios").splitlines()) == len(scenarios())
    assert (
        json.loads(
            run(
                "env/bin/python",
                "-c",
                SHOW_SETTINGS,
                packages / "chalkproof",
                env={"PYTHONPATH": str(packages / "chalkproof")},
            )
        )
        == SETTINGS
    )
    with Server(
        tmp_path / "data", command=(tmp_path / "env/bin/chalkproof", "serve", "--host", "127.0.0.1", "--port")
    ) as server:
        works(server, new_page())

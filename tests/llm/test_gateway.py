import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from core.llm import gateway
from core.llm.gateway import Fallback, Use, model_for
from core.store.database import snapshot
from core.store.tables import metadata
from core.transfer.live import Question
from tests.support.people import somebody
from tests.support.service import TRICKLE, error, response, says, text
from tests.support.serving import free_port

USE = Use(name="test", strong=False, seconds=20, tokens=500)


def ask(model, use=USE):
    return model.ask(use, "Instructions.", {"words": "Hello"}, Question)


def test_a_call_is_strict_unstored_and_capped(service, model, monkeypatch):
    service.replies["Question"] = [says(hint="Why?")]
    assert ask(model).hint == "Why?"
    monkeypatch.setattr(gateway, "_is_openai", lambda: True)
    ask(model, USE.model_copy(update={"strong": True}))
    (_, local), (_, hosted) = service.requests
    assert (local["store"], local["max_output_tokens"], local["text"]["format"]["strict"]) == (False, 500, True)
    assert (local["model"], hosted["model"]) == ("gpt-5.6-luna", "gpt-5.6-sol")
    assert "response_format" in local and "response_format" not in hosted


FAILURES = {
    "declined": response([{"type": "refusal", "refusal": "No."}]),
    "declined to": response([], "incomplete", incomplete_details={"reason": "content_filter"}),
    "cut off": text('{"hint": "Wh', status="incomplete", incomplete_details={"reason": "max_output_tokens"}),
    "was cut off": text('{"hint": "Why?"}', usage={"total_tokens": 600, "output_tokens": 500}),
    "required form": says(other=1),
    "the required form": text("Sure! Here you go."),
    "have the required form": (200, {}),
    "failure": response([], "failed"),
    "a failure": (200, "<html>"),
    "key was not accepted": error(401),
    "rate limit": error(429),
    "answered 500": error(500),
}


@pytest.mark.parametrize(("why", "reply"), FAILURES.items(), ids=FAILURES)
def test_each_failure_falls_back_with_its_reason_and_no_retry(service, model, why, reply):
    service.replies["Question"] = [reply]
    with pytest.raises(Fallback, match=why) as fallback:
        ask(model)
    assert len(service.requests) == 1 and "sk-test" not in str(fallback.value)


def test_a_reply_that_trickles_meets_the_deadline(service, model):
    service.replies["Question"] = [TRICKLE]
    with pytest.raises(Fallback, match="did not answer within 1 s"):
        ask(model, USE.model_copy(update={"seconds": 1}))


def test_a_service_that_is_down(model, configure):
    configure(OPENAI_BASE_URL=f"http://127.0.0.1:{free_port()}/v1")
    with pytest.raises(Fallback, match="could not be reached"):
        ask(model)


def test_live_mode_needs_both_settings(service, configure):
    for settings in ({"CHALKPROOF_LIVE": "0"}, {"CHALKPROOF_LIVE": "1", "OPENAI_API_KEY": ""}):
        configure(**settings)
        assert model_for(somebody()) is None


def test_concurrent_calls_and_restarts_cannot_overspend(service, configure, new_home):
    configure(CHALKPROOF_DAILY_TOKENS=3000, **new_home())
    # With no usage reported, each call keeps its whole reservation of about 900.
    service.replies["Question"] = [text('{"hint": "Why?"}', usage=None)]
    with ThreadPoolExecutor(12) as visitors:
        calls = [visitors.submit(ask, model_for(somebody())) for _ in range(12)]
    assert sum(not call.exception() for call in calls) == len(service.requests) == 3
    configure()
    with pytest.raises(Fallback, match="budget is spent"):
        ask(model_for(somebody()))


def test_a_visitor_is_charged_what_was_used_and_has_a_budget_of_their_own(service, model, configure):
    configure(CHALKPROOF_VISITOR_TOKENS=1200)
    service.replies["Question"] = [says(hint="Why?")]
    with pytest.raises(Fallback, match="budget is spent"):
        for _ in range(20):
            ask(model)
    assert 3 <= len(service.requests) <= 5 and ask(model_for(somebody()))


def test_a_visitor_s_key_is_used_for_them_alone_and_never_stored(service, configure, caplog):
    configure(CHALKPROOF_LIVE=0, CHALKPROOF_DAILY_TOKENS=0, OPENAI_ORG_ID="org-of-the-operator")
    service.replies["Question"] = [says(hint="Why?")]
    caplog.set_level("INFO")
    ask(own := model_for(somebody(), "sk-visitor-own"))
    [(headers, _)] = service.requests
    assert (headers["Authorization"], headers["OpenAI-Organization"]) == ("Bearer sk-visitor-own", None)
    with snapshot() as db:
        stored = [db.execute(select(table)).all() for table in metadata.sorted_tables]
    assert "sk-visitor" not in f"{stored}{caplog.text}{own}" and model_for(somebody()) is None


@pytest.mark.content
def test_the_tests_refuse_to_run_beside_a_real_key():
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--collect-only", __file__],
        env={**os.environ, "OPENAI_API_KEY": "sk-x"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2 and "Unset it" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("name", "takes_it"),
    [
        ("gpt-5.6-luna", True),
        ("o3", True),
        ("gpt-4.1-mini", False),
        ("gpt-5-chat-latest", False),
        ("my-deployment", False),
    ],
)
def test_an_effort_goes_only_to_a_model_that_takes_one(service, model, monkeypatch, configure, name, takes_it):
    configure(CHALKPROOF_FAST_MODEL=name)
    monkeypatch.setattr(gateway, "_is_openai", lambda: True)
    service.replies["Question"] = [says(hint="Why?")]
    ask(model)
    assert ("reasoning" in service.requests[0][1]) is takes_it


@pytest.mark.parametrize("reply", [(200, {"error": "Unexpected endpoint"}), (200, "<html>"), error(404), error(405)])
def test_only_a_local_server_may_lack_moderation(service, model, monkeypatch, reply):
    service.moderation = reply
    assert model.moderate("Hello") is None
    monkeypatch.setattr(gateway, "_is_openai", lambda: True)
    with pytest.raises(Fallback):
        model.moderate("Hello")

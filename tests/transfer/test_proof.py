import copy
import json

import pytest

from core import sealing
from core.transfer.authoring import practice_problem
from core.transfer.problems.concepts import concepts
from core.transfer.progress import learning, proof
from tests.support.people import practise, reach_transfer, somebody


@pytest.fixture(scope="module")
def record():
    learner, concept, problem = somebody(), concepts()["range"], practice_problem("range", 0)
    practise(learner, passing=False)
    learning.hint(learner, concept, problem, problem.mistake)
    unseen, ticket = reach_transfer(learner)
    learning.note_paste(learner, concept, 40)
    learning.submit(learner, concept, ticket, unseen.solution)
    return json.loads(learning.record_of(learner, concept))


def signed(fields):
    fields = fields | {"issuer": sealing.public_key()}
    return json.dumps(fields | {"signature": sealing.sign(proof._signed_bytes(fields))})


def test_the_record_holds_the_whole_story_but_not_the_reference(record):
    assert proof.verify(json.dumps(record)).valid
    assert record["failed_attempt"]["misconception"] == "range-includes-stop"
    assert (len(record["hints"]), record["transfer_problems_tried"], record["signals"]) == (
        1,
        1,
        {"pastes": 1, "pasted_characters": 40},
    )
    assert "solution" not in record["problem"]


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        return [path]
    return [
        leaf
        for key in (value if isinstance(value, dict) else range(len(value)))
        for leaf in leaves(value[key], (*path, key))
    ]


def test_any_altered_field_fails(record):
    assert len(leaves(record)) > 40
    for *path, last in leaves(record):
        holder = altered = copy.deepcopy(record)
        for key in path:
            holder = holder[key]
        old = holder[last]
        holder[last] = not old if isinstance(old, bool) else old + 1 if isinstance(old, int) else f"{old} "
        assert not proof.verify(json.dumps(altered)).valid, (path, last)
    assert not proof.verify(json.dumps(record | {"extra": 1})).valid
    assert not proof.verify('{"learner": "Someone",' + json.dumps(record)[1:]).valid


def test_a_key_inside_the_record_is_not_trusted_until_it_is_listed(record, configure, tmp_path):
    configure(CHALKPROOF_DATA_DIR=tmp_path)
    assert "not trusted" in proof.verify(json.dumps(record)).reason
    configure(CHALKPROOF_TRUSTED_ISSUERS=record["issuer"])
    assert proof.verify(json.dumps(record)).valid


def test_a_good_signature_is_not_enough(record):
    assert "steps" in proof.verify(signed(record | {"steps": record["steps"][-2:]})).reason
    assert "does not pass" in proof.verify(signed(record | {"solution": "pass"})).reason

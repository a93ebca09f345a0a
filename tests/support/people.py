"""Short ways to be someone, and to do the usual things."""

import os
import secrets

import pytest

from core.classroom.people import joining, places, private_codes, teaching
from core.classroom.people.rosters import Entry
from core.store.visitors import known_by, new_secret
from core.transfer.authoring import practice_problem
from core.transfer.problems.concepts import concepts
from core.transfer.progress import learning
from tests.support.outside import OUTSIDE

needs_outside_data = pytest.mark.skipif(not OUTSIDE.exists(), reason="the outside data in ../shared/data is absent")


def require(found, what):
    """In CI, a missing program is a failure, so that nothing is skipped unnoticed."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


def somebody(address=None):
    return known_by(new_secret(), address or secrets.token_hex(4))


def a_class(name="Period 2"):
    teacher = somebody()
    class_id, key = teaching.create_class(teacher, name)
    return teacher, teaching.classes_of(teacher)[class_id], key


def a_learner(group, name="Ana"):
    learner = somebody()
    joining.join(learner, group.join_code, name)
    return learner


def personal_code(learner):
    return joining.membership(learner).personal_code


def listed(teacher, group, *entries):
    """Adds them to the roster, and gives every slip that is waiting."""
    places.add_roster(teacher, group.id, [Entry(name=each) if isinstance(each, str) else each for each in entries])
    return private_codes.unsaved_slips(teacher, group.id)


def practise(learner, *, passing=True, concept="range"):
    problem = practice_problem(concept, 0)
    return learning.practise(learner, concepts()[concept], problem, problem.solution if passing else problem.mistake)[0]


def reach_transfer(learner, concept="range"):
    practise(learner, concept=concept)
    learning.open_transfer(learner, concepts()[concept])
    journey = learning.journey_of(learner, concepts()[concept])
    return journey.unseen.problem, len(journey.history)


def master(learner, concept="range"):
    problem, ticket = reach_transfer(learner, concept)
    learning.submit(learner, concepts()[concept], ticket, problem.solution)
    return learning.record_of(learner, concepts()[concept])


def fail_transfer(learner, concept="range"):
    problem, ticket = reach_transfer(learner, concept)
    for extra in range(3):
        learning.submit(learner, concepts()[concept], ticket + extra, f"{problem.mistake}# {extra}")

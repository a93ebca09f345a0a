"""Which belief Create finds in a sentence, how many wrong answers get a page on their own problem, and how fast."""

from collections.abc import Iterator
from functools import cache, partial

from benchmarks.measuring import own_data, share, spread, timed
from core.catalog.misconceptions import misconceptions
from core.create.matching.examples import worked_example
from core.create.matching.offers import belief_in
from core.create.matching.sentences import match, same_idea
from core.create.publishing.making import Made, make
from core.maths.tasks import read_task
from core.store.visitors import known_by, new_secret
from tests.support.outside import OUTSIDE, rows

WRONG_ANSWERS = "maths/wrong-answers.jsonl"


def found_in(sentence: str) -> str | None:
    return belief_in(worked_example(sentence), cache(partial(match, sentence)))


def _made(sentence: str) -> tuple[Made, float]:
    return timed(make, known_by(new_secret()), sentence)


def _beliefs(name: str) -> Iterator[str]:
    labelled = [(label, each) for label, own in own_data(f"sentences-{name}").items() for each in own]
    found = [(label, found_in(each)) for label, each in labelled if label != "refused"]
    named = [label in same_idea(belief) for label, belief in found if belief]
    yield f"{name}: beliefs named that are the stated one: {share(sum(named), len(named))}"
    yield f"{name}: stated beliefs found: {share(sum(named), sum(label in misconceptions() for label, _ in found))}"
    refused = sum(not match(each).on_subject for label, each in labelled if label != "refused")
    yield f"{name}: mathematics and physics called off the subject: {share(refused, len(found))}"


def _is_on(problem: str, made: Made) -> bool:
    placing = made.remix and made.remix.placing
    return bool(made.link and placing and read_task(placing.problem) == read_task(problem))


def _own_problems() -> Iterator[str]:
    """On the odd rows, counting from one. The even ones were read while the boards were written."""
    results = [
        (row["problem"], *_made(f"For {row['problem']}, my students write {each['answer']}"))
        for row in rows(WRONG_ANSWERS)[::2]
        for each in row["wrong"]
    ]
    own = sum(_is_on(problem, made) for problem, made, _ in results)
    yield f"Teachers' wrong answers that get a page on that very problem: {share(own, len(results))}"
    yield f"That get one on other numbers: {share(sum(bool(made.link) for _, made, _ in results) - own, len(results))}"
    yield f"Wrong answer to its result: {spread([ms for _, _, ms in results])}"


def run() -> Iterator[str]:
    for name in ("development", "held-out"):
        yield from _beliefs(name)
    results = [_made(each) for own in own_data("sentences-held-out").values() for each in own]
    yield f"Sentence to published link: {spread([ms for made, ms in results if made.link][1:])}"
    if (OUTSIDE / WRONG_ANSWERS).exists():
        yield from _own_problems()

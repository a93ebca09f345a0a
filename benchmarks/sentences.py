"""Create's matching against sentences that were written apart from the library, and how long publishing takes."""

from collections.abc import Iterator

from benchmarks.measuring import own_data, share, spread, timed
from core.create.library import library
from core.create.publishing.making import Made, make
from core.store.visitors import known_by, new_secret


def outcomes(name: str) -> Iterator[tuple[str, str, Made, float]]:
    for wanted, sentences in own_data(f"sentences-{name}").items():
        for sentence in sentences:
            yield wanted, sentence, *timed(make, known_by(new_secret()), sentence)


def run() -> Iterator[str]:
    results = list(outcomes("held-out"))
    covered = [(wanted, made.item.id if made.item else None) for wanted, _, made, _ in results if wanted in library()]
    others = [made for wanted, _, made, _ in results if wanted not in library()]
    yield (
        f"Sentences on covered topics that find the right item: {share(sum(a == b for a, b in covered), len(covered))}"
    )
    yield f"That find another item: {share(sum(b not in (a, None) for a, b in covered), len(covered))}"
    yield f"Other sentences that publish something: {share(sum(bool(made.link) for made in others), len(others))}"
    yield f"Sentence to published link: {spread([ms for _, _, made, ms in results[1:] if made.link])}"

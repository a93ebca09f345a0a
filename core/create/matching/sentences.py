"""Finding the belief that a teacher's sentence states, or finding that it is not clear."""

import re
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import islice

from core.catalog.classifier import Classifier
from core.catalog.content import BANK, read_yaml
from core.catalog.misconceptions import misconceptions
from core.catalog.numbers import NUMBER, numbers_in, plain, value
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.matching.cues import cues
from core.create.matching.gist import sample, words_of
from core.create.matching.stance import is_a_gap, is_a_lesson, is_a_report, is_not_held, without_the_class
from core.create.matching.terms import FOLDER, signed_terms, terms_in, turned
from core.values import Value

# Tuned on benchmarks/data/sentences-development.yaml, and on half of an outside list of teachers' misconceptions.
SURE = 0.3
AHEAD = 0.16
"""How far a belief must lead every other, and every topic that the catalog lacks."""
AMONG_FEW = 0.15
"""Enough among only the beliefs that get her own problem wrong."""
STRANGE_WORDS, STRANGE_TERMS = 0.25, 0.8
TURNED, NEARLY_QUOTED, MOST_TURNS = 0.15, 0.85, 8
OFF_SUBJECT, OFF_BY = 0.35, 0.25
ABOUT = "about "
"""Starts the label of an item's topics."""
OPERATIONS = {"add", "subtract", "multiply", "divide", "halve", "flip", "carry", "borrow"}
NEAREST = 3
NOT_COVERED, OUT_OF_SCOPE = "not covered", "out of scope"


class Match(Value):
    belief: str | None
    """None unless it is sure."""
    on_subject: bool
    scores: dict[str, float]
    text: str

    @property
    def nearest(self) -> tuple[str, ...]:
        """Items in the library, by their beliefs and their beliefs' topics."""
        by_topic = defaultdict[str, float](float)
        for belief, score in self.scores.items():
            by_topic[misconceptions()[belief].practice] += max(score, 0)

        def nearness(name: str) -> float:
            known = misconceptions()[library()[name].misconception]
            return self.scores[known.id] + (by_topic[known.practice] / 3 if known.practice else 0)

        return tuple(sorted(library(), key=nearness, reverse=True)[:NEAREST])

    def among(self, beliefs: Collection[str]) -> str | None:
        """For a problem of hers, which only these beliefs get wrong."""
        if self.belief:
            return next((each for each in same_idea(self.belief) if each in beliefs), None)
        best, *rest = sorted(beliefs, key=self.scores.__getitem__, reverse=True) or [""]
        rivals = [self.scores[each] for each in rest if each not in same_idea(best)]
        leads = best and self.scores[best] >= max([0, *rivals]) + AMONG_FEW
        return best if leads and accounts_for(best, self.text) and not is_not_held(self.text) else None


@cache
def _ideas() -> dict[str, list[str]]:
    return {name: group for group in read_yaml(FOLDER / "same-idea.yaml", list[list[str]]) for name in group}


def same_idea(belief: str) -> list[str]:
    """The beliefs that are this one to a teacher. The first stands for them all."""
    return _ideas().get(belief, [belief])


@cache
def _phrasings() -> dict[str, list[str]]:
    """Each idea's, then those of topics that the catalog lacks, which compete with the ideas."""
    own = defaultdict[str, list[str]](list)
    for name, each in misconceptions().items():
        if each.subject != "python":
            own[same_idea(name)[0]] += [each.title, each.belief, *each.phrasings]
    for item in library().values():
        own[same_idea(item.misconception)[0]] += [item.sentence, *cues(item.id).phrasings]
        own[ABOUT + same_idea(item.misconception)[0]] += cues(item.id).topics
    topics = read_yaml(BANK / "topics.yaml", dict[str, list[str]])
    return {name: list(dict.fromkeys(map(plain, texts))) for name, texts in (own | topics).items() if texts}


@cache
def _classifier() -> Classifier[str]:
    return Classifier([[(name, sample(each)) for name, own in _phrasings().items() for each in own]], words=0.3)


@cache
def _written_about(idea: str) -> str:
    entries = [misconceptions()[each] for each in same_idea(idea)]
    teaching = [plain(text) for each in entries for text in (each.says, each.sound, each.reteach, *each.hints)]
    return " ; ".join([*_phrasings()[idea], *_phrasings().get(ABOUT + idea, ()), *teaching])


def accounts_for(belief: str, text: str) -> bool:
    """A deciding term that nothing written about a belief has, such as "median" or "reciprocal", means another."""
    return terms_in(text) <= terms_in(_written_about(same_idea(belief)[0]))


@cache
def _subject_words() -> set[str]:
    return words_of(" ".join(each for name, own in _phrasings().items() if name != OUT_OF_SCOPE for each in own))


def _doubt(idea: str, text: str) -> float:
    """For the share of her words that belong to the subject but not to this idea. Deciding terms count for more."""
    words, written = words_of(text), _written_about(idea)
    strange, terms = words & _subject_words() - words_of(written), terms_in(text) - terms_in(written)
    return (STRANGE_WORDS * len(strange) + STRANGE_TERMS * len(terms)) / max(len(words), 1)


def _is_turned(idea: str, text: str, score: float) -> bool:
    """Whether her sentence's opposite is nearer still, as for "dividing makes a number bigger"."""
    others = islice(turned(text), MOST_TURNS if score < NEARLY_QUOTED else 0)
    return any(_classifier().scores(sample(each))[idea] > score + TURNED for each in others)


def _is_undone(idea: str, text: str) -> bool:
    """Her students forget to do the very thing that its holders do."""
    own = {term for each in _phrasings()[idea] for term in signed_terms(each)}
    done = OPERATIONS & {*signed_terms(misconceptions()[idea].belief.lower())}
    return any(term[1:] in done for term in signed_terms(text) if term[0] == "!" and term not in own)


def _states(idea: str, text: str, score: float) -> bool:
    """A claim that is all numbers is for the engine, if it has the belief, since every number looks alike here."""
    figures = is_a_report(text) and len(numbers_in(text)) > 1 and len(words_of(text)) < 2
    quoted = score >= NEARLY_QUOTED and not misconceptions()[idea].practice
    return not ((figures and not quoted) or is_not_held(text) or is_a_gap(text))


def _asks_for(idea: str, text: str) -> bool:
    """It names the topic, or asks to have the truth shown."""
    return is_a_lesson(text) or (
        not is_a_report(text) and words_of(text) <= words_of(" ".join(_phrasings()[ABOUT + idea]))
    )


def match(sentence: str) -> Match:
    text = plain(without_the_class(sentence.lower()))
    scores = _classifier().scores(sample(text))
    about = {name.removeprefix(ABOUT): scores.pop(name) for name in list(scores) if name.startswith(ABOUT)}
    nearness = {name: score + max(about.get(name, 0), 0) for name, score in scores.items()}
    asked = {name for name, score in about.items() if score > AHEAD / 2 and _asks_for(name, text)}
    stated = scores | {name: nearness[name] for name in asked}
    best, second = sorted(stated, key=stated.__getitem__, reverse=True)[:2]
    sure = (
        best in misconceptions()
        and _states(best, text, stated[best])
        and stated[best] >= max(SURE, stated[second] + AHEAD + _doubt(best, text))
        and (best in asked or not (_is_undone(best, text) or _is_turned(best, text, scores[best])))
    )
    rest = max(score for name, score in nearness.items() if name != OUT_OF_SCOPE)
    off_subject = scores[OUT_OF_SCOPE] >= max(OFF_SUBJECT, rest + OFF_BY)
    beliefs = {name: nearness[same_idea(name)[0]] for name in misconceptions() if same_idea(name)[0] in nearness}
    return Match(belief=best if sure else None, on_subject=not off_subject, scores=beliefs, text=text)


def numbers_for(item: Manipulative, sentence: str) -> dict[str, Fraction]:
    """A later pattern counts only if it is wholly about controls that still have no number."""
    text = plain(without_the_class(sentence.lower()))
    numbers: dict[str, Fraction] = {}
    for pattern in cues(item.id).numbers:
        # A number is never taken without its minus sign.
        found = re.search(re.sub(r"\{([a-z]\w*)\}", lambda name: f"(?P<{name[1]}>(?<!-){NUMBER})", pattern), text)
        if found and numbers.keys().isdisjoint(found.groupdict()):
            with suppress(ZeroDivisionError):
                written = {name: number for name, number in found.groupdict().items() if number}
                # An item would show both 0.5 and 0.50 as 0.5.
                if len(set(map(value, written.values()))) == len(set(written.values())):
                    numbers |= {name: value(number) for name, number in written.items()}
    return numbers

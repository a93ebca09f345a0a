"""Choosing what a question asks, among the readings that account for all of it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from core.diagnose.probe import IDEA, Probe, idea
from core.diagnose.reading.examples import DRAW, REMARK, UNREAD, Examples, Label, exactly
from core.diagnose.reading.features import sample
from core.diagnose.reading.filling import fill, values_of
from core.diagnose.reading.follow_ups import follow_up, numbers_of
from core.diagnose.reading.question import Question, Reading
from core.diagnose.reading.stories import story_of
from core.diagnose.reading.tagging import BREAKS, Tagged
from core.diagnose.reading.words import stem, stems, words
from core.diagnose.scenario import Scenario
from core.values import Refused

CONSIDERED = 0.03
FLOORS = {IDEA: 0.32, REMARK: 0.38, "story": 0.25, "kind": 0.25}
FOREIGN = {IDEA: 0.06, REMARK: 0.04, "story": 0.0, "kind": 0.04}
"""What each word that the scenario has never met adds to the floor."""
MARGIN = {IDEA: 0.08, REMARK: 0.12, "story": 0.12, "kind": 0.12}
"""How far the best reading must lead the next. A neighbouring idea usually fits too, and another sum never does."""
PLAINLY = 0.12
"""Taken off the floor where the words themselves bear a reading out."""
DESPITE_A_NUMBER = 0.38
"""An idea that scores this may be asked with a number as its example."""
OUTSHONE = 0.2
"""A reading this far behind one that did not fit is probably some third question."""


def of_probe(scenario: Scenario, probe: Probe) -> Reading:
    try:
        scenario.claims(probe)
    except Refused as refusal:
        return Reading(kind="unread", probe=probe, note=str(refusal))
    return Reading(kind="probe", probe=probe)


def _both_do(best: Label, rival: Label, *, particular: bool) -> bool:
    """An idea is no rival to a remark about the last answer, or to a kind that takes the question's particulars."""
    sorts = {each.variant if each.kind == REMARK else each.kind for each in (best, rival)}
    remark = IDEA in sorts and bool(sorts & {"why", "draw", "pushback"})
    return remark or (particular and rival.kind == IDEA and best.kind not in (IDEA, REMARK))


@dataclass(frozen=True)
class Choice:
    scenario: Scenario
    examples: Examples
    question: Question
    tagged: Tagged

    @cached_property
    def scores(self) -> dict[Label, float]:
        """Raises `NoModel`, unless the question is one of the examples."""
        if label := self.examples.exact.get(exactly(self.tagged)):
            return {label: 1}
        scores = self.examples.classifier.scores(sample(self.tagged, self.scenario.book))
        return dict(sorted(scores.items(), key=lambda pair: -pair[1]))

    @cached_property
    def foreign(self) -> set[str]:
        known = (
            self.examples.known | words("filler", "leading") | set(stems(self.scenario.wording(self.question.previous)))
        )
        return set(self.tagged.outside(self.tagged.mentions)) - known

    @cached_property
    def asks_to_draw(self) -> bool:
        """Not as in "What current does it draw?"."""
        openers, pairs = {*BREAKS, ":", *words("leading", "requesting")}, pairwise((".", *self.tagged.tokens))
        return any(word in ("draw", "sketch") and stem(last) in openers for last, word in pairs)

    def _idea(self, label: Label) -> Reading | None:
        """It may mention only what its phrasings do, unless that is one number and the idea is about none."""
        own, probe = self.examples.mentions[label], idea(int(label.variant))
        strays = [
            each
            for each in self.tagged.binding
            if not each.weak
            and not any(m.type == each.type and (m.value == each.value or each.role == "subject") for m in own)
        ]
        general = self.scores[label] >= DESPITE_A_NUMBER and not numbers_of(self.scenario.wording(probe))
        general = general and not words("swapping") & {*self.tagged.stems}
        incidental = general and [each.type for each in strays] in (["number"], ["percent"])
        return Reading(kind="probe", probe=probe) if incidental or not strays else None

    def _remark(self, label: Label) -> Reading | None:
        """A remark about an answer may mention only what that question or its answers did."""
        if label.variant in ("boundary", "unread"):
            return Reading.model_validate({"kind": label.variant})
        for probe in (self.question.previous, self.question.opening):
            said = " ; ".join([self.scenario.wording(probe), *self.scenario.spoken(probe)])
            named = {each.value for each in self.examples.tagger.tag(said).mentions}
            numbers = numbers_of(said) | numbers_of(said.replace("/", ", "))
            if all(
                each.weak or each.value in named or (each.role == "number" and numbers_of(each.value) <= numbers)
                for each in self.tagged.binding
            ):
                own = set(self.tagged.outside(self.tagged.mentions)) - self.examples.words_of(label)
                # A picture may be asked for in any form: as scales, towers or a trace table.
                if len(own - words("filler", "leading") - set(stems(said))) > (4 if label.variant == "draw" else 1):
                    return None
                if label.variant == "pushback":
                    return Reading(kind="pushback")
                return Reading(kind="why", probe=probe, drawn=label.variant == "draw")
        return None

    def probe(self, label: Label) -> Probe | None:
        kind = self.scenario.book.kinds[label.kind]
        if kind.proportion[2:] == (label.variant,):
            # Only the nouns of the question before say which amount the new one is.
            before = self.question.recent
            if before.kind == IDEA or not (asked := self.scenario.asked(before)).declared.proportion:
                return None
            return follow_up(self.tagged, asked, self.scenario.wording(before), self.examples.words_of(label))
        filling = fill(kind, label.variant, self.tagged)
        carried = {} if self.question.after_unread else self.scenario.carried(self.question.recent, kind)
        if filling is None or (values := values_of(kind, filling, carried)) is None:
            return None
        leans = any(slot.default is None and name not in filling for name, slot in kind.slots.items())
        denied = self.tagged.outside(self.tagged.mentions).count("not") > sum(e.negated for e in self.tagged.mentions)
        unused = set(self.tagged.outside([each for own in filling.values() for each in own]))
        turning = (unused & words("deciding") | ({"not"} if denied else set())) - self.examples.words_of(label)
        if (leans and self.foreign) or turning:
            return None
        return Probe(kind=label.kind, slots=tuple(values.items()), story=story_of(kind, filling, self.tagged))

    def _reading(self, label: Label) -> Reading | None:
        if label.kind == REMARK:
            return self._remark(label)
        if label.kind == IDEA:
            return self._idea(label)
        return of_probe(self.scenario, probe) if (probe := self.probe(label)) else None

    def _is_plain(self, label: Label) -> bool:
        """It says "draw", or it has every word of an idea that matters."""
        if label.kind != IDEA:
            return label == DRAW and self.asks_to_draw
        asked = set(stems(self.scenario.wording(idea(int(label.variant))))) - words("filler")
        said = set(self.tagged.stems) - words("filler", "leading")
        own = set(self.tagged.outside(self.tagged.mentions)) & said
        return len(asked) > 1 and asked <= said and len(own - self.examples.words_of(label)) < 2

    def _family(self, label: Label) -> str:
        kinds = self.scenario.book.kinds
        return label.kind if label.kind not in kinds else "story" if kinds[label.kind].story else "kind"

    def best(self) -> Reading | None:
        """Labels that come to the same answers pool their scores."""
        pooled, first, misfit = defaultdict[object, float](float), dict[object, tuple[Label, Reading]](), 0.0
        for label, score in list(self.scores.items())[:12]:
            if score < CONSIDERED:
                break
            if not (reading := self._reading(label)):
                misfit = max(misfit, score)
                continue
            computed = reading.kind == "probe" and reading.probe and reading.probe.kind != IDEA
            same: object = reading.note or reading
            if computed and reading.probe:
                same = tuple(self.scenario.claims(reading.probe).values())
            first.setdefault(same, (label, reading))
            pooled[same] += score
        if not pooled:
            return None
        (same, score), *rest = sorted(pooled.items(), key=lambda pair: -pair[1])
        label, reading = first[same]
        family, plain = self._family(label), self._is_plain(label)
        floor = FLOORS[family] + FOREIGN[family] * len(self.foreign) * (label != DRAW) - PLAINLY * plain
        if family in ("kind", "story") and self.scenario.book.kinds[label.kind].follows and not self.tagged.binding:
            misfit = 0  # Every kind that wants numbers is bound not to fit.
        particular = bool(self.tagged.binding)
        rivals = [rival for other, rival in rest if not _both_do(label, first[other][0], particular=particular)]
        sure = score >= max(floor, misfit - OUTSHONE, *(rival + MARGIN[family] for rival in rivals))
        return reading if sure and label != UNREAD else None

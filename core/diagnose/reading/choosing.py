"""Choosing what a question asks, among the readings that account for all of it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from core.diagnose.probe import IDEA, Probe, idea
from core.diagnose.reading.examples import REMARK, UNREAD, Examples, Label, exactly
from core.diagnose.reading.features import sample
from core.diagnose.reading.filling import fill, values_of
from core.diagnose.reading.follow_ups import follow_up, numbers_of
from core.diagnose.reading.question import Question, Reading
from core.diagnose.reading.stories import story_of
from core.diagnose.reading.tagging import Mention, Tagged
from core.diagnose.reading.words import stems, words
from core.diagnose.scenario import Scenario
from core.values import Refused

CONSIDERED = 0.03
FLOORS = {IDEA: 0.35, REMARK: 0.38, "story": 0.3, "kind": 0.25}
FOREIGN = {IDEA: 0.06, REMARK: 0.04, "story": 0.0, "kind": 0.04}
"""What each word that the scenario has never met adds to the floor."""
MARGIN = {IDEA: 0.12, REMARK: 0.12, "story": 0.15, "kind": 0.12}
"""How far the best reading must lead the next. A neighbouring idea usually fits too, and another sum never does."""
OUTSHONE = 0.2
"""A reading this far behind one that did not fit is probably some third question."""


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

    def _in_idea(self, label: Label, mention: Mention) -> bool:
        return mention.weak or any(
            each.type == mention.type and (each.value == mention.value or mention.role == "subject")
            for each in self.examples.mentions[label]
        )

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
        if (leans and self.foreign) or (denied and "not" not in self.examples.words_of(label)):
            return None
        return Probe(kind=label.kind, slots=tuple(values.items()), story=story_of(kind, filling, self.tagged))

    def _reading(self, label: Label) -> Reading | None:
        if label.kind == REMARK:
            return self._remark(label)
        if label.kind == IDEA:
            fits = all(self._in_idea(label, each) for each in self.tagged.binding)
            return Reading(kind="probe", probe=idea(int(label.variant))) if fits else None
        if not (probe := self.probe(label)):
            return None
        try:
            self.scenario.claims(probe)
        except Refused as refusal:
            return Reading(kind="unread", note=str(refusal))
        return Reading(kind="probe", probe=probe)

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
            same: object = (
                tuple(self.scenario.claims(reading.probe).values()) if computed and reading.probe else reading
            )
            first.setdefault(same, (label, reading))
            pooled[same] += score
        if not pooled:
            return None
        (same, score), *rest = sorted(pooled.items(), key=lambda pair: -pair[1])
        label, reading = first[same]
        floor = FLOORS[self._family(label)] + FOREIGN[self._family(label)] * len(self.foreign)
        sure = score >= max(floor, misfit - OUTSHONE, *(rival + MARGIN[self._family(label)] for _, rival in rest))
        return reading if sure and label != UNREAD else None

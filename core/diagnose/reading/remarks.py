"""Why, are you sure, and tell me the answer, matched by meaning where the patterns in `intents` miss."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from core.catalog.content import read_yaml
from core.catalog.meaning import closeness
from core.catalog.numbers import NUMBER, plain

Remark = Literal["why", "pushback", "boundary", "other"]

NEAR = 0.6
# The embedding is weak on short talk, so the words that mark a kind of remark count towards it.
CUED = 0.1
NEAR_IF_CUED = 0.5
CUES = {
    "why": r"\bwhy\b|\bhow (?:\w+ )?(?:you|that|it|come)\b|\breason|\bexplain|\bthinking\b|\bsteps\b|\bworking\b"
    r"|\bthrough\b|\bmethod|\bstrategy|\bwhat (?:made|makes|led|told|tells)\b|\byour (?:head|mind)\b",
    "pushback": r"^(?!why|how|what|.*not (?:an? )?bad).*(?:n't\b|\bnot\b|\bno(?:pe)?\b|\bnah\b|\bwrong|\berror"
    r"|\bsure\b|\bagain\b|\bdoubt|\bmistake|\bthe other\b"
    r"|\btoo \w+|\boff\b|\bdifferent|\bcheck|\bdisagree|\breally\b)",
}
LINKING = """ok okay so and but hmm well right good great nice interesting please thanks oh um now then really just
quite actually exactly can could would will do does did i me my you your it its that this those these they them the a an
of to in on at for with from about is are was were be been has had not no yes one there here by if as up out like maybe
little bit answer result come came got get mean we us our s t m d ve ll re
mind head brain thought idea feel seem sound look way too much very high low far bit quite rather honestly afraid
went going gone came made said told know knew see saw hear want need help try tried keep put take took word own again
still yet ever never all any some something anything thing kid child learner pupil friend someone partner before after
earlier first last also only even more else how what when where which who why don didn isn wasn doesn aren wouldn
hang hold wait buy match arrived picked chose chosen thinks pretty totally completely definitely sound possibly perhaps
might must should shall let moment second minute sec fine cool wow
properly correctly done uh oops ooh mm land slowly quickly carefully closely clearly confident alright hey"""


@cache
def _known() -> tuple[tuple[Remark, str], ...]:
    listed = read_yaml(Path(__file__).with_suffix(".yaml"), dict[Remark, list[str]])
    return tuple((kind, plain(each)) for kind, phrasings in listed.items() for each in phrasings)


def stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]+", text)}


def phrasings() -> list[str]:
    return [phrasing for _, phrasing in _known()]


@cache
def ordinary() -> set[str]:
    return stems(" ".join([LINKING, *phrasings()]))


def remark(text: str, said: str, topic: str) -> tuple[Remark, float]:
    """What kind of remark `text` is, and how nearly. `said` is the last exchange, and `topic` the scenario's words."""
    text = re.sub(NUMBER, "that", text)
    last = re.split(r"(?<=[.!?]) ", text)[-1]
    last = re.sub(r"^(?:(?:ok(?:ay)?|so|and|but|hmm+|well|oh|um+|sorry|interesting|good|great|nice)\W+)+", "", last)
    scores = [max(pair) for pair in zip(*(closeness(each, phrasings()) for each in {text, last}), strict=True)]
    # "Why does ice float?" is near to "Why does that happen?", but brings a subject of its own.
    new = stems(text) - ordinary() - stems(said)
    own_subject = len(new) > 1 or bool(new & stems(topic))
    cued = {kind for kind, cue in CUES.items() if re.search(cue, last)}
    score, kind = max((s + CUED * (kind in cued), kind) for s, (kind, _) in zip(scores, _known(), strict=True))
    if kind == "boundary":
        return (kind, score) if score >= NEAR else ("other", 0.0)
    floor = NEAR + CUED if new else NEAR_IF_CUED if kind in cued else NEAR
    return ("other", 0.0) if score < floor or own_subject else (kind, score - CUED * (kind in cued))

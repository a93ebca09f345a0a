"""A student's mathematics pages: the topics, practice, and the unaided check."""

import re
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlencode

from starlette.responses import RedirectResponse, Response

from core.catalog.misconceptions import misconceptions
from core.classroom.people.joining import membership
from core.create.library import item_for
from core.mastery import SUBMISSIONS
from core.maths.topics import Posed, find_topic, topics
from core.store.database import Overtaken, Unavailable
from core.store.visitors import SignedOut
from core.transfer.maths import learning
from core.transfer.maths.journey import IN_A_ROW
from core.transfer.progress.learning import outcomes, own_record
from core.values import Refused
from core.web.visiting import Visit

LONGEST = 80
HOW = {
    "compare": "Answer with <, > or =.",
    "ascending": "Put a comma and a space between the numbers.",
    "descending": "Put a comma and a space between the numbers.",
    "share": "Give each share, with a comma and a space between them.",
    "mixed": "Type a mixed number with a space in it, like 9 1/2.",
}
REMAINDER = "If there is a remainder, type it like 9 r 1."
KEYS = {"/": "fraction bar", "−": "minus", "^": "power"}
# Offered where a problem's text has one of the signs or words on the left.
MORE_KEYS = {
    ("compare", "<", ">", "≤", "≥"): {"<": "less than", "=": "equals", ">": "greater than"},
    ("≤", "≥"): {"≤": "at most", "≥": "at least"},
    (" : ",): {":": "ratio"},
    ("circle", "circumference"): {"π": "pi"},
    ("√", "hypotenuse"): {"√": "square root"},
    ("factorise", "simplify", "expand"): {"(": "open bracket", ")": "close bracket"},
}


def _how(problem: Posed) -> str:
    task = problem.known.task
    if re.fullmatch(r"\d+ ÷ \d+", str(task)):
        return REMAINDER
    return next((HOW[each] for each in (task.verb, task.how, task.form) if each in HOW), "")


def _keys(problems: Sequence[Posed]) -> dict[str, str]:
    text = " ".join(str(each.known.task) for each in problems).lower()
    return KEYS | {
        sign: name for cues, own in MORE_KEYS.items() if any(map(text.__contains__, cues)) for sign, name in own.items()
    }


def show(visit: Visit, problem: str = "") -> Response:
    member = membership(visit.visitor)
    if not visit.fields.get("topic"):
        return visit.page("topics", member=member, topics=topics().values(), progress=outcomes(visit.visitor))
    topic = find_topic(visit.fields["topic"])
    journey = learning.journey_of(visit.visitor, topic)
    belief = journey.belief_shown
    return visit.page(
        "maths",
        problem,
        member=member,
        topic=topic,
        journey=journey,
        belief=misconceptions()[belief] if belief else None,
        manipulative=item_for(belief) if belief else None,
        in_a_row=IN_A_ROW,
        tries=SUBMISSIONS,
        longest=LONGEST,
        how=_how,
        keys=_keys,
        answering=True,
    )


def act(visit: Visit) -> Response:
    fields = visit.fields
    action, turn = fields.get("do", ""), fields.get("turn", "")[:9]
    if action == "record" and (
        record := own_record(visit.visitor, (topic := find_topic(fields.get("topic", ""))).assigned_as)
    ):
        headers = {"Content-Disposition": f'attachment; filename="proof-{topic.id}.json"'}
        return Response(record, headers=headers, media_type="application/json")
    try:
        if action and turn.isdecimal():
            answers = [" ".join(each.split())[: LONGEST + 1] for each in visit.answers]
            if any(len(each) > LONGEST for each in answers):
                raise Refused(f"An answer can be at most {LONGEST} characters.")
            with suppress(Overtaken):
                learning.act(visit.visitor, find_topic(fields.get("topic", "")), int(turn), action, answers)
    except (SignedOut, Unavailable):
        raise
    except Refused as refusal:
        return show(visit, str(refusal))
    # What was typed before asking for a hint stays in its box.
    if visit.carried or action == "hint":
        return show(visit)
    where = {"topic": fields["topic"]} if fields.get("topic") else {}
    return RedirectResponse(f"maths?{urlencode(where)}".rstrip("?"), 303)

"""A student's pages in a class: joining, the list of work, and a lesson's steps. They work without JavaScript."""

from contextlib import suppress
from urllib.parse import urlencode

from starlette.responses import RedirectResponse, Response

from core.catalog.misconceptions import misconceptions
from core.classroom import rechecks
from core.classroom.lessons import runs
from core.classroom.lessons.response import MAX_EXPLANATION
from core.classroom.people import joining, private_codes
from core.store.database import Overtaken, Unavailable
from core.store.visitors import SignedOut, sign_out_learner
from core.transfer.progress.learning import outcomes
from core.values import Refused
from core.web.visiting import Visit

AROUND_THE_PICTURE = 330


def _lesson_page(visit: Visit, problem: str) -> Response:
    seat = runs.seat(visit.visitor, visit.fields["lesson"])
    paper, response, item = seat.paper, seat.response, seat.paper.item
    screen = "waiting" if seat.waiting else seat.screen
    predictions, known = paper.predictions, misconceptions().get(paper.plan.misconception)
    return visit.page(
        "lesson",
        problem,
        lesson=seat.lesson,
        seat=seat.learner,
        screen=screen,
        response=response,
        refresh=4 * (screen == "waiting" and not visit.carried),
        heading=f"Step {seat.step + 1} of {len(paper.plan.route)}" if screen != "done" else "Finished",
        questions=response.questions(paper) if screen != "waiting" else (),
        item=item,
        predictions=predictions,
        predicted=predictions.index(response.prediction) if response.prediction in predictions else 0,
        frame_height=item
        and item.height + 75 * sum(each.has_slider for each in item.controls.values()) + AROUND_THE_PICTURE,
        answering=True,
        longest=MAX_EXPLANATION,
        passed=response.latest == paper.plan.sound,
        can_retake=response.can_retake(paper),
        beliefs=misconceptions(),
        practice=known.practice if known else "",
    )


def _class_page(visit: Visit, member: joining.Membership, problem: str) -> Response:
    lessons = runs.own_lessons(visit.visitor, member.class_id)
    return visit.page(
        "class",
        problem,
        member=member,
        lessons=lessons,
        progress=outcomes(visit.visitor),
        rechecks=rechecks.due(visit.visitor, member.class_id),
        # Only a page that was fetched can be fetched again.
        refresh=0 if visit.carried or problem else 10,
    )


def show(visit: Visit, problem: str = "", *, needs_slip: bool = False) -> Response:
    member = joining.membership(visit.visitor)
    if not member or ("code" in visit.fields and (problem or "action" not in visit.fields)):
        return visit.page(
            "join",
            problem,
            member=member,
            needs_slip=needs_slip or "guest" in visit.fields,
            outside_work=joining.has_outside_work(visit.visitor),
        )
    try:
        if visit.fields.get("lesson"):
            return _lesson_page(visit, problem)
        if name := visit.fields.get("recheck"):
            recheck = rechecks.opened(visit.visitor, member.class_id, name)
            return visit.page("recheck", problem, recheck=recheck, answering=True)
    except (SignedOut, Unavailable):
        raise
    except Refused as refusal:
        problem = str(refusal)
    return _class_page(visit, member, problem)


def act(visit: Visit) -> Response:
    fields = visit.fields
    try:
        match fields.get("action"):
            case "join":
                typed = fields.get("code", ""), fields.get("nickname", "")
                joining.join(visit.visitor, *typed, bring_work="mine" in fields, without_slip="guest" in fields)
            case "written down":
                private_codes.mark_saved(visit.visitor, [fields.get("personal", "")])
            case "answer":
                if fields.get("seat") != runs.seat(visit.visitor, fields.get("lesson", "")).learner:
                    raise Refused("Your teacher has just given you your place, so your questions may have changed.")
                checks = fields.get("checks", "")[:2]
                with suppress(Overtaken):
                    runs.answer(
                        visit.visitor,
                        fields.get("lesson", ""),
                        fields.get("screen", ""),
                        visit.answers,
                        int(checks) if checks.isdecimal() else 0,
                    )
            case "recheck" if member := joining.membership(visit.visitor):
                with suppress(Overtaken):
                    rechecks.send(visit.visitor, member.class_id, fields.get("recheck", ""), visit.answers)
            case "sign out":
                sign_out_learner(visit.visitor)
                return RedirectResponse("class", 303)
    except (SignedOut, Unavailable):
        raise
    except Refused as refusal:
        return show(visit, str(refusal), needs_slip=isinstance(refusal, joining.NeedsSlip))
    if visit.carried:
        return show(visit)
    where = {name: fields[name] for name in ("lesson", "recheck") if fields.get(name)}
    return RedirectResponse(f"class?{urlencode(where)}".rstrip("?"), 303)

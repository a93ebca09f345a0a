"""A student's pages in a class: joining, the list of work, and a lesson's steps. They work without JavaScript."""

from contextlib import suppress
from urllib.parse import urlencode

from starlette.responses import RedirectResponse, Response

from core.classroom.lessons import runs
from core.classroom.lessons.response import MAX_EXPLANATION, STEPS
from core.classroom.people import joining, private_codes
from core.create.library import library
from core.store.database import Overtaken, Unavailable
from core.store.visitors import SignedOut, sign_out
from core.values import Refused
from core.web.visiting import Visit

AROUND_THE_PICTURE = 330


def _lesson_page(visit: Visit, problem: str) -> Response:
    seat = runs.seat(visit.visitor, visit.fields["lesson"])
    lesson, response = seat.lesson, seat.response
    paper, item = lesson.paper(seat.learner), library()[lesson.plan.manipulative]
    screen = "waiting" if seat.waiting else response.screen
    return visit.page(
        "lesson",
        problem,
        lesson=lesson,
        seat=seat.learner,
        screen=screen,
        refresh=screen == "waiting" and not visit.carried,
        heading=f"Step {response.step + 1} of {len(STEPS)}" if screen != "done" else "Finished",
        questions=paper.hinges if screen == "hinge" else paper.check if screen == "check" else (),
        prediction=item.prediction,
        predicted=lesson.predictions.index(response.prediction) if response.prediction in lesson.predictions else 0,
        frame_height=item.height + 75 * len(item.controls) + AROUND_THE_PICTURE,
        answering=True,
        longest=MAX_EXPLANATION,
        passed=response.after == paper.sound,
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
    if visit.fields.get("lesson"):
        return _lesson_page(visit, problem)
    open_lessons = runs.lessons_of(visit.visitor, member.class_id, as_learner=True)
    return visit.page("class", problem, member=member, lessons=open_lessons)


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
                with suppress(Overtaken):
                    runs.answer(visit.visitor, fields.get("lesson", ""), fields.get("screen", ""), visit.answers)
            case "sign out":
                sign_out(visit.visitor)
                return RedirectResponse("class", 303)
    except (SignedOut, Unavailable):
        raise
    except Refused as refusal:
        return show(visit, str(refusal), needs_slip=isinstance(refusal, joining.NeedsSlip))
    if visit.carried:
        return show(visit)
    where = {"lesson": fields["lesson"]} if fields.get("lesson") else {}
    return RedirectResponse(f"class?{urlencode(where)}".rstrip("?"), 303)

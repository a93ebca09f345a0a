"""A lesson on paper: one sheet for the whole room, and its key."""

from base64 import b64encode

from core.catalog.misconceptions import misconceptions
from core.classroom.lessons.response import Paper
from core.classroom.plans.questions import LETTERS
from core.create.compiler.page import picture
from core.create.compiler.script import compile_source
from core.create.gates.inspection import inspect
from core.web.documents import document


def sheet(paper: Paper, *, key: bool) -> str:
    pictures, answer, because = [], "", ""
    if item := paper.item:
        drawn = (picture(item, compile_source(item), item.state(at)) for at in (None, item.predict.at))
        pictures = [f"data:image/svg+xml;base64,{b64encode(each.encode()).decode()}" for each in drawn]
    if item and key:
        right, known = inspect(item).answer, misconceptions().get(item.misconception)
        answer = "" if right is None else item.prediction.options[right].say
        because = item.prediction.because or (known.sound if known else "")
    shown = {"item": item, "pictures": pictures, "answer": answer, "because": because}
    return document("sheet", plan=paper.plan, paper=paper, key=key, letters=LETTERS, **shown)

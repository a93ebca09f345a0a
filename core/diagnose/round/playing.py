"""Playing a round through sealed tokens. Each token works once: the database holds only its number."""

import json
import secrets
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select

from core import sealing
from core.diagnose import live
from core.diagnose.authoring import find_scenario
from core.diagnose.learner import replies, reply
from core.diagnose.probe import Mode, Probe
from core.diagnose.reading.building import built
from core.diagnose.reading.question import Question, Reading
from core.diagnose.reading.reader import read, understood
from core.diagnose.round import state as rules
from core.diagnose.round.debrief import Debrief, debrief
from core.diagnose.round.state import Round, Turn
from core.diagnose.scenario import Scenario
from core.llm.gateway import Fallback, Model
from core.store.database import new_id, snapshot, transaction
from core.store.limits import MINUTE, Limit
from core.store.tables import notes, rounds
from core.store.visitors import Visitor, admit, find, put_note, read_note
from core.values import Refused, Value

LIFETIME = 15 * 60
MOVES = Limit("moves", 120, MINUTE)
NOTE = "round:"
Clock = Callable[[], float]


class Spent(Refused):
    """The token cannot be used, and never will be."""


class Said(Value):
    question: str
    understood: str
    reply: str
    mode: Mode
    source: str


class View(Value):
    """All that a page may know. The hidden belief is only in `debrief`, once the round is over."""

    token: str
    round_id: str
    scenario: str
    revision: int | None
    timed: bool
    started: bool
    can_ask: bool
    seconds_left: float
    opening: tuple[str, str]
    candidates: dict[int, str]
    struck: frozenset[int]
    turns: tuple[Said, ...]
    correctable: bool
    last_probe: Probe
    unread: str = ""
    recognised: Probe | None = None
    """Of a question that was not read."""
    debrief: Debrief | None = None


@dataclass(frozen=True)
class Held:
    round: Round
    scenario: Scenario
    version: int
    expires: float


def _unsealed(visitor: Visitor, token: str, now: float) -> Held:
    try:
        state, version, expires = json.loads(sealing.unseal(token, f"round:{visitor.id}"))
    except sealing.BrokenSeal:
        raise Spent("This round's token was altered, or belongs to someone else. Start a new round.") from None
    round_ = Round(**state)
    if now > expires and round_.timed and round_.since is not None and round_.diagnosis is None:
        raise Spent("This round expired after 15 minutes. Start a new round.")
    with snapshot() as db:
        if not find(db, visitor) or db.scalar(select(rounds.c.version).filter_by(id=round_.id)) != version:
            raise _used()
    return Held(round_, find_scenario(round_.scenario, round_.revision), version, expires)


def _used() -> Spent:
    return Spent("That move was already made, perhaps in another tab. An earlier state of a round cannot be replayed.")


def _view(held: Held, token: str, now: float) -> View:
    round_, scenario = held.round, held.scenario
    belief, opening = scenario.beliefs[round_.hidden], scenario.opening(round_.seed)
    turns = []
    for number, turn in enumerate(round_.turns, 1):
        said = reply(scenario, belief, turn.reading, round_.seed, number)
        meaning = understood(scenario, turn.reading)
        turns.append(
            Said(
                question=turn.question,
                understood=meaning,
                reply=turn.worded or said.text,
                mode=said.mode,
                source=turn.source,
            )
        )
    return View(
        token=token,
        round_id=round_.id,
        scenario=round_.scenario,
        revision=round_.revision,
        timed=round_.timed,
        started=round_.since is not None,
        can_ask=round_.can_ask(now),
        seconds_left=round_.seconds_left(now),
        opening=(scenario.wording(opening), scenario.answer(scenario.script.sound, opening).says),
        candidates={i: scenario.script.beliefs[i].label for i in round_.order},
        struck=frozenset(round_.struck),
        turns=tuple(turns),
        correctable=round_.can_correct(now),
        last_probe=next(filter(None, (turn.reading.probe for turn in reversed(round_.turns))), opening),
        debrief=None if round_.diagnosis is None else debrief(scenario, round_),
    )


def _issue(visitor: Visitor, held: Held, round_: Round, now: float) -> View:
    """Spends the held token and seals the next. A timed round's 15 minutes start with its clock."""
    after = Held(round_, held.scenario, held.version + 1, now + LIFETIME if held.round.since is None else held.expires)
    sealed = json.dumps([round_.model_dump(), after.version, after.expires], ensure_ascii=False).encode(
        errors="replace"
    )
    view = _view(after, sealing.seal(sealed, f"round:{visitor.id}"), now)
    result = {"score": view.debrief.score, "quality": view.debrief.quality} if view.debrief else {}
    with transaction() as db:
        admit(db, visitor, MOVES)
        if not held.version:
            db.execute(
                rounds.insert().values(
                    id=round_.id, visitor_id=visitor.id, title=held.scenario.script.title, started=now
                )
            )
        if not db.execute(
            rounds.update().filter_by(id=round_.id, version=held.version).values(version=after.version, **result)
        ).rowcount:
            raise _used()
        put_note(db, visitor, NOTE + round_.scenario, view.token)
    return view


def start(visitor: Visitor, scenario: str, *, timed: bool = True, clock: Clock = time.time) -> View:
    found, seed, hidden = find_scenario(scenario), secrets.randbits(31), secrets.randbelow(4)
    round_ = Round(id=new_id(), scenario=scenario, revision=found.revision, seed=seed, hidden=hidden, timed=timed)
    return _issue(visitor, Held(round_, found, 0, 0), round_, clock())


def look(visitor: Visitor, token: str, clock: Clock = time.time) -> View:
    return _view(_unsealed(visitor, token, clock()), token, clock())


def resume(visitor: Visitor, scenario: str) -> View | None:
    """A browser has one round of each scenario, whichever tab it is played in."""
    token = read_note(visitor, NOTE + scenario)
    return look(visitor, token) if token else None


def under_way(visitor: Visitor) -> set[str]:
    """The scenarios with a round that can be carried on."""
    with snapshot() as db:
        own = select(notes.c.text).filter_by(visitor_id=visitor.id).where(notes.c.name.startswith(NOTE))
        tokens = db.scalars(own).all()
    found = set()
    for token in tokens:
        with suppress(Spent):
            round_ = _unsealed(visitor, token, time.time()).round
            found |= {round_.scenario} if round_.since is not None and round_.diagnosis is None else set()
    return found


def ready(visitor: Visitor, token: str, clock: Clock = time.time) -> View:
    """Starts the clock. Later on it changes nothing."""
    held = _unsealed(visitor, token, clock())
    return _issue(visitor, held, rules.ready(held.round, clock()), clock())


def _turn(held: Held, question: Question, reading: Reading, model: Model | None) -> Turn:
    scenario, round_, sources, worded = held.scenario, held.round, [], None
    try:
        if model and reading.kind == "unread":
            reading = live.read_for(model, scenario, question)
            sources.append("A language model read the question.")
        if model:
            said = replies(scenario, reading, round_.seed, len(round_.turns) + 1)
            worded = live.word_for(model, scenario, scenario.beliefs[round_.hidden], reading, said)
            sources.append("Worded by a language model, and checked against the belief's rule.")
    except Fallback as fallback:
        sources.append(fallback.notice("" if reading.kind == "unread" else "Worded by the belief's rule.").strip())
    return Turn(question=question.typed, reading=reading, worded=worded, source=" ".join(sources))


def _answer(
    visitor: Visitor, held: Held, token: str, turn: Turn, struck: Collection[int], asked_at: float, now: float
) -> View:
    if any((last.question, last.reading) == (turn.question, turn.reading) for last in held.round.turns[-1:]):
        return _view(held, token, now)  # A double click. It would get the same reply anyway.
    view = _issue(visitor, held, rules.answered(held.round, turn, struck, asked_at, now), now)
    if turn.reading.kind != "unread":
        return view
    unread = f"{understood(held.scenario, turn.reading)} {turn.source}".strip()
    return view.model_copy(update={"unread": unread, "recognised": turn.reading.probe})


def ask(
    visitor: Visitor,
    token: str,
    typed: str,
    struck: Collection[int] = (),
    model: Model | None = None,
    clock: Clock = time.time,
) -> View:
    held = _unsealed(visitor, token, asked_at := clock())
    question = rules.question(held.scenario, held.round, typed, asked_at)
    turn = _turn(held, question, read(held.scenario, question), model)
    return _answer(visitor, held, token, turn, struck, asked_at, clock())


def ask_built(
    visitor: Visitor,
    token: str,
    kind: str,
    slots: Mapping[str, str],
    struck: Collection[int] = (),
    model: Model | None = None,
    clock: Clock = time.time,
) -> View:
    held = _unsealed(visitor, token, asked_at := clock())
    probe = built(held.scenario, kind, slots)
    question = rules.question(held.scenario, held.round, held.scenario.wording(probe), asked_at)
    turn = _turn(held, question, Reading(kind="probe", probe=probe), model)
    return _answer(visitor, held, token, turn, struck, asked_at, clock())


def correct(visitor: Visitor, token: str, kind: str, slots: Mapping[str, str], clock: Clock = time.time) -> View:
    held = _unsealed(visitor, token, now := clock())
    reading = Reading(kind="probe", probe=built(held.scenario, kind, slots))
    if [understood(held.scenario, reading)] == [
        understood(held.scenario, each.reading) for each in held.round.turns[-1:]
    ]:
        return _view(held, token, now)  # Nothing was changed, or it is a double click.
    return _issue(visitor, held, rules.corrected(held.scenario, held.round, reading, secrets.SystemRandom(), now), now)


def diagnose(
    visitor: Visitor, token: str, candidate: int, struck: Collection[int] = (), clock: Clock = time.time
) -> View:
    held = _unsealed(visitor, token, clock())
    return _issue(visitor, held, rules.diagnosed(held.round, candidate, struck), clock())


def quality_history(visitor: Visitor) -> list[tuple[str, float]]:
    """The last fifty finished rounds, oldest first."""
    with snapshot() as db:
        find(db, visitor)
        done = (
            select(rounds.c.title, rounds.c.quality).filter_by(visitor_id=visitor.id).where(rounds.c.score.is_not(None))
        )
        return [(row.title, row.quality) for row in db.execute(done.order_by(rounds.c.started.desc()).limit(50))][::-1]

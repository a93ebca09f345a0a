"""A class's dashboard, in three views."""

from collections.abc import Sequence

import streamlit as st

from core.catalog.misconceptions import misconceptions
from core.classroom.cohort import charts
from core.classroom.cohort.gradebook import as_it_was_asked, work_of
from core.classroom.cohort.overview import SUGGESTIONS, Dashboard, Suggestion, dashboard
from core.classroom.topics import topic
from core.values import counted
from pages.parts.common.chart import show
from pages.parts.common.next_steps import lesson_button, things_to_do
from pages.parts.common.text import code_block, listed, local_time, safe, table, with_code
from pages.parts.common.visit import visitor
from pages.parts.transfer.record import record_downloads


def board_of(class_id: str, hidden: bool) -> Dashboard:
    board = dashboard(visitor(), class_id)
    return board.projected() if hidden else board


def _who(board: Dashboard, learners: Sequence[str]) -> str:
    return listed([board.names[each] for each in learners])


def _held(board: Dashboard, belief: str, class_id: str) -> None:
    known, holders = misconceptions()[belief], board.still_held[belief]
    with st.container(border=True, gap="xsmall"):
        st.markdown(
            f"**{with_code(known.title)}**: {counted(len(holders), 'learner')}  \n:small[{with_code(known.reteach)}]"
        )
        st.markdown(f":small[**Who:** {_who(board, holders)}]")
        things_to_do(belief, key=f"held-{belief}", class_id=class_id, group=holders)


def _suggestion(board: Dashboard, suggestion: Suggestion, class_id: str) -> None:
    tally, known = suggestion.tally, misconceptions().get(suggestion.misconception or "")
    with st.container(border=True, gap="xsmall"):
        not_yet = f", and {tally.count('not yet')} not there yet" * bool(tally.count("not yet"))
        st.markdown(f"**{safe(tally.topic.title)}**: {tally.count('fragile')} of {tally.tried} fragile{not_yet}")
        if known:
            st.markdown(f"The likely belief is that {with_code(known.belief)}. :small[{with_code(known.reteach)}]")
        st.markdown(f":small[**Who:** {_who(board, suggestion.learners)}]")
        beliefs = list(filter(None, (suggestion.misconception, tally.topic.misconception)))
        if tally.topic.plan and not beliefs:
            lesson_button(tally.topic.plan.id, tally.topic.id, class_id)
            return
        concept = None if tally.topic.plan else tally.topic.id
        things_to_do(*beliefs, key=tally.topic.id, class_id=class_id, concept=concept, group=suggestion.learners)


def reteach(board: Dashboard, class_id: str) -> None:
    if not (board.tallies or board.still_held):
        st.info("Nobody has done any work yet. Share the join code, then start a lesson or assign a concept.")
        return
    advice, ranking = st.columns(2, gap="medium")
    with advice:
        st.subheader("Reteach tomorrow", anchor=False)
        st.caption("Fragile means that a learner got the practice right, and then failed a new problem on their own.")
        for suggestion in board.suggestions:
            _suggestion(board, suggestion, class_id)
        if not board.suggestions:
            st.markdown("Nobody is stuck on an unseen problem.")
        suggested = {each.misconception for each in board.suggestions}
        if others := [each for each in board.still_held if each not in suggested][:SUGGESTIONS]:
            st.subheader("Seen in practice and homework", anchor=False)
        for belief in others:
            _held(board, belief, class_id)
    if not board.tallies:
        return
    with ranking:
        if any(each.tried for each in board.tallies):
            st.subheader("Fragile understanding", anchor=False)
            st.caption("Passed practice, then failed transfer. Lines are 95% intervals, and small counts rank lower.")
            show(
                charts.fragility(board),
                f"Topics ranked by fragile understanding, led by {board.tallies[0].topic.title}",
                "fragility",
            )
    st.subheader("Where everyone stands", anchor=False)
    show(
        charts.practice_and_transfer(board),
        "For each topic, how many have mastered it, failed transfer, have it to come, or are still practising",
        "practice",
    )
    if later := [each for each in board.tallies if each.rechecked]:
        st.subheader("What lasted", anchor=False)
        st.caption("A week after mastering a topic, a learner is offered two new problems.")
        table(("Topic", "Tried again", "Lasted"), [(each.topic.title, each.rechecked, each.lasted) for each in later])
    with st.expander("The same as a table"):
        table(
            (
                "Topic",
                "Passed practice",
                "Mastered",
                "of whom failed first",
                "Fragile",
                "Not yet",
                "In progress",
                "Transfer not tried",
            ),
            [
                (
                    each.topic.title,
                    each.passed_practice,
                    each.count("mastered"),
                    each.recovered,
                    each.count("fragile"),
                    each.count("not yet"),
                    each.count("in progress"),
                    each.count("ready"),
                )
                for each in board.tallies
            ],
        )


def _one_learner(board: Dashboard, class_id: str) -> None:
    learner = st.selectbox("One learner's work", board.names, index=None, format_func=board.names.__getitem__)
    if not learner:
        return
    work = work_of(visitor(), class_id, learner)
    for name, record in work.records.items():
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(safe(topic(name).title), width="content")
            record_downloads(record, name)
    for title, mark in work.homework:
        with st.expander(
            safe(f"{title}: {'not read' if mark.score is None else f'{mark.score:g} of {mark.points:g}'}")
        ):
            for found in mark.beliefs:
                st.markdown(f"Seems to believe that {with_code(misconceptions()[found.belief].belief)}.")
            code_block(mark.work or "\n".join([mark.message, *(each.excerpt for each in mark.beliefs)]), mark.line)
    for attempt in work.attempts:
        result = "" if attempt.stage == "gave up" else " passed" if attempt.passed else " failed"
        with st.expander(
            safe(
                f"{local_time(attempt.at)}, {topic(attempt.topic).title}: "
                f"{attempt.stage}{result}{', before joining' * attempt.before_joining}"
            )
        ):
            if asked := as_it_was_asked(attempt):
                st.caption(f"The problem has been corrected since. It read: {with_code(asked)}")
            if known := misconceptions().get(attempt.misconception or ""):
                st.markdown(f"Seems to believe that {with_code(known.belief)}.")
            if not topic(attempt.topic).is_python and " → " in attempt.work:
                table(("Question", "Answer"), [line.rpartition(" → ")[::2] for line in attempt.work.splitlines()])
            else:
                code_block(attempt.work or "(nothing to show)")
    if not (work.attempts or work.homework):
        st.caption("No attempts yet.")


def learners(board: Dashboard, class_id: str) -> None:
    for assignment, waiting in board.not_started:
        due = f", due {assignment.due:%d %B}" if assignment.due else ""
        st.markdown(
            f"**{safe(assignment.title)}**{due}. "
            + (f"Not started ({len(waiting)}): {_who(board, waiting)}" if waiting else "Everyone has started.")
        )
    if not board.names:
        st.info("Nobody has joined yet.")
        return
    grid, detail = st.columns([3, 2], gap="medium")
    with grid:
        if board.tallies:
            st.caption(f"Those who most need help come first. Showing {len(board.grid)} of {len(board.names):,}.")
            show(charts.learner_map(board), "Each learner's outcome on each topic", "map")
    with detail:
        _one_learner(board, class_id)


def trends(board: Dashboard, class_id: str) -> None:
    common, over_time = st.columns(2, gap="medium")
    with common:
        st.subheader("Commonest misconceptions", anchor=False)
        if board.misconceptions:
            show(charts.commonest(board), "How many learners have shown each misconception", "commonest")
        else:
            st.caption("None has been seen yet.")
    with over_time:
        st.subheader("Progress over time", anchor=False)
        if any(board.progress.values()):
            show(charts.progress(board), "Practice passes and masteries so far, by day", "progress")
        else:
            st.caption("Nobody has passed anything yet.")

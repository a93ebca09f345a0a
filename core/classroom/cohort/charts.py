"""The dashboard's charts. None relies on colour alone."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

import plotly.graph_objects as go

from core.catalog.misconceptions import misconceptions
from core.charts import BLUE, GREEN, GREY, ORANGE, PURPLE, bars, chart, counting, label, rows
from core.classroom.cohort.overview import Dashboard
from core.classroom.lessons.response import Response
from core.classroom.plans.plan import Plan
from core.classroom.plans.questions import NOT_SURE, UNCLEAR

MARKS = {
    "fragile": ("Fragile", ORANGE, "x"),
    "not yet": ("Not yet", PURPLE, "triangle-down"),
    "practising": ("Practising", GREY, "circle-open"),
    "ready": ("Passed practice", BLUE, "square-open"),
    "in progress": ("In progress", BLUE, "square"),
    "recovered": ("Mastered after a failure", GREEN, "diamond"),
    "mastered": ("Mastered", GREEN, "circle"),
}
# White figures would be lost in a bar's white hatching.
OUTLINE = ", ".join(["0 0 2px black"] * 4)
PARTS = (
    ("Mastered", ("mastered",), GREEN, ""),
    ("Failed transfer", ("fragile", "not yet"), ORANGE, "x"),
    ("Transfer to come", ("ready", "in progress"), BLUE, "/"),
    ("Still practising", ("practising",), GREY, "."),
)


def fragility(board: Dashboard) -> go.Figure:
    tallies = [each for each in board.tallies if each.tried]
    shares = [each.count("fragile") / each.tried for each in tallies]
    spread = {
        "array": [each.interval[1] - share for each, share in zip(tallies, shares, strict=True)],
        "arrayminus": [share - each.interval[0] for each, share in zip(tallies, shares, strict=True)],
    }
    dots = {
        "type": "scatter",
        "mode": "markers+text",
        "x": shares,
        "y": list(range(len(tallies))),
        "text": [f"{each.count('fragile')} of {each.tried}" for each in tallies],
        "textposition": "top center",
        "cliponaxis": False,
        "marker": {"color": ORANGE, "size": 11},
        "error_x": {**spread, "color": GREY, "width": 3},
        "hoverinfo": "text",
    }
    across = {
        "range": [-0.08, 1.08],
        "tickformat": ".0%",
        "zeroline": False,
        "title": {"text": "Fragile, of those who tried"},
    }
    return chart([dots], 80 + 62 * len(tallies), xaxis=across, yaxis=rows([each.topic.title for each in tallies], 18))


def practice_and_transfer(board: Dashboard) -> go.Figure:
    """Every learner who has begun a topic is in exactly one part of its bar."""
    tallies = board.tallies
    traces = [
        bars(name, [each.count(*outcomes) for each in tallies], colour, pattern)
        | {"text": [each.count(*outcomes) or "" for each in tallies], "textposition": "inside", "textangle": 0}
        | {"textfont": {"color": "white", "size": 15, "weight": 700, "shadow": OUTLINE}, "insidetextanchor": "middle"}
        for name, outcomes, colour, pattern in PARTS
    ]
    return chart(
        traces,
        150 + 60 * len(tallies),
        barmode="stack",
        xaxis=counting("Learners", max((sum(each.outcomes.values()) for each in tallies), default=0)),
        yaxis=rows([each.topic.title for each in tallies], 18),
    )


def learner_map(board: Dashboard) -> go.Figure:
    topics = [each.topic for each in board.tallies]
    traces = []
    for outcome, (name, colour, symbol) in MARKS.items():
        cells = [
            (x, y)
            for y, own in enumerate(board.grid.values())
            for x, each in enumerate(topics)
            if own.get(each.id) == outcome
        ]
        marker = {"color": colour, "symbol": symbol, "size": 13, "line": {"width": 2 * symbol.endswith("open")}}
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": name,
                "x": [x for x, _ in cells],
                "y": [y for _, y in cells],
                "marker": marker,
                "hoverinfo": "name",
                "hoverlabel": {"namelength": -1},
            }
        )
    across = rows([each.title for each in topics], 26) | {
        "range": [-0.5, len(topics) - 0.5],
        "tickangle": -90,
        "side": "top",
    }
    down = rows([board.names[each][:18] for each in board.grid], 30) | {"showgrid": True}
    below = {"orientation": "h", "x": 0, "y": 0, "yanchor": "top"}
    return chart(traces, 260 + 22 * len(board.grid), xaxis=across, yaxis=down, legend=below)


def commonest(board: Dashboard) -> go.Figure:
    known = {
        misconceptions()[name].title: count for name, count in board.misconceptions.items() if name in misconceptions()
    }
    across = counting("Learners who have shown it", max(known.values(), default=0))
    return chart(
        [bars("Learners", list(known.values()), PURPLE)], 80 + 46 * len(known), xaxis=across, yaxis=rows(list(known))
    )


def progress(board: Dashboard) -> go.Figure:
    days = sorted({day for counts in board.progress.values() for day in counts})
    traces = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": name,
            "x": [f"{day:%Y-%m-%d}" for day in days],
            "y": list(accumulate(counts.get(day, 0) for day in days)),
            "line": {"color": colour, "dash": dash},
            "marker": {"symbol": symbol},
        }
        for (name, counts), colour, dash, symbol in zip(
            board.progress.items(), (BLUE, GREEN), ("dash", "solid"), ("square", "circle"), strict=True
        )
    ]
    across = {"type": "date", "tickformat": "%e %b", "dtick": 86_400_000 if len(days) < 4 else None}
    return chart(
        traces,
        300,
        xaxis=across,
        yaxis=counting("Passes so far", max(sum(each.values()) for each in board.progress.values())),
    )


def _colour(plan: Plan, belief: str) -> str:
    return GREEN if belief == plan.sound else GREY if belief in (UNCLEAR, NOT_SURE) else ORANGE


def beliefs_in_the_room(plan: Plan, offered: Iterable[str], responses: Iterable[Response]) -> go.Figure:
    held = Counter(each.before for each in responses if each.before)
    beliefs = list(dict.fromkeys([*offered, *sorted(held.keys() - {UNCLEAR, NOT_SURE}), UNCLEAR, NOT_SURE]))
    trace = bars("Students", [held[each] for each in beliefs], ORANGE)
    trace["marker"] = {"color": [_colour(plan, each) for each in beliefs]}
    across = counting("Students", max(held.values(), default=0))
    return chart([trace], 100 + 40 * len(beliefs), xaxis=across, yaxis=rows(list(map(plan.label, beliefs))))


def flow(plan: Plan, responses: Iterable[Response]) -> go.Figure:
    """From the belief at the hinge questions, on the left, to the belief at the check."""
    moves = Counter((each.before or UNCLEAR, each.after) for each in responses if each.after)
    nodes: Counter[tuple[int, str]] = Counter()
    for (before, after), count in sorted(moves.items()):
        nodes.update({(0, before): count, (1, after): count})
    order, sound = list(nodes), plan.sound
    sankey = {
        "type": "sankey",
        "arrangement": "fixed",
        "valueformat": "d",
        "textfont": {"size": 12, "shadow": "none"},
        "node": {
            "label": [label(f"{plan.label(belief)} ({nodes[side, belief]})", 26) for side, belief in order],
            "color": [_colour(plan, belief) for _, belief in order],
            "pad": 40,
            "thickness": 12,
            "line": {"width": 0},
        },
        "link": {
            "source": [order.index((0, before)) for before, _ in moves],
            "target": [order.index((1, after)) for _, after in moves],
            "value": list(moves.values()),
            "color": ["rgba(42,143,125,.22)" if after == sound else "rgba(207,106,30,.22)" for _, after in moves],
        },
    }
    return chart([sankey], 380, margin={"l": 4, "r": 4, "t": 20, "b": 24})

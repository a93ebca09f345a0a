"""The look that every chart shares."""

import html
import textwrap
from typing import Any

# Plotly uses pandas if it finds it, even while another thread is half-way through importing it. This waits for that.
import pandas  # noqa: F401
import plotly.graph_objects as go

# Each is at least 3:1 against both the light and the dark page.
GREEN, ORANGE, BLUE, PURPLE, GREY = "#2a8f7d", "#cf6a1e", "#4f7ad6", "#a05bb0", "#7f8a85"


def label(text: str, width: int = 22) -> str:
    """Plotly reads tags in any text, so users' words are escaped."""
    return "<br>".join(html.escape(line, quote=False) for line in textwrap.wrap(text.replace("`", ""), width))


def chart(traces: list[Any], height: int, **layout: Any) -> go.Figure:
    base = {
        "template": "none",
        "height": height,
        "margin": {"l": 4, "r": 12, "t": 8, "b": 8},
        "legend": {
            "orientation": "h",
            "x": 0,
            "y": 1,
            "yanchor": "bottom",
            "traceorder": "normal",
        },
        "dragmode": False,
    }
    # A chart that zooms would catch the finger that is trying to scroll past it.
    for axis in ("xaxis", "yaxis"):
        layout[axis] = {"fixedrange": True, "automargin": True, **layout.get(axis, {})}
    return go.Figure(traces, base | layout)


def rows(labels: list[str], width: int = 22) -> dict[str, Any]:
    """An axis with one row for each label, from the top. Rows are numbered, since two labels may be alike."""
    ticks = [label(each, width) for each in labels]
    return {
        "tickvals": list(range(len(labels))),
        "ticktext": ticks,
        "range": [len(labels) - 0.5, -0.5],
        "showgrid": False,
        "zeroline": False,
    }


def bars(name: str, counts: list[float], colour: str, pattern: str = "", **more: Any) -> dict[str, Any]:
    marker = {"color": colour, "pattern": {"shape": pattern, "solidity": 0.25, "fgcolor": "white", "bgcolor": colour}}
    shown = {"text": counts, "textposition": "outside", "cliponaxis": False, "hoverinfo": "x+name"}
    return {
        "type": "bar",
        "orientation": "h",
        "name": name,
        "x": counts,
        "y": list(range(len(counts))),
        "marker": marker,
        **shown,
        **more,
    }


def counting(title: str, most: float) -> dict[str, Any]:
    """An axis of whole numbers, with room for a label at the end of the longest bar."""
    return {
        "title": {"text": title},
        "range": [0, max(1, most) * 1.12],
        "tickformat": ",d",
        "dtick": 1 if most < 6 else None,
    }

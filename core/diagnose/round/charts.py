"""A teacher's question quality across rounds."""

import plotly.graph_objects as go

from core.charts import GREEN, chart, label


def quality_over_rounds(history: list[tuple[str, float]]) -> go.Figure:
    line = {
        "type": "scatter",
        "mode": "lines+markers",
        "x": list(range(1, len(history) + 1)),
        "y": [quality for _, quality in history],
        "text": [label(title, 40) for title, _ in history],
        "hoverinfo": "text+y",
        "line": {"color": GREEN},
        "marker": {"size": 9},
        "cliponaxis": False,
    }
    across = {"title": {"text": "Round"}, "dtick": max(1, len(history) // 10), "range": [0.5, len(history) + 0.5]}
    return chart([line], 220, xaxis=across, yaxis={"range": [0, 1.05], "tickformat": ".0%"})

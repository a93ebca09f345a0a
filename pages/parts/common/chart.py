"""Drawing a Plotly figure. Plotly is a large download, so only pages with a chart import this."""

import plotly.graph_objects as go
import streamlit as st


def show(figure: go.Figure, alt: str, key: str) -> None:
    st.plotly_chart(figure, key=f"chart-{key}", alt=alt, config={"displayModeBar": False})

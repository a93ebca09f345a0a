"""All of the logic. Nothing here imports Streamlit."""

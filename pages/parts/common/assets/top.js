// Streamlit keeps the scroll position of the list that was on the page before.
document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);

"""Who is at this page, and how a refusal or a fault is shown to them."""

import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec

import streamlit as st

from core.store.visitors import Visitor, known_by, new_secret
from core.values import Refused
from core.web.middleware import COOKIE, well_formed
from pages.parts.common.text import with_code

if TYPE_CHECKING:
    from core.llm.gateway import Model

P = ParamSpec("P")
OWN_KEY = "visit.own_key"


def visitor() -> Visitor:
    """With no cookie, the visit lasts as long as this connection."""
    if "visit.secret" not in st.session_state:
        st.session_state["visit.secret"] = well_formed(st.context.cookies.get(COOKIE)) or new_secret()
    return known_by(st.session_state["visit.secret"], st.context.ip_address or "")


def model() -> "Model | None":
    from core.llm.gateway import model_for

    return model_for(visitor(), st.session_state.get(OWN_KEY, ""))


def refusal(message: str) -> None:
    st.warning("\n\n".join(map(with_code, message.splitlines())))


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        refusal(str(refused))
    except Exception as error:
        # An exception's own message can quote what a learner typed, so only its kind and place are logged.
        logging.getLogger(__name__).error(
            "%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        )
        st.error("Something went wrong on our side. What you had saved is safe; reload the page to carry on.")


def action(do: Callable[P, object]) -> Callable[P, None]:
    """For a widget's callback. A refusal waits for `notice` to show it in the right place."""

    @wraps(do)
    def callback(*args: P.args, **kwargs: P.kwargs) -> None:
        with refusals():
            try:
                do(*args, **kwargs)
            except Refused as refused:
                st.session_state["visit.notice"] = str(refused)

    return callback


def notice() -> None:
    if message := st.session_state.pop("visit.notice", None):
        refusal(message)


def fragment(run_every: float | None = None) -> Callable[[Callable[..., None]], Callable[..., Any]]:
    """A fragment reruns outside the page's own guard, so it needs one too."""
    return lambda draw: st.fragment(refusals()(draw), run_every=run_every)

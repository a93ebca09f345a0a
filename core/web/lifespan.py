"""What happens when the server starts and stops."""

import asyncio
import gc
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import takewhile

from core.sandbox.pool import pool
from core.sandbox.python import warm_up
from core.sealing import make_keys
from core.store.database import engine
from core.store.limits import DAY
from core.store.visitors import forget_the_absent

FIRST_PAGE_SECONDS = 2
log = logging.getLogger(__name__)


def _prepare_matching() -> None:
    from core.create.matching.sentences import match
    from core.diagnose.interview import interview
    from core.diagnose.scenario import scenarios

    match("dividing by a fraction")
    # The others are prepared as their rounds open.
    list(interview(scenarios()["fraction-addition"], ["So, what is a fraction?"]))


def _prepare_pages() -> None:
    from core.charts import chart
    from core.classroom.cohort.simulation import demo_class
    from core.create.gallery import cards
    from core.transfer.diagnosis.beliefs import rules

    rules()
    demo_class("mathematics")
    demo_class("python")
    cards()
    chart([{"type": kind} for kind in ("bar", "scatter", "sankey")], 10).to_json()


def _settle_memory() -> None:
    """A full collection walks every library and all the content, and stops every visitor while it does."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


def _tidy() -> None:
    forget_the_absent(time.time())


def _in_the_background(stopping: threading.Event) -> None:
    """Each step also happens on first use, so one that fails here (with no network, say) holds up nothing else."""
    steps: list[Callable[[], object]] = [engine, warm_up, _prepare_pages, _prepare_matching, _settle_memory, _tidy]
    pause = FIRST_PAGE_SECONDS
    while not stopping.wait(pause):
        for step in takewhile(lambda _: not stopping.is_set(), steps):
            try:
                step()
            except Exception as error:
                log.warning("Not ready yet (%s): %s", step.__name__, error)
        steps, pause = [_tidy], DAY


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    await asyncio.to_thread(make_keys)
    stopping = threading.Event()
    threading.Thread(target=_in_the_background, args=(stopping,), daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
        pool().close()

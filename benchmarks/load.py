"""The server under use: single clicks, a class running code, a thousand phones, and starting up."""

import asyncio
import gzip
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack
from random import Random

import psutil

from benchmarks.measuring import percentile, spread
from benchmarks.sockets import Tab, tab
from core.settings import settings
from core.transfer.problems.concepts import concepts
from tests.support.serving import Server

LEARNERS, ENDLESS, PERIOD, ROUNDS = 120, 5, 10, 6
BURSTS = 4
PHONES = 1_000
VISITS = 12
WARM_UP_SECONDS = 15
PAGES = (
    "",
    "diagnose",
    "create",
    "gallery",
    "gallery?item=slope",
    "transfer",
    "transfer?concept=range",
    "classes",
    "classes?class=demo",
    "classes?class=demo&view=Learners",
    "lessons",
    "lessons?lesson=demo",
    "lessons?plan=seasons",
    "write_lesson?from=seasons",
    "remix?item=slope",
    "mark",
    "verify",
    "about",
)
CLICKS = {
    "diagnose?scenario=fraction-multiplication": (
        "Start",
        "I'm ready",
        "Is 8 × 1/2",
        "Strike out",
        "Why?",
        "Diagnose this",
    ),
    "transfer?concept=demo": ("make the mistake", "fix it", "Open the unseen problem", "solve it unaided"),
    "create": ("My students think", "For 1/2 + 1/3"),
    "mark?what=Maths": ("See it on a sample class",),
}


async def _clicks(url: str) -> dict[str, list[float]]:
    times = defaultdict(list)
    for _ in range(VISITS + 1):
        async with tab(url) as visitor:
            for page in PAGES:
                times[f"open /{page}"].append(await visitor.open(page))
            for page, labels in CLICKS.items():
                await visitor.open(page)
                for label in labels:
                    times[f"click {label}"].append(await visitor.click(label))
    return {name: each[1:] for name, each in times.items()}


async def _learner(url: str, number: int, times: list[float], errors: list[str]) -> None:
    random = Random(number)
    concept = random.choice(list(concepts().values()))
    problem = concept.practice[0]
    endless = f"{problem.solution}\nwhile True:\n    pass\n"
    await asyncio.sleep(PERIOD * random.random())
    async with tab(url) as learner:
        await learner.open(f"transfer?concept={concept.id}")
        for turn in range(ROUNDS):
            await asyncio.sleep(PERIOD - (times[-1] / 1000 if turn else 0))
            code = endless if number < ENDLESS else random.choice([problem.solution, problem.mistake, problem.mistake])
            times.append(await learner.act("Run", f"{code}# {turn}"))
            if not _is_verdict(learner, passes=code == problem.solution):
                errors.append(learner.alerts)


def _is_verdict(learner: Tab, *, passes: bool) -> bool:
    said = learner.alerts
    return (
        "tests pass" in said
        if passes
        else any(words in said for words in ("should ", "stopped", "never ends", "hidden test"))
    )


async def _class(server: Server) -> str:
    times: list[float] = []
    errors: list[str] = []
    working = asyncio.gather(*(_learner(server.url, number, times, errors) for number in range(LEARNERS)))
    process, peak = psutil.Process(server.process.pid), 0
    while not working.done():
        await asyncio.wait([working], timeout=2)
        peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
    await working
    return (
        f"{LEARNERS} learners spread over {PERIOD} s, {len(times)} runs: {spread(times)}, {len(errors)} errors, "
        f"{peak / 2**20:,.0f} MB at most {errors[:1] or ''}"
    )


async def _burst(url: str) -> str:
    """Everyone has the page open, and presses Run at the same moment, with code that nobody else has."""
    random, times, errors = Random(0), list[float](), 0
    async with AsyncExitStack() as stack:
        seats = [
            (await stack.enter_async_context(tab(url)), random.choice(list(concepts().values())))
            for _ in range(LEARNERS)
        ]
        for learner, concept in seats:
            await learner.open(f"transfer?concept={concept.id}")
        problems = [concept.practice[0] for _, concept in seats]
        for turn in range(BURSTS):
            await asyncio.sleep(2)
            codes = [random.choice([each.solution, each.mistake, each.mistake]) for each in problems]
            presses = (learner.act("Run", f"{codes[i]}# {turn} {i}") for i, (learner, _) in enumerate(seats))
            times += await asyncio.gather(*presses)
            errors += sum(
                not _is_verdict(learner, passes=code == problem.solution)
                for (learner, _), code, problem in zip(seats, codes, problems, strict=True)
            )
    return f"{LEARNERS} learners pressing Run at once, {BURSTS} times: {spread(times)}, {errors} errors"


async def _phone(port: int, path: str) -> bool:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        (
            f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAccept: text/html\r\nAccept-Encoding: gzip\r\nConnection: "
            "close\r\n\r\n"
        ).encode()
    )
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    return head.startswith(b"HTTP/1.1 200") and b"</html>" in gzip.decompress(body)


async def _phones(port: int) -> str:
    from core.create.publishing.making import make
    from core.store.visitors import OPERATOR

    link = make(OPERATOR, "They say 6 ÷ 1/2 is 3").link
    assert link
    started = time.perf_counter()
    served = await asyncio.gather(*(_phone(port, link.path) for _ in range(PHONES)), return_exceptions=True)
    return (
        f"{PHONES:,} phones at once: {PHONES - served.count(True)} errors, all served in "
        f"{time.perf_counter() - started:.1f} s"
    )


async def _home(url: str) -> None:
    async with tab(url) as visitor:
        await visitor.open("")


def run() -> Iterator[str]:
    with Server(settings().data_dir) as server:
        time.sleep(WARM_UP_SECONDS)
        times = asyncio.run(_clicks(server.url))
        yield from (f"{name}: {spread(each)}" for name, each in times.items())
        yield f"All of those together: {spread([ms for each in times.values() for ms in each])}"
        yield asyncio.run(_burst(server.url))
        yield asyncio.run(_class(server))
        yield asyncio.run(_phones(server.port))
    starts = []
    for _ in range(5):
        started = time.perf_counter()
        with Server(settings().data_dir) as server:
            asyncio.run(_home(server.url))
            starts.append(time.perf_counter() - started)
    yield f"A later start, to the home page: median {percentile(starts, 0.5):.1f} s, slowest {max(starts):.1f} s"

"""In Chromium: the student page on a slow phone, and a first verdict from a server that is already warm."""

import time
from collections.abc import Iterator

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks.load import WARM_UP_SECONDS
from benchmarks.measuring import percentile
from core.create.library import library
from core.settings import settings
from tests.support.app import predict
from tests.support.serving import Server, launch

TRIES = 7
# One pointer move a frame, back and forth across the picture, as a finger gives.
DRAG = """async () => {
  const handle = document.querySelector(".handle"), box = document.getElementById("picture").getBoundingClientRect();
  const times = [];
  for (let frame = 0; frame <= 90; frame++) {
    const across = Math.abs((frame % 60) - 30) / 30;
    handle.onpointermove({ clientX: box.x + box.width * across, clientY: box.y + box.height * across });
    times.push(await new Promise(requestAnimationFrame));
  }
  return 90000 / (times[90] - times[0]);
}"""
VERDICT = """button => new Promise((done) => {
  const started = performance.now();
  new MutationObserver(() => document.body.textContent.includes("You seem to") && done(performance.now() - started))
    .observe(document.body, { childList: true, subtree: true });
  button.click();
})"""


def _slow_phone(browser: Browser, url: str) -> tuple[float, float | None]:
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        context.request.get(url)
        device = context.new_cdp_session(page)
        device.send("Network.enable")
        device.send(
            "Network.emulateNetworkConditions",
            {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000},
        )
        device.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(url)
        ready = page.evaluate("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd")
        predict(page)
        if not page.locator(".handle").count():
            return ready, None
        page.locator(".handle").first.hover(force=True)
        page.mouse.down()
        return ready, page.evaluate(DRAG)


def _first_verdict(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}/transfer?concept=range")
        editor = page.frame_locator("iframe[title='Code editor']").locator(".ace_editor")
        editor.evaluate("element => element.env.editor.setValue('def total(n):\\n    return sum(range(n))')")
        page.wait_for_timeout(2500)
        return float(page.get_by_role("button", name="Run").evaluate(VERDICT))


def _on_a_slow_line(context: BrowserContext) -> Page:
    device = context.new_cdp_session(page := context.new_page())
    device.send("Network.enable")
    line = {"offline": False, "latency": 40, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
    device.send("Network.emulateNetworkConditions", line)
    return page


def _until_typing(browser: Browser, url: str) -> list[float]:
    """Seconds until a key reaches a box for code, at 1.6 Mbit/s: on a first visit, and on a later one."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page, times = _on_a_slow_line(context), []
        for _ in range(2):
            started = time.perf_counter()
            page.goto(f"{url}/transfer?concept=range", wait_until="commit")
            page.locator("#bar button:enabled").first.wait_for()
            times.append(time.perf_counter() - started)
            page.frame_locator("iframe[title='Code editor']").locator(".ace_editor").wait_for()
            page.goto("about:blank")
        return times


def _until_home_answers(browser: Browser, url: str) -> float:
    """Seconds until the wrong answer can be changed and the picture is there, on a first visit at 1.6 Mbit/s."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = _on_a_slow_line(context)
        started = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.get_by_role("textbox").first.wait_for()
        page.frame_locator("iframe").locator("#picture").wait_for()
        return time.perf_counter() - started


def run() -> Iterator[str]:
    with Server(settings().data_dir) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        time.sleep(WARM_UP_SECONDS)
        phones = {name: _slow_phone(browser, f"{server.url}/m/{name}") for name in list(library())[::3]}
        ready, rates = [each for each, _ in phones.values()], [rate for _, rate in phones.values() if rate]
        yield (
            f"Student pages on a slow phone: interactive in {percentile(ready, 0.5):.0f} ms at the median, "
            f"{max(ready):.0f} ms at worst"
        )
        slowest = {name: round(rate) for name, (_, rate) in phones.items() if rate and rate < 55}
        yield (
            f"Dragging: {percentile(rates, 0.5):.0f} frames a second at the median, {min(rates):.0f} at worst; under "
            f"55: {slowest}"
        )
        verdict = percentile([_first_verdict(browser, server.url) for _ in range(TRIES)], 0.5)
        yield f"A new learner's first verdict and diagnosis, from click to screen: {verdict:.0f} ms"
        first, later = _until_typing(browser, server.url)
        yield f"Typing code at 1.6 Mbit/s: after {first:.1f} s, and after {later:.1f} s on a later visit"
        home = percentile([_until_home_answers(browser, server.url) for _ in range(3)], 0.5)
        yield f"The home page at 1.6 Mbit/s: usable after {home:.1f} s"

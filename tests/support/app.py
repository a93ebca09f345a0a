"""Driving the Streamlit app as a person would."""

import io

import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import Page, expect

from core.store.visitors import known_by, new_secret
from core.web.middleware import COOKIE

expect.set_options(timeout=30_000)


def settle(page):
    page.wait_for_timeout(150)
    page.wait_for_selector("[data-test-script-state=notRunning]", timeout=60_000)


def visit(page, url):
    page.goto(url)
    page.wait_for_selector("h1", timeout=60_000)
    settle(page)
    return page


def click(page, name, role="button", nth=0):
    page.get_by_role(role, name=name).nth(nth).click()
    settle(page)


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def ace(page):
    expect(page.locator("iframe[title='Code editor']")).to_be_visible()
    return page.frame_locator("iframe[title='Code editor']").locator(".ace_editor")


def code_on_screen(page):
    return ace(page).evaluate("element => element.env.editor.getValue()")


def type_code(page, code):
    """Ends with a real key press, as a person does."""
    ace(page).click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(code.rstrip()[:-1])
    page.keyboard.type(code.rstrip()[-1])


def chart(page, key):
    """The traces that Plotly was given."""
    plot = page.locator(f".st-key-chart-{key} .js-plotly-plot")
    expect(plot).to_be_visible()
    return plot.evaluate("element => element.data")


def scanned(page):
    picture = page.get_by_alt_text("QR code of the link").first.screenshot()
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text


def serious_findings(page):
    # Streamlit's own phone menu nests its list wrongly, which an app cannot change.
    ours = {"exclude": [["[data-testid=stSidebarNavItems]"]]}
    found = Axe().run(page, ours, {"resultTypes": ["violations"], "iframes": False}).response["violations"]
    return [
        (each["id"], [node["html"][:160] for node in each["nodes"][:3]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]


def signed_in(page, server):
    """Gives the browser a cookie, and returns the same person for use with `core`."""
    secret = new_secret()
    page.context.add_cookies([{"name": COOKIE, "value": secret, "url": server.url}])
    return known_by(secret)


def predict(page: Page) -> None:
    """On a manipulative's page."""
    if page.locator("#guess").count():
        page.locator("#guess").fill("999")
        page.keyboard.press("Enter")
    else:
        page.locator(".option").first.click()

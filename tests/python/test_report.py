"""A real report in headless Chromium."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

BINARY = Path(os.environ["PUZZLEMILL"]).resolve()
BROWSERS = ["chromium", "chromium-browser", "google-chrome"]

# The things that stick out of the window or of their card.
OVERFLOWING = """() => [...document.querySelectorAll("html, section, .figures div")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => box.id || box.tagName)"""

# What the board shows at the moment.
DRAWN = """(board) => [...board.querySelectorAll("[data-frames]")]
    .filter((part) => getComputedStyle(part).display !== "none")
    .flatMap((part) => [...part.querySelectorAll("path, circle")])
    .map((shape) => shape.outerHTML)"""


def puzzlemill(folder, arguments):
    command = [BINARY, *arguments.split()]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def page():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    assert program, f"none of {BROWSERS} is on the PATH"
    with sync_playwright() as playwright:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND"]
        browser = playwright.chromium.launch(executable_path=program, args=offline)
        yield browser.new_page()
        browser.close()


def test_a_report_works_offline_wide_and_narrow(page, tmp_path):
    puzzlemill(tmp_path, "bench --workers 1,2 --repeat 1 --sizes 6,9 --seeds 200 --out run")
    puzzlemill(tmp_path, "report run")
    address = (tmp_path / "run/report.html").as_uri()
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(address)

    exhibit = page.locator(".exhibit").first
    board, told = exhibit.locator("svg"), exhibit.locator(".told li:visible")
    puzzle = told.locator("code").inner_text()
    shown = json.loads(puzzlemill(tmp_path, f"show {puzzle} --explain --json"))
    pictures = [board.evaluate(DRAWN)]
    for step in shown["steps"]:
        exhibit.get_by_role("button", name="Next").click()
        assert told.inner_text().endswith(step["text"])
        pictures.append(board.evaluate(DRAWN))
        assert pictures[-1] != pictures[-2]
    exhibit.get_by_role("button", name="Next").click()
    assert shown["solution"] in told.inner_text()
    exhibit.get_by_role("button", name="Back").click()
    assert board.evaluate(DRAWN) == pictures[-1]
    exhibit.get_by_role("slider").press("Home")
    assert board.evaluate(DRAWN) == pictures[0]

    for width in [1280, 768, 320]:
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(OVERFLOWING) == [], width
    assert requests == [address]
    assert errors == []

"""What a tap on a classic's board costs until it is painted, early in a match and 2,000 entries into one.

The figures are the page's own processor time, so a busy machine does not add to them.

python -m tests.bench.taps [--site DIR]
"""

import tempfile
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from kelgu.tools import chromium
from kelgu.tools.site.builder import build
from tests.app.classics import new_match, played_on, storage_of
from tests.browser.hosting import Host
from tests.browser.pages import Pages

TAPS = 30
TAP_AND_PAINT = """async () => {
    const wanted = ['[data-do="play confirm"]', ".dark.target", "button.movable"];
    const target = wanted.map((selector) => document.querySelector(selector)).find(Boolean);
    target?.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return Boolean(target);
}"""


def milliseconds(page):
    meter = page.context.new_cdp_session(page)
    meter.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        metrics = meter.send("Performance.getMetrics")["metrics"]
        return next(1000 * metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    costs = []
    while len(costs) < TAPS and not page.locator(".ending").count():
        page.wait_for_timeout(700)
        before = spent()
        if page.evaluate(TAP_AND_PAINT):
            costs.append(spent() - before)
    return costs


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path)
    site = parser.parse_args().site
    matches = {
        "checkers, 10×10": played_on(new_match("checkers", rules="international"), 10),
        "backgammon, entry 10": played_on(new_match("backgammon", to=999), 10),
        "backgammon, entry 2,000": played_on(new_match("backgammon", to=999), 2000),
    }
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        if not site:
            build(site := Path(folder) / "site")
        with Host(site) as host:
            pages = Pages(chromium.launch(playwright), host)
            for name, match in matches.items():
                costs = milliseconds(pages.open(f"#/{match.game}", storage=storage_of(match), motion=True))
                print(f"{name}: median {median(costs):.0f} ms, worst {max(costs):.0f} ms, {len(costs)} taps")


if __name__ == "__main__":
    main()

"""A warm start beside a stock PyScript "hello world" on the same Pyodide, and the size of each.

python -m tests.bench.startup [--rounds N] [--site DIR] [--route '#/checkers']
"""

import gzip
import shutil
import tempfile
from argparse import ArgumentParser
from operator import truediv
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from kelgu.tools import chromium
from kelgu.tools.site.builder import build
from kelgu.tools.site.toolchain import node_modules
from tests.browser.hosting import Host

STOCK_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("Hello, world")
document.documentElement.setAttribute("data-ready", "")
</script>
"""

STOPWATCH = """
window.readyAt = new Promise((resolve) => new MutationObserver(() => resolve(performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
"""


def write_stock(folder):
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    shutil.copytree(node_modules() / "@pyscript/core/dist", folder / "pyscript")
    (folder / "index.html").write_text(STOCK_PAGE)


def start(profile, url):
    """Milliseconds from navigation to `data-ready` in a new tab: by the clock, and of main-thread work."""
    page = profile.new_page()
    devtools = profile.new_cdp_session(page)
    devtools.send("Performance.enable")
    page.goto(url, wait_until="commit")
    elapsed = page.evaluate("readyAt")
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    work = next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime") * 1000
    page.wait_for_timeout(500)  # Lets the browser store the code it compiled.
    page.close()
    return elapsed, work


def megabytes(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths if path.is_file()) / 1e6


def measure(scratch, site, rounds, route):
    write_stock(scratch / "stock")
    with sync_playwright() as playwright, Host(site) as ours, Host(scratch / "stock") as stock:
        # A profile on disk, because a private window keeps no compiled code.
        profile = playwright.chromium.launch_persistent_context(
            scratch / "profile", executable_path=chromium.find(playwright), args=["--disable-gpu"]
        )
        profile.add_init_script(STOPWATCH)
        first = profile.new_page()
        first.goto(ours.url)
        first.wait_for_selector("[data-offline=ready]", timeout=120_000)
        first.close()
        warm_up = 3
        pairs = [
            (start(profile, ours.url + route), start(profile, stock.url)) for _ in range(warm_up + rounds)
        ]
        pairs = pairs[warm_up:]
        profile.close()
    for index, label in enumerate(("Warm start", "Main-thread work")):
        mine, theirs = ([pair[side][index] for pair in pairs] for side in (0, 1))
        ratios = sorted(map(truediv, mine, theirs))
        spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f} over {rounds} rounds"
        times = f"{median(mine):.0f} ms, stock {median(theirs):.0f} ms"
        print(f"{label}: {times}, ratio {median(ratios):.2f} ({spread})")
    stock_files = {scratch / "stock" / (address or "index.html") for address in stock.downloads}
    print(f"Gzipped: {megabytes(site.rglob('*')):.2f} MB, stock {megabytes(stock_files):.2f} MB")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--site", type=Path, help="a site that is built already")
    parser.add_argument("--route", default="")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if not options.site:
            build(Path(folder, "site"))
        measure(Path(folder), options.site or Path(folder, "site"), options.rounds, options.route)

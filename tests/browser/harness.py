"""Starting browsers, and checks that any browser test can use."""

from sitebuild.browsers import system_browser
from sitebuild.project import NODE_MODULES

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Long enough for Pyodide to start on a busy machine. Only a failing test waits it out.
PATIENCE_MS = 60_000


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=system_browser("chromium"), args=["--disable-gpu", *flags]
    )


def axe_violations(page):
    """All that axe finds wrong with the page as it stands, one line each."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    # Target size is WCAG 2.2 AA, but off by default.
    found = page.evaluate("axe.run({rules: {'target-size': {enabled: true}}})")["violations"]
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]


def wait_until_offline_ready(page):
    """The service worker takes control only once it has stored the whole site."""
    page.evaluate(
        """(patience) => new Promise((resolve, reject) => {
          if (navigator.serviceWorker.controller) resolve();
          navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
          setTimeout(() => reject(new Error("no service worker took control")), patience);
        })""",
        PATIENCE_MS,
    )

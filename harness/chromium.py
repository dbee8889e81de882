"""Find a Chromium: the one in $CHROMIUM, one on PATH, or Playwright's own. Run this to install the last."""

import os
import shutil
import subprocess
import sys

NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
]

# Without these, the browser itself calls on its makers.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP attic.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]

# A full Chromium otherwise builds its own toolbars for every window, which doubles the cost of a test.
UNWANTED = [
    "AutofillServerCommunication",
    "HttpsUpgrades",
    "InitialWebUI",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "Translate",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
]
ARGS = [*QUIET, f"--disable-features={','.join(UNWANTED)}"]


def find():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(), args=ARGS)


def launch_with_profile(playwright, folder, **options):
    return playwright.chromium.launch_persistent_context(folder, executable_path=find(), args=ARGS, **options)


def install():
    """Debian's own build if we may install it, or else Playwright's."""

    def run(*command):
        return subprocess.run(command, check=False).returncode == 0

    is_root = sys.platform == "linux" and os.geteuid() == 0
    has_apt = is_root and shutil.which("apt-get") and run("apt-get", "update", "-qq")
    if has_apt and run("apt-get", "install", "-qq", "--no-install-recommends", "chromium-headless-shell"):
        return True
    libraries = ["--with-deps"] if has_apt else []
    return run(sys.executable, "-m", "playwright", "install", "--only-shell", *libraries, "chromium")


if __name__ == "__main__" and not (find() or install()):
    sys.exit("No Chromium could be installed. Put one on PATH, or set CHROMIUM to its path.")

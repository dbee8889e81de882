"""Find a Chromium: the one in $CHROMIUM, one on PATH, or Playwright's own. Run this to install the last."""

import os
import shutil
import subprocess
import sys

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]

# Without these, the browser itself calls on its makers.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP attic.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def find():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(), args=QUIET)


if __name__ == "__main__" and not find():
    # On Linux the browser needs system libraries too, which only root may install.
    libraries = ["--with-deps"] if sys.platform == "linux" and os.geteuid() == 0 else []
    install = [sys.executable, "-m", "playwright", "install", "--only-shell", *libraries, "chromium"]
    if subprocess.run(install, check=False).returncode:
        sys.exit("No Chromium could be installed. Put one on PATH, or set CHROMIUM to its path.")

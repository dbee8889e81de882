"""Measuring a screen at several sizes."""

from pathlib import Path

FAULTS = (Path(__file__).parent / "layout.js").read_text("utf-8").rstrip(";\n")

# The cards are sized in the frame after the screen is. To paint that frame would be most of a test's cost.
LAID_OUT = """async () => {
  if (!document.adoptedStyleSheets.length) {
    const unpainted = new CSSStyleSheet();
    unpainted.replaceSync("body, dialog, ::backdrop { opacity: 0 }");
    document.adoptedStyleSheets = [unpainted];
  }
  const felt = document.querySelector(".felt");
  if (felt) await new Promise((done) => new ResizeObserver((_, it) => done(it.disconnect())).observe(felt));
}"""
MEASURE = f"async (options) => (await ({LAID_OUT})(), ({FAULTS})(options))"


def resize(tablet, size):
    tablet.page.set_viewport_size({"width": size[0], "height": size[1]})
    tablet.page.evaluate(LAID_OUT)


def faults_at(tablet, sizes, where="", *, may_scroll=False):
    found = []
    for size in sizes:
        tablet.page.set_viewport_size({"width": size[0], "height": size[1]})
        faults = tablet.page.evaluate(MEASURE, {"mayScroll": may_scroll, "isTablet": min(size) >= 768})
        found += [f"{where} at {size}: {fault}" for fault in faults]
    return found

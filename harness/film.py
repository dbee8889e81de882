"""A camera for the page: its timers and its animations move on together, a frame at a time."""

import io

from PIL import Image

STEP = """async (ms) => {
  await clock.advance(ms);
  for (const animation of document.getAnimations()) {
    const time = animation.filmed ? animation.currentTime + ms : 0;
    animation.filmed = true;
    if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
    else {
      animation.pause();
      animation.currentTime = time;
    }
  }
  await new Promise(requestAnimationFrame);
}"""


class Film:
    """The tablet must not have reduced motion."""

    def __init__(self, tablet, frame_ms=50):
        self.tablet, self.frame_ms, self.frames = tablet.freeze(), frame_ms, []

    def run(self, ms):
        for _ in range(round(ms / self.frame_ms)):
            self.tablet.page.evaluate(STEP, self.frame_ms)
            shot = self.tablet.page.screenshot()
            self.frames.append(Image.open(io.BytesIO(shot)).convert("RGB"))
        return self

    def tap(self, selector):
        """Without waiting for it to stand still, or for the page to draw."""
        self.tablet.page.locator(selector).first.evaluate("(control) => control.click()")
        return self

    def until(self, selector, longest_ms=10_000):
        for _ in range(longest_ms // self.frame_ms):
            if self.tablet.page.locator(selector).count():
                return self
            self.run(self.frame_ms)
        raise TimeoutError(selector)

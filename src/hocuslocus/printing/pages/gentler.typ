// The gentler ways to play, the easiest first. They are for a grown-up to choose from, not to read aloud.
#import "kit.typ": *

#let way(name) = stack(
  spacing: 2mm,
  grid(
    columns: 2,
    column-gutter: 2mm,
    align: horizon,
    art("rule-" + name, 12mm), headline(say("rules." + name), size: 1.15em),
  ),
  text(size: 0.88em, say("paper.gentler." + name)),
)

#let gentler = panel(fill: cream, stack(
  spacing: 2.5mm,
  headline(say("paper.gentler.title"), size: 1.6em),
  grid(columns: (1fr, 1.35fr, 1fr), column-gutter: 5mm, ..("no-steal", "together", "easy-steal").map(way)),
))

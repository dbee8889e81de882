// The whole game, in the order of its pages.
#import "kit.typ": ink, job, say
#import "cards.typ": duplex-sheets, fold-sheets
#import "cover.typ": cover
#import "dice.typ": dice, dice-inside
#import "rules.typ": rules

// PDF/A needs a date, and a fixed one keeps the bytes the same from run to run.
#set document(title: say("title"), date: datetime(year: 2026, month: 1, day: 1))
#set page(paper: (a4: "a4", letter: "us-letter").at(job.paper), margin: 13mm)
#set text(font: "Jua", size: 11pt, fill: ink, lang: job.lang.split("-").first(), hyphenate: false)
#set par(leading: 0.55em, spacing: 0pt)
#set block(spacing: 0pt)
// Typst would break a Korean word between any two syllables.
#show regex("\S*\p{Hangul}\S*"): box

#cover
#rules
#if job.layout == "duplex" {
  // Everything comes in twos, so that one job, or odd pages and then even ones, pairs the right sides.
  duplex-sheets
  dice
  dice-inside
} else {
  fold-sheets
  dice
}

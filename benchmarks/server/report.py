"""Results, as Markdown tables."""


def heading(*titles):
    print()
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)

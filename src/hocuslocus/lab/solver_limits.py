"""Which boards can be solved. Apart from the solver, so that a refusal needs no numpy."""

from hocuslocus.rules.ways import check_number

SIZES = range(2, 5)


def check_size(size: int) -> int:
    if size == 5:
        # The solver's tests count them, by Burnside's lemma.
        raise ValueError(
            "5×5 is too large to solve: it has 5 billion positions, 8,500 times as many as 4×4, "
            "and their values alone would fill 40 GB. Choose size 2, 3 or 4."
        )
    return check_number("size", size, SIZES)

"""Which boards can be solved. Apart from the solver, so that a refusal needs no numpy."""

from hocuslocus.rules.ways import check_number

SIZES = range(2, 5)


def check_size(size: int) -> int:
    if size == 5:
        # A place shows one of 587 patterns, and at most 5! × 5! boards are alike: 587⁵ / 14,400.
        raise ValueError(
            "5×5 is too large to solve: it has over 4.8 billion positions, 8,000 times as many as 4×4, "
            "and their values alone would fill 38 GB. Choose size 2, 3 or 4."
        )
    return check_number("size", size, SIZES)

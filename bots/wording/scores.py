"""How a score is written. One may be negative, and a hyphen is no minus sign."""

MINUS = "\N{MINUS SIGN}"


def figure(score: int) -> str:
    return str(score).replace("-", MINUS)


def signed(points: int) -> str:
    """As a change of score: +5, or the like with a minus."""
    return f"+{points}" if points > 0 else figure(points)


def as_a_sum(first: int, *more: int) -> str:
    """A negative term is taken away, and not added."""
    return figure(first) + "".join(f" {MINUS if n < 0 else '+'} {abs(n)}" for n in more)

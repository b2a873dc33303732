"""The drawn portraits that people pick from, and those of the club players."""

# They are stored by name. Their order settles the portrait of everyone who has not picked.
PORTRAITS = (
    *("fox", "bear", "owl", "cat", "hare", "hedgehog"),
    *("dog", "frog", "mouse", "badger", "goose", "squirrel"),
)
CLUB_PORTRAITS = 5  # one for each of the club players' names


def portrait_of(person_id: int, chosen: str | None) -> str:
    """Friends who come to the club one after another start with different ones."""
    return chosen or PORTRAITS[(person_id - 1) % len(PORTRAITS)]


def club_portrait(club_name: int) -> str:
    return f"club-{club_name % CLUB_PORTRAITS}"

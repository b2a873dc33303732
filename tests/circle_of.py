"""A circle whose members use the web API."""

from datetime import UTC, datetime, timedelta

from tests.visitors import Visitor


class CircleOf:
    def __init__(self, code, people):
        self.code, self.path, self.people = code, f"circles/{code}", people

    @classmethod
    async def found(cls, club, http, *names, name="Fridays"):
        """The first is its keeper."""
        keeper, *others = people = [await Visitor.arrive(http, club.url, each) for each in names]
        circle = cls((await keeper.post("circles", name=name))["code"], people)
        for friend in others:
            await circle.ask("join", friend)
        return circle

    def ask(self, action, who=None, **body):
        return (who or self.people[0]).post(f"{self.path}/{action}", **body)

    def look(self, who=None):
        return (who or self.people[0]).get(self.path)

    async def come(self, people=None):
        for each in people or self.people:
            await self.ask("gather", each, here=True)


def in_days(club, days):
    return datetime.fromtimestamp(int(club.clock.now()), UTC) + timedelta(days)

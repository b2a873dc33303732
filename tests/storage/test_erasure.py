from random import Random

from storage import people
from storage.database import Database


async def test_among_thousands_no_forgotten_person_leaves_a_trace(tmp_path):
    """Rows that grow and move between pages leave copies behind, which deleting them misses."""
    database, chance, crowd = Database(tmp_path / "club.db"), Random(1), []

    def arrive(db):
        for _ in range(5000):
            guest = people.add(db, "vk", str(chance.randrange(10**11, 10**12)))
            crowd.append(guest._replace(name=f"N{chance.randrange(10**10, 10**11)}x"))
            people.save(db, guest, crowd[-1])
            for other in chance.choices(crowd, k=2):
                people.save(db, other, other._replace(learned="x" * chance.randrange(1, 200)))

    def traces(persons):
        files = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        return [p.id for p in persons if p.name.encode() in files or p.account.encode() in files]

    await database.open()
    try:
        await database.write(arrive)
        await database.write(lambda db: [people.forget(db, person.id) for person in crowd[::2]])
        assert await database.scrub()
        assert traces(crowd[::2]) == []
        kept = await database.read(lambda db: people.get(db, crowd[1].id))
        assert (kept.name, kept.chat) == (crowd[1].name, crowd[1].chat)
    finally:
        await database.close()

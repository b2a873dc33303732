from random import Random

from storage import accounts, chats, people
from storage.database import Database
from storage.people import Account


async def test_among_thousands_no_forgotten_person_leaves_a_trace(tmp_path):
    """Rows that grow and move between pages leave copies behind, which deleting them misses."""
    database, chance, crowd = Database(tmp_path / "club.db"), Random(1), []

    addresses = {}

    def arrive(db):
        for _ in range(5000):
            address = str(chance.randrange(10**11, 10**12))
            guest = people.add(db)
            accounts.add(db, Account("vk", address), guest.id, "")
            addresses[guest.id] = chats.find_or_add(db, "vk", address, guest.id).address
            crowd.append(guest._replace(name=f"N{chance.randrange(10**10, 10**11)}x"))
            people.save(db, guest, crowd[-1])
            for other in chance.choices(crowd, k=2):
                people.save(db, other, other._replace(learned={"x" * chance.randrange(1, 200)}))

    def traces(persons):
        files = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        return [p.id for p in persons for t in (p.name, addresses[p.id]) if t.encode() in files]

    await database.open()
    try:
        await database.write(arrive)
        await database.write(lambda db: [people.forget(db, person.id) for person in crowd[::2]])
        assert await database.scrub()
        assert traces(crowd[::2]) == []
        account = Account("vk", addresses[crowd[1].id])
        assert (await database.read(lambda db: people.find(db, account))).name == crowd[1].name
        assert await database.read(lambda db: chats.homes(db, [crowd[1].id]))
    finally:
        await database.close()

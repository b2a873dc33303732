-- Run with foreign keys off, or dropping a rebuilt table would take its rows' dependants with it.

-- A rebuild would start each count again from the highest id left.
CREATE TEMP TABLE counters AS SELECT * FROM sqlite_sequence;

CREATE TABLE new_chats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    messenger TEXT NOT NULL,
    address TEXT NOT NULL,
    person_id INTEGER UNIQUE REFERENCES people,  -- NULL for a group
    last_pace TEXT NOT NULL DEFAULT 'live',
    bottom_screen INTEGER,  -- NULL when anything else was posted last
    opened_at REAL NOT NULL DEFAULT 0,  -- when it last unblocked the bot, or moved
    trail_key INTEGER NOT NULL DEFAULT (random()),  -- renewed when its old messages are lost
    UNIQUE (messenger, address)
);
-- Not a random key: a backup in format 1 must come to the same one when it is restored.
INSERT INTO new_chats (id, messenger, address, person_id, last_pace, bottom_screen, trail_key)
    SELECT *, id FROM chats;
DROP TABLE chats;
ALTER TABLE new_chats RENAME TO chats;

-- A table's one message in a chat, and its one call to those whom the bot cannot reach in
-- private. Each is out of date while wanted > shown.
CREATE TABLE new_screens (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    wanted INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0,
    urgency INTEGER NOT NULL DEFAULT 0,
    fresh INTEGER NOT NULL DEFAULT 0,
    fresh_for INTEGER NOT NULL DEFAULT 0,  -- the version that asked to come fresh
    menu TEXT NOT NULL DEFAULT '',
    page INTEGER NOT NULL DEFAULT 0,
    menu_for TEXT NOT NULL DEFAULT '',  -- the moment that the menu and page belong to
    message TEXT,
    digest TEXT NOT NULL DEFAULT '',
    picture TEXT NOT NULL DEFAULT '',
    stopped INTEGER NOT NULL DEFAULT 0,
    nonce INTEGER NOT NULL DEFAULT (random()),
    thread INTEGER,
    is_call INTEGER NOT NULL DEFAULT 0,
    frozen INTEGER NOT NULL DEFAULT 0,  -- its message cannot be edited
    former_message TEXT,  -- the one before, which a press may still come from
    UNIQUE (table_id, chat_id, is_call)
);
INSERT INTO new_screens SELECT *, NULL, 0, 0, NULL FROM screens;
DROP TABLE screens;
ALTER TABLE new_screens RENAME TO screens;
CREATE INDEX screens_chat ON screens (chat_id, message);
CREATE INDEX screens_stale ON screens (chat_id) WHERE wanted > shown;
UPDATE screens SET thread = (
    SELECT iif(json_valid(state), json_extract(state, '$.thread'), NULL)
    FROM tables WHERE id = table_id
) WHERE chat_id IN (SELECT id FROM chats WHERE person_id IS NULL);
INSERT INTO screens (table_id, chat_id, thread, is_call)
    SELECT DISTINCT table_id, chat_id, thread, 1 FROM notices WHERE kind = 'call'
    ON CONFLICT DO NOTHING;

-- The group from which someone joined a table that has its board elsewhere.
CREATE TABLE whereabouts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    thread INTEGER,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;

-- So that a person's many afterwords are counted and passed over without being read.
ALTER TABLE open_tables ADD finished INTEGER NOT NULL DEFAULT 0;
ALTER TABLE open_tables ADD alone INTEGER NOT NULL DEFAULT 0;
UPDATE open_tables SET
    finished = table_id IN (SELECT table_id FROM finishers),
    alone = (
        SELECT count(*) = 1 FROM seatings
        WHERE seatings.table_id = open_tables.table_id AND until IS NULL
    );

CREATE TABLE clock (
    seen_at REAL,  -- when the club was last known to be running
    set_back REAL NOT NULL  -- all that the host's clock has ever been set back
);
INSERT INTO clock SELECT max(heartbeat), 0 FROM messengers;

-- Of one chat, of a messenger, or with neither of the whole club. They may overlap.
CREATE TABLE new_outages (
    messenger TEXT,
    chat_id INTEGER REFERENCES chats ON DELETE CASCADE,
    began REAL NOT NULL,
    ended REAL
);
-- A host's clock that was once ahead may have left some in the future.
INSERT INTO new_outages
    SELECT messenger, NULL, min(began, seen_at), min(ended, seen_at) FROM outages, clock
    WHERE seen_at IS NOT NULL;
DROP TABLE outages;
ALTER TABLE new_outages RENAME TO outages;
CREATE INDEX outages_whose ON outages (chat_id, messenger, ended);

ALTER TABLE messengers ADD bot_id TEXT;

DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence SELECT * FROM counters;
DROP TABLE counters;

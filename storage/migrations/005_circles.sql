-- An erasure that was cut off has left a copy of a table, which must match it. It begins again.
DROP TRIGGER IF EXISTS spare_insert;
DROP TRIGGER IF EXISTS spare_update;
DROP TRIGGER IF EXISTS spare_delete;
DROP TABLE IF EXISTS spare;

ALTER TABLE watchers RENAME TO in_sight;

CREATE TABLE circles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    state TEXT NOT NULL,  -- JSON: its name, members, evening and gathering
    wake_at REAL
);
CREATE INDEX circles_wake ON circles (wake_at) WHERE wake_at IS NOT NULL;

-- Its own, its former ones, and those of circles that have become part of it.
CREATE TABLE circle_codes (
    code TEXT PRIMARY KEY,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    admits INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX circle_codes_circle ON circle_codes (circle_id);

-- Everyone whom its state names.
CREATE TABLE circle_people (
    person_id INTEGER NOT NULL REFERENCES people,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    is_member INTEGER NOT NULL,
    PRIMARY KEY (person_id, circle_id)
) WITHOUT ROWID;
CREATE INDEX circle_people_circle ON circle_people (circle_id);

CREATE TABLE circle_groups (
    group_id INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE
);
CREATE INDEX circle_groups_circle ON circle_groups (circle_id);

-- Each is a page of its circle's chronicle.
CREATE TABLE gatherings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    at REAL NOT NULL
);
CREATE INDEX gatherings_circle ON gatherings (circle_id);

CREATE TABLE gathering_people (
    gathering_id INTEGER NOT NULL REFERENCES gatherings ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    UNIQUE (gathering_id, person_id)
);
CREATE INDEX gathering_people_person ON gathering_people (person_id);

-- Of the gathering that is open.
CREATE TABLE gathering_talk (
    id INTEGER PRIMARY KEY,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    sender INTEGER NOT NULL REFERENCES people,
    line TEXT NOT NULL,
    version INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX gathering_talk_circle ON gathering_talk (circle_id);
CREATE INDEX gathering_talk_sender ON gathering_talk (sender);

-- Each group in which people have played becomes a circle, under the group's own number.
DROP INDEX chronicle_group;
ALTER TABLE chronicle RENAME group_id TO circle_id;
ALTER TABLE chronicle ADD gathering_id INTEGER;
UPDATE chronicle SET circle_id = NULL WHERE circle_id NOT IN (SELECT id FROM chats);
CREATE INDEX chronicle_circle ON chronicle (circle_id, at) WHERE circle_id IS NOT NULL;
CREATE INDEX chronicle_gathering ON chronicle (gathering_id) WHERE gathering_id IS NOT NULL;

ALTER TABLE open_tables ADD circle_id INTEGER;
UPDATE open_tables SET circle_id = group_id WHERE group_id IN (SELECT id FROM chats);
CREATE INDEX open_tables_circle ON open_tables (circle_id) WHERE circle_id IS NOT NULL;

INSERT INTO circles (id, state)
SELECT circle_id, '' FROM chronicle WHERE circle_id IS NOT NULL
UNION SELECT circle_id, '' FROM open_tables WHERE circle_id IS NOT NULL;
INSERT INTO circle_groups SELECT id, id FROM circles;

UPDATE tables SET state = json_set(state, '$.circle', json_extract(state, '$.group'))
WHERE iif(json_valid(state), json_extract(state, '$.group'), NULL) IN (SELECT id FROM circles);

WITH signs (s) AS (VALUES ('ABCEHKMPTX23456789'))
INSERT INTO circle_codes
SELECT 'C' || (2 + (random() & 7))
    || substr(s, 1 + (random() & 65535) % 18, 1) || substr(s, 1 + (random() & 65535) % 18, 1)
    || substr(s, 1 + (random() & 65535) % 18, 1) || substr(s, 1 + (random() & 65535) % 18, 1)
    || substr(s, 1 + (random() & 65535) % 18, 1) || substr(s, 1 + (random() & 65535) % 18, 1)
    || substr(s, 1 + (random() & 65535) % 18, 1) || substr(s, 1 + (random() & 65535) % 18, 1)
    || substr(s, 1 + (random() & 65535) % 18, 1) || substr(s, 1 + (random() & 65535) % 18, 1)
    , id, 1
FROM circles, signs;

-- Its members are the fifty who played there last, the oldest first.
CREATE TEMP TABLE played AS
SELECT circle_id, person_id, min(at) AS since,
    row_number() OVER (PARTITION BY circle_id ORDER BY max(at) DESC) AS place
FROM (
    SELECT circle_id, person_id, at FROM chronicle JOIN chronicle_players USING (table_id)
    UNION ALL SELECT circle_id, person_id, since FROM open_tables JOIN seatings USING (table_id)
    WHERE until IS NULL)
JOIN people ON people.id = person_id
WHERE circle_id IS NOT NULL AND NOT forgotten AND person_id NOT IN (SELECT person_id FROM bans)
GROUP BY 1, 2;
DELETE FROM played WHERE place > 50;
CREATE INDEX temp.played_circle ON played (circle_id);
INSERT INTO circle_people SELECT person_id, circle_id, 1 FROM played;

UPDATE circles SET state = json_object(
    'id', id,
    'code', (SELECT code FROM circle_codes WHERE circle_id = circles.id),
    'game', coalesce(
        (SELECT game FROM chronicle WHERE circle_id = circles.id ORDER BY at DESC LIMIT 1),
        'hearts'),
    'members', json((
        SELECT json_group_array(json_object('person', person_id)) FROM (
            SELECT person_id FROM played WHERE circle_id = circles.id ORDER BY since, person_id))));
DROP TABLE played;

-- A screen is now a table's or a circle's.
CREATE TABLE new_screens (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    is_call INTEGER NOT NULL DEFAULT 0,
    thread INTEGER,
    wanted INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0,
    urgency INTEGER NOT NULL DEFAULT 0,
    reason INTEGER NOT NULL DEFAULT 0,  -- the strongest for which it is out of date
    reason_for INTEGER NOT NULL DEFAULT 0,  -- the version that gave that reason
    menu TEXT,
    menu_about INTEGER,  -- a person, or a rank
    page INTEGER NOT NULL DEFAULT 0,
    menu_for TEXT NOT NULL DEFAULT '',  -- the moment that the menu and page belong to
    offered INTEGER,  -- the decision that it has offered to settle in advance
    rang_for INTEGER,  -- the decision to which it last called with a sound
    message TEXT,
    former_message TEXT,  -- the one before, which a press may still come from
    frozen INTEGER NOT NULL DEFAULT 0,  -- its message cannot be edited
    digest TEXT NOT NULL DEFAULT '',
    picture TEXT NOT NULL DEFAULT '',
    stopped INTEGER NOT NULL DEFAULT 0,
    nonce INTEGER NOT NULL DEFAULT (random()),
    circle_id INTEGER REFERENCES circles ON DELETE CASCADE,
    sent_at REAL,  -- of its latest message, if that is known
    UNIQUE (table_id, chat_id, is_call),
    CHECK ((table_id IS NULL) != (circle_id IS NULL))
);
INSERT INTO new_screens SELECT *, NULL, NULL FROM screens;
DELETE FROM sqlite_sequence WHERE name = 'new_screens';
UPDATE sqlite_sequence SET name = 'new_screens' WHERE name = 'screens';
DROP TABLE screens;
ALTER TABLE new_screens RENAME TO screens;
CREATE INDEX screens_chat ON screens (chat_id, message);
CREATE INDEX screens_stale ON screens (chat_id) WHERE wanted > shown;
CREATE UNIQUE INDEX screens_circle ON screens (circle_id, chat_id) WHERE circle_id IS NOT NULL;

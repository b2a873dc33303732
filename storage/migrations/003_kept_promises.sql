-- An erasure that was cut off has left a copy of a table, which must match it. It begins again.
DROP TRIGGER IF EXISTS spare_insert;
DROP TRIGGER IF EXISTS spare_update;
DROP TRIGGER IF EXISTS spare_delete;
DROP TABLE IF EXISTS spare;

ALTER TABLE chats ADD pressed_at REAL NOT NULL DEFAULT 0;  -- when its person last pressed or typed
ALTER TABLE club ADD restored_at REAL;

-- Whoever has an account has a profile, so none is offered.
UPDATE people SET has_profile = 1 WHERE id IN (SELECT person_id FROM accounts);
ALTER TABLE people DROP profile_offered_at;
DELETE FROM notices WHERE kind = 'page' AND details LIKE '%"profile-offer"%';

-- Messages that name people and that nothing else would redraw, should one be forgotten.
CREATE TABLE sent_messages (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    message TEXT NOT NULL,
    told TEXT NOT NULL,  -- JSON: the kind, details and table of each notice in it
    has_picture INTEGER NOT NULL,
    editable_until REAL,  -- NULL for good
    is_outdated INTEGER NOT NULL,
    UNIQUE (chat_id, message)
);
CREATE INDEX sent_messages_outdated ON sent_messages (chat_id) WHERE is_outdated;
CREATE INDEX sent_messages_until ON sent_messages (editable_until) WHERE editable_until NOT NULL;

CREATE TABLE sent_names (
    person_id INTEGER NOT NULL,
    sent_id INTEGER NOT NULL REFERENCES sent_messages ON DELETE CASCADE,
    PRIMARY KEY (person_id, sent_id)
) WITHOUT ROWID;
CREATE INDEX sent_names_message ON sent_names (sent_id);

-- The message that each chat was last shown, which typed words answer.
CREATE TABLE in_front (
    chat_id INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE,
    tables TEXT NOT NULL,  -- JSON: those of the latest message about any
    -- A notice with buttons that lies below that message.
    kind TEXT,
    details TEXT,
    table_id INTEGER,
    is_fresh INTEGER NOT NULL
);

-- Their figures were not true. Each is judged afresh when its review is next asked for.
DELETE FROM judgements;

-- JSON: those of the last year, the latest last.
ALTER TABLE people ADD COLUMN holidays TEXT NOT NULL DEFAULT '[]';

-- Browsers that have asked to be told by Web Push.
CREATE TABLE subscriptions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id INTEGER NOT NULL UNIQUE REFERENCES sessions ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    public_key BLOB NOT NULL,
    secret BLOB NOT NULL,
    has_worked INTEGER NOT NULL  -- its service has taken a message for this endpoint
);

-- Notices that wait to be pushed, in the shape of `mail`.
CREATE TABLE pushes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subscription_id INTEGER NOT NULL REFERENCES subscriptions ON DELETE CASCADE,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,
    due REAL NOT NULL
);
CREATE INDEX pushes_subscription ON pushes (subscription_id);
CREATE INDEX pushes_table ON pushes (table_id);
CREATE INDEX pushes_due ON pushes (due);

-- One of their subscriptions was dropped, and they have yet to learn of it.
ALTER TABLE people ADD COLUMN push_lapsed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE club ADD COLUMN push_secret BLOB;  -- the private key, made at the first start
ALTER TABLE club ADD COLUMN push_key TEXT;  -- the public one; NULL while push is off

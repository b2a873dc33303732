-- ## Deals that several people play, each at a table of their own

-- With neither a day nor a circle, it is kept ready for the next day that needs one.
CREATE TABLE shared_deals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    players INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    deck TEXT NOT NULL,
    at REAL NOT NULL,
    master TEXT NOT NULL DEFAULT '',  -- all the moves of its way
    day TEXT UNIQUE,
    circle_id INTEGER REFERENCES circles ON DELETE CASCADE,
    giver INTEGER REFERENCES people,
    table_id INTEGER,  -- where it was first dealt
    deal INTEGER
);
CREATE INDEX shared_deals_circle ON shared_deals (circle_id, at);
CREATE INDEX shared_deals_giver ON shared_deals (giver);
CREATE INDEX shared_deals_table ON shared_deals (table_id, deal);
CREATE INDEX shared_deals_waiting ON shared_deals (id) WHERE master = '';

-- What a club player has once answered, it answers to everyone.
CREATE TABLE shared_answers (
    shared_id INTEGER NOT NULL REFERENCES shared_deals ON DELETE CASCADE,
    position INTEGER NOT NULL,  -- a digest of all that its seat has seen
    move TEXT NOT NULL,
    PRIMARY KEY (shared_id, position)
) WITHOUT ROWID;

CREATE TABLE tries (
    shared_id INTEGER NOT NULL REFERENCES shared_deals ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    stage TEXT NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE SET NULL,
    moves TEXT NOT NULL,
    at REAL NOT NULL,  -- when it was finished, or else begun
    PRIMARY KEY (shared_id, person_id)
);
CREATE INDEX tries_person ON tries (person_id);
CREATE INDEX tries_table ON tries (table_id);

-- ## Practice

ALTER TABLE decisions ADD COLUMN times_right INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decisions ADD COLUMN due_at REAL NOT NULL DEFAULT 0;
CREATE INDEX decisions_to_practise ON decisions (person_id, times_right, verdict, at)
    WHERE verdict != 'good';

-- Set for a review that nobody has asked for, which is to find something to practise.
ALTER TABLE review_requests ADD COLUMN not_before REAL;
CREATE INDEX review_requests_due ON review_requests (not_before);
CREATE INDEX review_requests_person ON review_requests (person_id, not_before);

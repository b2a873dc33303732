-- Times are Unix seconds. AUTOINCREMENT keeps ids from being reused, so that an old button
-- can never hit a new row.

CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- With the chat below and their words, all that names a person. Erased by /forget.
    messenger TEXT,
    account TEXT,
    name TEXT NOT NULL DEFAULT '',
    reachable INTEGER NOT NULL DEFAULT 0,
    has_profile INTEGER NOT NULL DEFAULT 0,
    app_language TEXT,
    plain_buttons INTEGER NOT NULL DEFAULT 0,
    -- Settings. NULL means the club's default.
    language TEXT,
    zone TEXT,
    quiet TEXT,
    forced_moves INTEGER,
    pictures INTEGER,
    zone_asked INTEGER NOT NULL DEFAULT 0,
    learned TEXT NOT NULL DEFAULT '',
    writing TEXT NOT NULL DEFAULT '',
    UNIQUE (messenger, account)
);

-- Forgotten people, until the pages that once held them have been written afresh.
CREATE TABLE erasures (person_id INTEGER PRIMARY KEY);

CREATE TABLE chats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    messenger TEXT NOT NULL,
    address TEXT NOT NULL,
    person_id INTEGER UNIQUE REFERENCES people,  -- NULL for a group
    last_pace TEXT NOT NULL DEFAULT 'live',
    bottom_screen INTEGER,  -- NULL when anything else was posted last
    UNIQUE (messenger, address)
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL  -- JSON: options, rules version, seats, clocks
);

-- What is looked up about the tables that are not closed, written with each state.
CREATE TABLE open_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    group_id INTEGER,
    seeking TEXT,  -- the game and pace, while the lobby looks for company
    wake_at REAL,  -- the next deadline, reminder or closing time
    thinking INTEGER NOT NULL,  -- a club player must move
    set_aside INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX open_tables_group ON open_tables (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX open_tables_seeking ON open_tables (seeking) WHERE seeking IS NOT NULL;
CREATE INDEX open_tables_wake ON open_tables (wake_at) WHERE NOT set_aside;
CREATE INDEX open_tables_thinking ON open_tables (table_id) WHERE thinking AND NOT set_aside;
CREATE INDEX open_tables_set_aside ON open_tables (table_id) WHERE set_aside;

-- Who held each seat when. A club player holds a seat that no row covers.
CREATE TABLE seatings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    seat INTEGER NOT NULL,
    since REAL NOT NULL,
    until REAL
);
CREATE INDEX seatings_table ON seatings (table_id);
CREATE INDEX seatings_person ON seatings (person_id) WHERE until IS NULL;

CREATE TABLE deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    deck TEXT NOT NULL,
    result TEXT,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,  -- as in a game record
    source TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;

-- Who finished which game. A forgotten game stays in the histories of the others.
CREATE TABLE finishers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    at REAL NOT NULL,
    remembered INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
CREATE INDEX finishers_person ON finishers (person_id, at) WHERE remembered;

CREATE TABLE words (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    sender INTEGER NOT NULL REFERENCES people,
    recipient INTEGER REFERENCES people,
    phrase TEXT NOT NULL,
    line TEXT NOT NULL,
    deal INTEGER
);
CREATE INDEX words_table ON words (table_id);
CREATE INDEX words_sender ON words (sender);

-- The ledger of Authority. It outlives the tables that it names.
CREATE TABLE thanks (
    giver INTEGER NOT NULL REFERENCES people,
    receiver INTEGER NOT NULL REFERENCES people,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (receiver, giver, table_id)
) WITHOUT ROWID;
CREATE INDEX thanks_giver ON thanks (giver, at);

CREATE TABLE mutes (
    person_id INTEGER NOT NULL REFERENCES people,
    muted INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (person_id, muted)
) WITHOUT ROWID;

-- A table's one message in a chat. It is out of date while wanted > shown.
CREATE TABLE screens (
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
    UNIQUE (table_id, chat_id)
);
CREATE INDEX screens_chat ON screens (chat_id);
CREATE INDEX screens_stale ON screens (chat_id) WHERE wanted > shown;

-- Every other message, waiting to go out. It is worded when it is sent, and may lapse.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    kind TEXT NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    about INTEGER NOT NULL,
    detail TEXT NOT NULL,
    thread INTEGER,
    replaces TEXT,  -- the message to edit, for a page turned by a button
    unasked INTEGER NOT NULL,  -- quiet hours apply
    held_until REAL,
    nonce INTEGER NOT NULL DEFAULT (random())
);
CREATE INDEX notices_chat ON notices (chat_id);
CREATE INDEX notices_table ON notices (table_id) WHERE table_id IS NOT NULL;
CREATE INDEX notices_held ON notices (held_until) WHERE held_until IS NOT NULL;

CREATE TABLE messengers (
    name TEXT PRIMARY KEY,
    bot TEXT NOT NULL DEFAULT '',  -- its name in links
    cursor TEXT,
    heartbeat REAL,
    trouble TEXT NOT NULL DEFAULT ''  -- what is wrong at present, for `cardclub stats`
);

CREATE TABLE outages (
    messenger TEXT NOT NULL,
    began REAL NOT NULL,
    ended REAL
);

CREATE TABLE api_calls (
    messenger TEXT NOT NULL,
    month TEXT NOT NULL,
    calls INTEGER NOT NULL,
    PRIMARY KEY (messenger, month)
) WITHOUT ROWID;

-- Updates already handled: both messengers may send one twice.
CREATE TABLE updates (
    messenger TEXT NOT NULL,
    id TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (messenger, id)
) WITHOUT ROWID;

-- Run with foreign keys off, or dropping a rebuilt table would take its rows' dependants with it.

-- A rebuild would start each count again from the highest id left.
CREATE TEMP TABLE counters AS SELECT * FROM sqlite_sequence;

-- ## People, their accounts and their chats. With their words, all that /forget erases.

CREATE TABLE new_people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL DEFAULT '',
    forgotten INTEGER NOT NULL DEFAULT 0,
    has_profile INTEGER NOT NULL DEFAULT 0,
    app_language TEXT,
    -- Settings. NULL means the club's default.
    language TEXT,
    zone TEXT,
    quiet_from REAL,
    quiet_until REAL,  -- the same hour for none
    forced_moves INTEGER,
    pictures INTEGER,
    zone_asked INTEGER NOT NULL DEFAULT 0,
    learned TEXT NOT NULL DEFAULT '[]',  -- JSON: what needs no more guidance
    profile_offered_at REAL,
    is_outsider INTEGER NOT NULL DEFAULT 0,  -- came while the club was closed, and has sat nowhere
    active_at REAL NOT NULL DEFAULT 0  -- to the hour
);
INSERT INTO new_people
    SELECT id, name, account IS NULL, has_profile, app_language, language, zone,
        CAST(quiet AS REAL), CAST(substr(quiet, instr(quiet, '-') + 1) AS REAL),
        forced_moves, pictures, zone_asked,
        iif(learned = '', '[]', '["' || replace(learned, ' ', '","') || '"]'), NULL, 0, 0
    FROM people;

-- The ways in which a person can prove who they are.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    provider TEXT NOT NULL,
    subject TEXT NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,
    label TEXT NOT NULL DEFAULT '',  -- by which its person knows it
    stop_key TEXT,  -- of an email address that takes notices; its link stops them
    UNIQUE (provider, subject)
);
CREATE INDEX accounts_person ON accounts (person_id);
CREATE UNIQUE INDEX accounts_stop ON accounts (stop_key) WHERE stop_key IS NOT NULL;
INSERT INTO accounts
    SELECT id, messenger, account, id, name, NULL FROM people WHERE account IS NOT NULL;
INSERT INTO counters SELECT 'accounts', seq FROM counters WHERE name = 'people';

-- The browsers and programs that are signed in.
CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest BLOB NOT NULL UNIQUE,  -- of the token, so that a stolen file signs nobody in
    person_id INTEGER NOT NULL REFERENCES people,
    account_id INTEGER REFERENCES accounts ON DELETE CASCADE,  -- by which it came; NULL for a guest
    device TEXT NOT NULL,
    began REAL NOT NULL,
    life REAL NOT NULL,  -- from its last visit
    expires REAL NOT NULL
);
CREATE INDEX sessions_person ON sessions (person_id);
CREATE INDEX sessions_account ON sessions (account_id) WHERE account_id IS NOT NULL;

-- Who has which table in sight on the page, and so needs no other word of it.
CREATE TABLE watchers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    since REAL NOT NULL,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;

-- Notices that wait to go by email. Like a chat's, each is worded when it is sent, and may lapse.
CREATE TABLE mail (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,
    due REAL NOT NULL
);
CREATE INDEX mail_account ON mail (account_id);
CREATE INDEX mail_table ON mail (table_id);
CREATE INDEX mail_due ON mail (due);

-- Groups, and the ways in which a person can be written to.
CREATE TABLE new_chats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    messenger TEXT NOT NULL,
    address TEXT NOT NULL,
    person_id INTEGER REFERENCES people,  -- NULL for a group
    is_home INTEGER NOT NULL DEFAULT 0,  -- takes the person's calls to move
    is_open INTEGER NOT NULL DEFAULT 0,  -- the person lets the bot write
    plain_buttons INTEGER NOT NULL DEFAULT 0,  -- their app has no callback buttons
    last_pace TEXT NOT NULL DEFAULT 'live',
    bottom_screen INTEGER,  -- NULL when anything else was posted last
    opened_at REAL NOT NULL DEFAULT 0,  -- when it last unblocked the bot, or moved
    -- The afterword and the partner (NULL for all) that the next line is for.
    writing_table INTEGER,
    writing_to INTEGER,
    writing_since REAL NOT NULL DEFAULT 0,
    asked_zone INTEGER NOT NULL DEFAULT 0,  -- and a typed city would be the answer
    sent_key INTEGER NOT NULL DEFAULT (random()),  -- renewed when its old messages are lost
    is_cut_off INTEGER NOT NULL DEFAULT 0,  -- for so long that its person is called another way
    UNIQUE (messenger, address)
);
INSERT INTO new_chats
    SELECT chats.id, chats.messenger, address, person_id, person_id IS NOT NULL,
        coalesce(reachable, 0), coalesce(plain_buttons, 0), last_pace, bottom_screen, 0,
        json_extract(line, '$[0]'), nullif(json_extract(line, '$[1]'), 0), 0,
        coalesce(zone_asked AND zone IS NULL, 0),
        chats.id,  -- not random: a backup in format 1 must come to the same key when restored
        0
    FROM chats LEFT JOIN (
        SELECT id, reachable, plain_buttons, zone_asked, zone,
            '[' || replace(writing, ' ', ',') || ']' AS line
        FROM people
    ) AS person ON person.id = person_id;

DROP TABLE people;
DROP TABLE chats;
ALTER TABLE new_people RENAME TO people;
ALTER TABLE new_chats RENAME TO chats;
CREATE INDEX chats_person ON chats (person_id) WHERE person_id IS NOT NULL;
CREATE UNIQUE INDEX chats_home ON chats (person_id) WHERE is_home;
CREATE INDEX chats_cut_off ON chats (id) WHERE is_cut_off;

-- A typed line, while its chat is asked whether to say it.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    line TEXT NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX drafts_chat ON drafts (chat_id);

-- ## What the chats show. A table that cannot be read is left as it is, to be set aside.

CREATE TEMP VIEW sound_tables AS SELECT * FROM tables WHERE json_valid(state);

-- A table's one message in a chat, and its one call to those whom the bot cannot reach in
-- private. Each is out of date while wanted > shown.
CREATE TABLE new_screens (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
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
    UNIQUE (table_id, chat_id, is_call)
);
INSERT INTO new_screens
    SELECT screens.id, table_id, chat_id, 0,
        iif(person_id IS NULL, json_extract(state, '$.thread'), NULL),
        wanted, shown, urgency,
        CASE fresh WHEN 1 THEN 4 WHEN 2 THEN 3 WHEN 3 THEN 5 ELSE 0 END, fresh_for,
        CASE
            WHEN menu IN ('more', 'leave', 'options', 'remove', 'whom') THEN menu
            WHEN menu GLOB 'to[0-9]*' THEN 'phrases'
            WHEN menu GLOB 'write[0-9]*' THEN 'write'
            WHEN menu GLOB '[0-9]*' THEN 'counts'
        END,
        nullif(CAST(ltrim(menu, 'towrie') AS INTEGER), 0), page, menu_for,
        (
            SELECT json_extract(value, '$.turn.number') FROM json_each(state, '$.seats')
            WHERE json_extract(value, '$.person') = person_id
                AND json_extract(value, '$.turn.invited')
        ),
        NULL, message, NULL, 0, digest, picture, stopped, nonce
    FROM screens JOIN chats ON chats.id = chat_id
    LEFT JOIN sound_tables ON sound_tables.id = table_id;
DROP TABLE screens;
ALTER TABLE new_screens RENAME TO screens;
CREATE INDEX screens_chat ON screens (chat_id, message);
CREATE INDEX screens_stale ON screens (chat_id) WHERE wanted > shown;

-- Whose screen waits for the club players, so as to show their answers in one edit.
CREATE TABLE held_answers (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL
);
INSERT INTO held_answers
    SELECT id, json_extract(state, '$.looking') AS person FROM sound_tables
    WHERE person IS NOT NULL;

-- The group from which someone joined a table that has its board elsewhere.
CREATE TABLE whereabouts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    thread INTEGER,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
CREATE INDEX whereabouts_person ON whereabouts (person_id);
CREATE INDEX whereabouts_chat ON whereabouts (chat_id);

-- Every other message, waiting to go out. It is worded when it is sent, and may lapse.
CREATE TABLE new_notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,  -- JSON: the fields of that kind
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    thread INTEGER,
    replaces TEXT,  -- the message to edit, for a page turned by a button
    unasked INTEGER NOT NULL,  -- quiet hours apply
    lasting INTEGER NOT NULL,  -- it outlasts a closing of its chat
    held_until REAL,
    nonce INTEGER NOT NULL DEFAULT (random())
);
INSERT INTO new_notices
    SELECT id, chat_id,
        CASE
            WHEN kind IN ('timeout', 'away') THEN 'move-made'
            WHEN table_id IS NULL AND kind NOT IN ('remark', 'in-private') THEN 'page'
            ELSE kind
        END,
        CASE
            WHEN kind IN ('turn', 'reminder') THEN json_object('decision', about)
            WHEN kind IN ('timeout', 'away')
                THEN json_object('move', detail, 'away', json(iif(kind = 'away', 'true', 'false')))
            WHEN kind = 'summary' THEN json_object('deal', about, 'seen', CAST(detail AS INTEGER))
            WHEN kind = 'record' THEN json_object('part', about)
            WHEN kind = 'remark' THEN json_object('line', detail)
            WHEN kind = 'in-private' THEN json_object('payload', detail)
            WHEN table_id IS NOT NULL THEN '{}'
            ELSE json_object(
                'name', CASE kind || ' ' || detail
                    WHEN 'tables which' THEN 'which-table'
                    WHEN 'zone settings' THEN 'zone-setting'
                    ELSE kind
                END,
                'number', about,
                'game', iif(kind = 'rules', nullif(detail, ''), NULL)
            )
        END,
        table_id, thread, replaces, unasked, kind IN ('timeout', 'away'), held_until, nonce
    FROM notices;
DROP TABLE notices;
ALTER TABLE new_notices RENAME TO notices;
CREATE INDEX notices_chat ON notices (chat_id);
CREATE INDEX notices_table ON notices (table_id) WHERE table_id IS NOT NULL;
CREATE INDEX notices_held ON notices (held_until) WHERE held_until IS NOT NULL;

-- ## Company

-- Lines and gestures during a game. `words` keeps the afterword's.
CREATE TABLE talk (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    sender INTEGER NOT NULL REFERENCES people,
    gesture TEXT NOT NULL,
    line TEXT NOT NULL,
    version INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX talk_table ON talk (table_id);
CREATE INDEX talk_sender ON talk (sender);
INSERT INTO talk
    SELECT id, table_id, sender, phrase, '', 1, 0 FROM words WHERE deal IS NOT NULL;
DELETE FROM words WHERE deal IS NOT NULL;
ALTER TABLE words DROP deal;

-- Whose talk a person does not want. `mutes` is for invitations.
CREATE TABLE talk_mutes (
    person_id INTEGER NOT NULL REFERENCES people,
    muted INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (person_id, muted)
) WITHOUT ROWID;

-- Two people who turn out to be one may each have been thanked for the same game.
CREATE TABLE new_thanks (
    giver INTEGER NOT NULL REFERENCES people,
    receiver INTEGER NOT NULL REFERENCES people,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL
);
INSERT INTO new_thanks SELECT * FROM thanks;
DROP TABLE thanks;
ALTER TABLE new_thanks RENAME TO thanks;
CREATE INDEX thanks_giver ON thanks (giver, at);
CREATE INDEX thanks_receiver ON thanks (receiver);

-- Everyone whom a table's state has ever mentioned, seated or not.
CREATE TABLE named_at (
    person_id INTEGER NOT NULL REFERENCES people,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (person_id, table_id)
) WITHOUT ROWID;
CREATE INDEX named_at_table ON named_at (table_id);
INSERT INTO named_at
    SELECT person_id, table_id FROM seatings
    UNION SELECT value, sound_tables.id FROM sound_tables, json_each(state, '$.invited')
    UNION SELECT CAST(key AS INTEGER) AS person, sound_tables.id
        FROM sound_tables, json_each(state, '$.tally') WHERE person
    UNION SELECT json_extract(state, '$.rematch_by') AS person, id FROM sound_tables WHERE person;

-- Invites that were renewed. Whoever the table knows can still find it by them.
CREATE TABLE former_codes (
    code TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX former_codes_table ON former_codes (table_id);

-- Finished games. A group's outlive their tables.
CREATE TABLE chronicle (
    table_id INTEGER PRIMARY KEY,
    group_id INTEGER,
    game TEXT NOT NULL,
    at REAL NOT NULL,
    deals INTEGER NOT NULL,
    moments TEXT NOT NULL  -- JSON
);
CREATE INDEX chronicle_group ON chronicle (group_id, at) WHERE group_id IS NOT NULL;
INSERT INTO chronicle
    SELECT id, json_extract(state, '$.group'), json_extract(state, '$.game_name'),
        json_extract(state, '$.finished_at') AS at, json_extract(state, '$.deals'),
        json_extract(state, '$.moments')
    FROM sound_tables WHERE at IS NOT NULL;

CREATE TABLE chronicle_players (
    table_id INTEGER NOT NULL REFERENCES chronicle ON DELETE CASCADE,
    place INTEGER NOT NULL,
    person_id INTEGER REFERENCES people,
    club_name INTEGER NOT NULL,
    score INTEGER,  -- NULL for someone who left before the end
    PRIMARY KEY (table_id, place)
) WITHOUT ROWID;
INSERT INTO chronicle_players
    SELECT table_id, seat.key, json_extract(seat.value, '$.person'),
        json_extract(seat.value, '$.club_name'),
        (
            SELECT sum(json_extract(result, '$[' || seat.key || ']')) FROM deals
            WHERE deals.table_id = chronicle.table_id
        )
    FROM chronicle JOIN tables ON tables.id = table_id, json_each(state, '$.seats') AS seat;

-- ## Looking back at deals

CREATE TABLE judgements (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- of the move
    judgement TEXT NOT NULL,  -- JSON; null if the search failed on it
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;

-- Reviews that wait for the master, in the order asked.
CREATE TABLE review_requests (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,
    is_delayed INTEGER NOT NULL,  -- and its person has been told
    UNIQUE (table_id, deal, person_id)
);

-- Those whose cards have been posted to the table's group.
CREATE TABLE shown_deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;

-- ## Tables keep nothing about messages. No user's text is in a state, so `replace` is safe.

DROP VIEW sound_tables;
UPDATE tables SET state = replace(
    replace(
        json_remove(
            json_set(state, '$.version', 1, '$.inviter', json_extract(state, '$.author')),
            '$.thread', '$.looking',
            '$.seats[0].turn.told', '$.seats[0].turn.invited', '$.seats[0].turn.called',
            '$.seats[1].turn.told', '$.seats[1].turn.invited', '$.seats[1].turn.called',
            '$.seats[2].turn.told', '$.seats[2].turn.invited', '$.seats[2].turn.called',
            '$.seats[3].turn.told', '$.seats[3].turn.invited', '$.seats[3].turn.called',
            '$.seats[4].turn.told', '$.seats[4].turn.invited', '$.seats[4].turn.called'
        ),
        '"reachable":', '"can_be_called":'
    ),
    '"arrived":', '"has_seen_table":'
) WHERE json_valid(state);

-- So that a person's many afterwords are counted and passed over without being read.
ALTER TABLE open_tables ADD finished INTEGER NOT NULL DEFAULT 0;
ALTER TABLE open_tables ADD alone INTEGER NOT NULL DEFAULT 0;
UPDATE open_tables SET
    finished = table_id IN (SELECT table_id FROM finishers),
    alone = (
        SELECT count(*) = 1 FROM seatings
        WHERE seatings.table_id = open_tables.table_id AND until IS NULL
    );

-- ## Moderation

CREATE TABLE bans (person_id INTEGER PRIMARY KEY REFERENCES people, at REAL NOT NULL);

-- Keyed hashes of the accounts that someone gave up while they were banned or reported.
CREATE TABLE marked_accounts (
    digest BLOB PRIMARY KEY,
    person_id INTEGER NOT NULL REFERENCES people
) WITHOUT ROWID;

-- Feedback, and with someone accused a report. The name and the lines are as they then were.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sender INTEGER REFERENCES people,  -- NULL once they are forgotten
    accused INTEGER REFERENCES people,
    table_id INTEGER,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    is_done INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX reports_sender ON reports (sender, at);
CREATE INDEX reports_accused ON reports (accused);

CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    after_chat INTEGER  -- the chats up to this one have it; NULL once all do
);

-- One-use links that let someone into a closed club.
CREATE TABLE club_invites (digest BLOB PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;

-- What the command line has asked of the running club.
CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,  -- JSON
    outcome TEXT  -- NULL until it is done; then empty, or the rule that refused it
);

-- What has been wrong with the club for long enough to tell its admins.
CREATE TABLE ills (
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail TEXT NOT NULL,
    is_told INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;

-- ## Time

CREATE TABLE club (
    seen_at REAL,  -- when it was last known to be running
    set_back REAL NOT NULL,  -- all that the host's clock has ever been set back
    restored INTEGER NOT NULL,  -- this file is a backup, and has not yet been caught up
    takes_guests INTEGER NOT NULL,  -- new people may come by the page
    hash_key BLOB NOT NULL  -- for `marked_accounts`
);
INSERT INTO club SELECT max(heartbeat), 0, 0, 1, randomblob(32) FROM messengers;

-- Of one chat, of a messenger, or with neither of the whole club. They may overlap.
CREATE TABLE new_outages (
    messenger TEXT,
    chat_id INTEGER REFERENCES chats ON DELETE CASCADE,
    began REAL NOT NULL,
    ended REAL
);
-- A host's clock that was once ahead may have left some in the future.
INSERT INTO new_outages
    SELECT messenger, NULL, min(began, seen_at), min(ended, seen_at) FROM outages, club
    WHERE seen_at IS NOT NULL;
DROP TABLE outages;
ALTER TABLE new_outages RENAME TO outages;
CREATE INDEX outages_whose ON outages (chat_id, messenger, ended);

ALTER TABLE messengers ADD bot_id TEXT;

DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence SELECT * FROM counters;
DROP TABLE counters;

-- After the counters, since it adds rows: these need a screen if they are still to go out.
INSERT INTO screens (table_id, chat_id, thread, is_call)
    SELECT table_id, chat_id, thread, kind = 'call' FROM notices WHERE kind IN ('call', 'invitation')
    ON CONFLICT DO NOTHING;

BEGIN TRANSACTION;
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    provider TEXT NOT NULL,
    subject TEXT NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,
    label TEXT NOT NULL DEFAULT '',  -- by which its person knows it
    stop_key TEXT,  -- of an email address that takes notices; its link stops them
    UNIQUE (provider, subject)
);
INSERT INTO "accounts" VALUES(1,'telegram','5100000002',1,'Clara',NULL);
INSERT INTO "accounts" VALUES(3,'telegram','5100000001',3,'Anna',NULL);
INSERT INTO "accounts" VALUES(4,'vk','810000001',4,'Boris',NULL);
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    after_chat INTEGER  -- the chats up to this one have it; NULL once all do
);
CREATE TABLE api_calls (
    messenger TEXT NOT NULL,
    month TEXT NOT NULL,
    calls INTEGER NOT NULL,
    PRIMARY KEY (messenger, month)
) WITHOUT ROWID;
INSERT INTO "api_calls" VALUES('telegram','2027-03',99);
INSERT INTO "api_calls" VALUES('vk','2027-03',52);
CREATE TABLE bans (person_id INTEGER PRIMARY KEY REFERENCES people, at REAL NOT NULL);
CREATE TABLE "chats" (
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
    is_cut_off INTEGER NOT NULL DEFAULT 0, pressed_at REAL NOT NULL DEFAULT 0,  -- for so long that its person is called another way
    UNIQUE (messenger, address)
);
INSERT INTO "chats" VALUES(1,'telegram','5100000002',1,1,1,0,'live',5,0.0,NULL,NULL,0.0,0,-5165475666735226143,0,1.80389160314965152744e+09);
INSERT INTO "chats" VALUES(3,'telegram','5100000001',3,1,1,0,'live',3,0.0,NULL,NULL,0.0,1,-813685195522833279,0,1.80389160304604887962e+09);
INSERT INTO "chats" VALUES(4,'vk','810000001',4,1,1,0,'live',4,0.0,NULL,NULL,0.0,1,-3039915988205135882,0,1.80389160308988475804e+09);
CREATE TABLE chronicle (
    table_id INTEGER PRIMARY KEY,
    group_id INTEGER,
    game TEXT NOT NULL,
    at REAL NOT NULL,
    deals INTEGER NOT NULL,
    moments TEXT NOT NULL  -- JSON
);
INSERT INTO "chronicle" VALUES(1,NULL,'hearts',1.80389160119945192346e+09,1,'[[0,["queen-dropped",0,20,2,0,50,false]]]');
CREATE TABLE chronicle_players (
    table_id INTEGER NOT NULL REFERENCES chronicle ON DELETE CASCADE,
    place INTEGER NOT NULL,
    person_id INTEGER REFERENCES people,
    club_name INTEGER NOT NULL,
    score INTEGER,  -- NULL for someone who left before the end
    PRIMARY KEY (table_id, place)
) WITHOUT ROWID;
INSERT INTO "chronicle_players" VALUES(1,0,1,0,0);
INSERT INTO "chronicle_players" VALUES(1,1,2,0,1);
INSERT INTO "chronicle_players" VALUES(1,2,NULL,0,25);
INSERT INTO "chronicle_players" VALUES(1,3,NULL,1,0);
CREATE TABLE club (
    seen_at REAL,  -- when it was last known to be running
    set_back REAL NOT NULL,  -- all that the host's clock has ever been set back
    restored INTEGER NOT NULL,  -- this file is a backup, and has not yet been caught up
    takes_guests INTEGER NOT NULL,  -- new people may come by the page
    hash_key BLOB NOT NULL  -- for `marked_accounts`
, restored_at REAL);
INSERT INTO "club" VALUES(1.8038916031730411053e+09,0.0,0,1,X'5B5DB5EF78C9FB907D14258CF769E811B8A29281F121CC9B291A75675AB7557B',NULL);
CREATE TABLE club_invites (digest BLOB PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    deck TEXT NOT NULL,
    result TEXT,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;
INSERT INTO "deals" VALUES(1,0,'4C JC AC 3C 6C 3S 9S 9C 9H QD 8C 5D 3H KD 2D QH 8S 2C KC 6D 5H 6H 2S TD 4H TH 8H 8D 7C TC AH 5C JS QC 7D KS KH 7S 5S QS AS 9D 3D TS 4S 6S JH 2H 7H JD 4D AD','[0, 1, 25, 0]');
INSERT INTO "deals" VALUES(2,0,'QC KH 6H 3S KS 7D KD TC 8S KC 5C 6S AD JD 9S QH 8D 2H 9H 5S TS 5D AH 3D 4S 6D 7H 8C 9D QS TH 5H 6C 2S 9C AS QD 8H AC JH 2C TD JC 3C 3H 7C 2D 4H 4C 4D 7S JS',NULL);
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    line TEXT NOT NULL,
    at REAL NOT NULL
);
CREATE TABLE erasures (person_id INTEGER PRIMARY KEY);
CREATE TABLE finishers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    at REAL NOT NULL,
    remembered INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
INSERT INTO "finishers" VALUES(1,1,1.80389160119945192346e+09,1);
INSERT INTO "finishers" VALUES(1,2,1.80389160119945192346e+09,0);
CREATE TABLE former_codes (
    code TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE held_answers (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL
);
CREATE TABLE ills (
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail TEXT NOT NULL,
    is_told INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE TABLE in_front (
    chat_id INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE,
    tables TEXT NOT NULL,  -- JSON: those of the latest message about any
    -- A notice with buttons that lies below that message.
    kind TEXT,
    details TEXT,
    table_id INTEGER,
    is_fresh INTEGER NOT NULL
);
INSERT INTO "in_front" VALUES(1,'[3]',NULL,NULL,NULL,0);
INSERT INTO "in_front" VALUES(3,'[2]',NULL,NULL,NULL,0);
INSERT INTO "in_front" VALUES(4,'[2]',NULL,NULL,NULL,0);
CREATE TABLE judgements (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- of the move
    judgement TEXT NOT NULL,  -- JSON; null if the search failed on it
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
CREATE TABLE mail (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,
    due REAL NOT NULL
);
CREATE TABLE marked_accounts (
    digest BLOB PRIMARY KEY,
    person_id INTEGER NOT NULL REFERENCES people
) WITHOUT ROWID;
CREATE TABLE messengers (
    name TEXT PRIMARY KEY,
    bot TEXT NOT NULL DEFAULT '',  -- its name in links
    cursor TEXT,
    heartbeat REAL,
    trouble TEXT NOT NULL DEFAULT ''  -- what is wrong at present, for `cardclub stats`
, bot_id TEXT);
INSERT INTO "messengers" VALUES('telegram','cardclub_bot',NULL,1.80389160317336630819e+09,'the club was stopped','7000000001');
INSERT INTO "messengers" VALUES('vk','cardclub','16',1.80389160317341709135e+09,'the club was stopped','230000001');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,  -- as in a game record
    source TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,0,'2 pass KH KS AH','club',1.80389160112697482111e+09);
INSERT INTO "moves" VALUES(1,0,1,'3 pass QS AD AS','club',1.80389160112697482111e+09);
INSERT INTO "moves" VALUES(1,0,2,'0 pass 9H QD AC','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,3,'1 pass QH KC KD','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,4,'1 play 2C','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,5,'2 play KC','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,6,'3 play KS','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,7,'0 play JC','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,8,'2 play 5C','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,9,'3 play AH','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,10,'0 play 4C','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,11,'1 play AC','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,12,'1 play 2D','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,13,'2 play 7D','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,14,'3 play 4D','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,15,'0 play 5D','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,16,'2 play 5S','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,17,'3 play 4S','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,18,'0 play 3S','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,19,'1 play 2S','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,20,'2 play 7C','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,21,'3 play KH','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,22,'0 play 6C','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,23,'1 play TH','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,24,'2 play 7S','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,25,'3 play 6S','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,26,'0 play 9S','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,27,'1 play 8S','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,28,'0 play 3C','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,29,'1 play 9H','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,30,'2 play TC','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,31,'3 play JH','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,32,'2 play 8D','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,33,'3 play 3D','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,34,'0 play AD','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,35,'1 play QD','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,36,'0 play 3H','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,37,'1 play 4H','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,38,'2 play 8H','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,39,'3 play 7H','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,40,'2 play JS','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,41,'3 play TS','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,42,'0 play AS','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,43,'1 play TD','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,44,'0 play 8C','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,45,'1 play 6H','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,46,'2 play QC','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,47,'3 play JD','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,48,'2 play QH','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,49,'3 play 2H','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,50,'0 play QS','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,51,'1 play 5H','pressed',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,52,'2 play KD','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,53,'3 play 9D','club',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,54,'0 play 9C','forced',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(1,0,55,'1 play 6D','forced',1.80389160119945192346e+09);
INSERT INTO "moves" VALUES(2,0,0,'2 pass QS AC AS','club',1.80389160159497714038e+09);
INSERT INTO "moves" VALUES(2,0,1,'3 pass TD JC JH','club',1.80389160159497714038e+09);
INSERT INTO "moves" VALUES(2,0,2,'0 pass 5C 6H 6S','pressed',1.80389160181070852279e+09);
INSERT INTO "moves" VALUES(2,0,3,'1 pass 2H 9H 9S','pressed',1.80389160199226427075e+09);
INSERT INTO "moves" VALUES(2,0,4,'3 play 2C','club',1.80389160199226427075e+09);
INSERT INTO "moves" VALUES(2,0,5,'0 play KC','pressed',1.80389160203553771972e+09);
INSERT INTO "moves" VALUES(2,0,6,'1 play 5C','pressed',1.8038916020774459839e+09);
INSERT INTO "moves" VALUES(2,0,7,'2 play 9C','club',1.8038916020774459839e+09);
INSERT INTO "moves" VALUES(2,0,8,'0 play KS','pressed',1.80389160214752340312e+09);
INSERT INTO "moves" VALUES(2,0,9,'1 play 4S','pressed',1.80389160221638655658e+09);
INSERT INTO "moves" VALUES(2,0,10,'2 play 9S','club',1.80389160221638655658e+09);
INSERT INTO "moves" VALUES(2,0,11,'3 play AS','club',1.80389160221638655658e+09);
INSERT INTO "moves" VALUES(2,0,12,'3 play 2D','club',1.80389160221638655658e+09);
INSERT INTO "moves" VALUES(2,0,13,'0 play 7D','pressed',1.80389160234038829801e+09);
INSERT INTO "moves" VALUES(2,0,14,'1 play 3D','pressed',1.80389160243614363665e+09);
INSERT INTO "moves" VALUES(2,0,15,'2 play QD','club',1.80389160243614363665e+09);
INSERT INTO "moves" VALUES(2,0,16,'2 play 2S','club',1.80389160243614363665e+09);
INSERT INTO "moves" VALUES(2,0,17,'3 play 7S','club',1.80389160243614363665e+09);
INSERT INTO "moves" VALUES(2,0,18,'0 play 8S','pressed',1.80389160253563952439e+09);
INSERT INTO "moves" VALUES(2,0,19,'1 play 5S','pressed',1.80389160262287974361e+09);
INSERT INTO "moves" VALUES(2,0,20,'0 play TC','pressed',1.80389160270355963702e+09);
INSERT INTO "moves" VALUES(2,0,21,'1 play 6H','pressed',1803891602.7787);
INSERT INTO "moves" VALUES(2,0,22,'2 play 8C','club',1803891602.7787);
INSERT INTO "moves" VALUES(2,0,23,'3 play 7C','club',1803891602.7787);
INSERT INTO "moves" VALUES(2,0,24,'0 play QC','pressed',1.80389160287657570845e+09);
INSERT INTO "moves" VALUES(2,0,25,'1 play 6S','pressed',1.80389160297018742561e+09);
INSERT INTO "moves" VALUES(2,0,26,'2 play 6C','club',1.80389160297018742561e+09);
INSERT INTO "moves" VALUES(2,0,27,'3 play 4C','club',1.80389160297018742561e+09);
INSERT INTO "moves" VALUES(2,0,28,'0 play JH','pressed',1.80389160304604887962e+09);
INSERT INTO "moves" VALUES(2,0,29,'1 play AH','pressed',1.80389160308988475804e+09);
INSERT INTO "moves" VALUES(2,0,30,'2 play TH','club',1.80389160308988475804e+09);
INSERT INTO "moves" VALUES(2,0,31,'3 play 4H','club',1.80389160308988475804e+09);
CREATE TABLE mutes (
    person_id INTEGER NOT NULL REFERENCES people,
    muted INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (person_id, muted)
) WITHOUT ROWID;
CREATE TABLE named_at (
    person_id INTEGER NOT NULL REFERENCES people,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (person_id, table_id)
) WITHOUT ROWID;
INSERT INTO "named_at" VALUES(1,1);
INSERT INTO "named_at" VALUES(2,1);
INSERT INTO "named_at" VALUES(3,2);
INSERT INTO "named_at" VALUES(4,2);
INSERT INTO "named_at" VALUES(1,3);
CREATE TABLE "notices" (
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
CREATE TABLE open_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    group_id INTEGER,
    seeking TEXT,  -- the game and pace, while the lobby looks for company
    wake_at REAL,  -- the next deadline, reminder or closing time
    thinking INTEGER NOT NULL,  -- a club player must move
    set_aside INTEGER NOT NULL DEFAULT 0
, finished INTEGER NOT NULL DEFAULT 0, alone INTEGER NOT NULL DEFAULT 0);
INSERT INTO "open_tables" VALUES(1,NULL,NULL,1.80406440119945192341e+09,0,0,1,0);
INSERT INTO "open_tables" VALUES(2,NULL,NULL,1803930300.0,0,0,0,0);
INSERT INTO "open_tables" VALUES(3,NULL,NULL,1.80397800311808967597e+09,0,0,0,1);
CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,  -- JSON
    outcome TEXT  -- NULL until it is done; then empty, or the rule that refused it
);
CREATE TABLE "outages" (
    messenger TEXT,
    chat_id INTEGER REFERENCES chats ON DELETE CASCADE,
    began REAL NOT NULL,
    ended REAL
);
INSERT INTO "outages" VALUES('telegram',NULL,1.80389160018248176572e+09,1.80389160087035918238e+09);
INSERT INTO "outages" VALUES('vk',NULL,1.80389160018574309339e+09,1.8038916008280153274e+09);
CREATE TABLE "people" (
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
    is_outsider INTEGER NOT NULL DEFAULT 0,  -- came while the club was closed, and has sat nowhere
    active_at REAL NOT NULL DEFAULT 0  -- to the hour
);
INSERT INTO "people" VALUES(1,'Clara',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts", "hearts-guide-discard", "hearts-guide-follow", "hearts-guide-lead", "hearts-guide-pass"]',0,1.80389160091116189949e+09);
INSERT INTO "people" VALUES(2,'',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'[]',0,0.0);
INSERT INTO "people" VALUES(3,'Anna',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'["hearts-guide-follow", "hearts-guide-lead", "hearts-guide-pass"]',0,1.803891601438735485e+09);
INSERT INTO "people" VALUES(4,'Boris',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'["hearts-guide-discard", "hearts-guide-follow", "hearts-guide-pass"]',0,1.80389160155457854272e+09);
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
CREATE TABLE review_requests (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,
    is_delayed INTEGER NOT NULL,  -- and its person has been told
    UNIQUE (table_id, deal, person_id)
);
CREATE TABLE "screens" (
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
INSERT INTO "screens" VALUES(1,1,1,0,NULL,40,40,1,1,40,NULL,NULL,0,'afterword 59 False',NULL,NULL,'2',NULL,0,'39cfc9a2bbf66687','',0,-8099120298940070135);
INSERT INTO "screens" VALUES(3,2,3,0,NULL,40,40,2,2,40,NULL,NULL,0,'lobby 0 False',NULL,NULL,'12','11',0,'02c31bbed3d3a374','',0,-8876959857453865855);
INSERT INTO "screens" VALUES(4,2,4,0,NULL,33,33,2,4,32,NULL,NULL,0,'',NULL,NULL,'10','9',0,'72dad26f59740130','',0,-2204065321146077214);
INSERT INTO "screens" VALUES(5,3,1,0,NULL,3,3,2,2,3,'options',NULL,0,'lobby 0 False',NULL,NULL,'4',NULL,0,'cff914d02968f67c','',0,-1607646080273314831);
CREATE TABLE seatings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    seat INTEGER NOT NULL,
    since REAL NOT NULL,
    until REAL
);
INSERT INTO "seatings" VALUES(1,1,0,1.80389160091116189949e+09,NULL);
INSERT INTO "seatings" VALUES(1,2,1,1.80389160108054113391e+09,NULL);
INSERT INTO "seatings" VALUES(2,3,0,1.803891601438735485e+09,NULL);
INSERT INTO "seatings" VALUES(2,4,1,1.80389160155457854272e+09,NULL);
INSERT INTO "seatings" VALUES(3,1,0,1.80389160311808967587e+09,NULL);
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
CREATE TABLE sent_names (
    person_id INTEGER NOT NULL,
    sent_id INTEGER NOT NULL REFERENCES sent_messages ON DELETE CASCADE,
    PRIMARY KEY (person_id, sent_id)
) WITHOUT ROWID;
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
CREATE TABLE shown_deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL  -- JSON: options, rules version, seats, clocks
);
INSERT INTO "tables" VALUES(1,'E68K6ET5','{"id":1,"code":"E68K6ET5","name":1,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":1},"level":"novice","pace":"live","author":1,"touched_at":1803891601.199452,"group":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"turn_seconds":null,"version":31,"phase":"afterword","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":50,"moved_at":[26,28],"untold":null,"ready":false,"wants_end":false,"turn":{"number":59,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":51,"moved_at":[27,29],"untold":null,"ready":false,"wants_end":false,"turn":{"number":60,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":57,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":58,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[1,2],"handovers":[],"results":[[0,1,25,0]],"moments":[[0,["queen-dropped",0,20,2,0,50,false]]],"deals":1,"moves":56,"decisions":60,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891601.199452,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804064401.199452,1804064401.199452,1803891601.199452,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(2,'E49T77MA','{"id":2,"code":"E49T77MA","name":2,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":1},"level":"novice","pace":"days","author":3,"touched_at":1803891603.0898848,"group":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"turn_seconds":null,"version":26,"phase":"playing","seats":[{"person":3,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":28,"moved_at":[22,24],"untold":null,"ready":false,"wants_end":false,"turn":{"number":33,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":4,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":29,"moved_at":[23,25],"untold":null,"ready":false,"wants_end":false,"turn":{"number":34,"asked_at":1803891603.0898848,"deadline":1803978003.0898848,"credited_until":1803891603.0898848,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":35,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":36,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[3,4],"handovers":[],"results":[],"moments":[],"deals":1,"moves":32,"decisions":36,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":null,"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(3,'PBET2495','{"id":3,"code":"PBET2495","name":3,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":true,"voluntary_take":false},"level":"novice","pace":"live","author":1,"touched_at":1803891603.1180897,"group":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"turn_seconds":null,"version":1,"phase":"lobby","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":0,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[],"handovers":[],"results":[],"moments":[],"deals":0,"moves":0,"decisions":0,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1803978003.1180897,1803978003.1180897,1803891603.1180897,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
CREATE TABLE talk (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    sender INTEGER NOT NULL REFERENCES people,
    gesture TEXT NOT NULL,
    line TEXT NOT NULL,
    version INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE TABLE talk_mutes (
    person_id INTEGER NOT NULL REFERENCES people,
    muted INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (person_id, muted)
) WITHOUT ROWID;
CREATE TABLE "thanks" (
    giver INTEGER NOT NULL REFERENCES people,
    receiver INTEGER NOT NULL REFERENCES people,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE TABLE updates (
    messenger TEXT NOT NULL,
    id TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (messenger, id)
) WITHOUT ROWID;
INSERT INTO "updates" VALUES('telegram','805346137',1.80389160091116189949e+09);
INSERT INTO "updates" VALUES('telegram','805346138',1.80389160099462580681e+09);
INSERT INTO "updates" VALUES('telegram','805346139',1.80389160102127504344e+09);
INSERT INTO "updates" VALUES('telegram','805346140',1.803891601047107935e+09);
INSERT INTO "updates" VALUES('telegram','805346141',1.80389160112697482111e+09);
INSERT INTO "updates" VALUES('telegram','805346142',1.80389160131428813935e+09);
INSERT INTO "updates" VALUES('telegram','805346143',1.803891601438735485e+09);
INSERT INTO "updates" VALUES('telegram','805346144',1.80389160147139453885e+09);
INSERT INTO "updates" VALUES('telegram','805346145',1.80389160149666786196e+09);
INSERT INTO "updates" VALUES('telegram','805346146',1.80389160153031611437e+09);
INSERT INTO "updates" VALUES('telegram','805346147',1.80389160159497714038e+09);
INSERT INTO "updates" VALUES('telegram','805346148',1.80389160169004654889e+09);
INSERT INTO "updates" VALUES('telegram','805346149',1.80389160173465514184e+09);
INSERT INTO "updates" VALUES('telegram','805346150',1.8038916017747635841e+09);
INSERT INTO "updates" VALUES('telegram','805346151',1.80389160181070852279e+09);
INSERT INTO "updates" VALUES('telegram','805346152',1.80389160203553771972e+09);
INSERT INTO "updates" VALUES('telegram','805346153',1.80389160214752340312e+09);
INSERT INTO "updates" VALUES('telegram','805346154',1.80389160234038829801e+09);
INSERT INTO "updates" VALUES('telegram','805346155',1.80389160253563952439e+09);
INSERT INTO "updates" VALUES('telegram','805346156',1.80389160270355963702e+09);
INSERT INTO "updates" VALUES('telegram','805346157',1.80389160287657570845e+09);
INSERT INTO "updates" VALUES('telegram','805346158',1.80389160304604887962e+09);
INSERT INTO "updates" VALUES('telegram','805346159',1.80389160311808967587e+09);
INSERT INTO "updates" VALUES('telegram','805346160',1.80389160314965152744e+09);
INSERT INTO "updates" VALUES('vk','012563ab462d856f755cf9de326ff444829fb58c',1.80389160199226427075e+09);
INSERT INTO "updates" VALUES('vk','15fb2e642c01a8bc0185d64613fc250b5eba881e',1.80389160137809777262e+09);
INSERT INTO "updates" VALUES('vk','1d415b853ad25a10fa9432e59710498c6a5711dd',1.80389160135647869109e+09);
INSERT INTO "updates" VALUES('vk','24a108c2e2a3da7b2a73d4d235f8c642e0fa347d',1.80389160108054113391e+09);
INSERT INTO "updates" VALUES('vk','2ebdac75a1b195686a71026dbb2eab223d359a84',1.80389160243614363665e+09);
INSERT INTO "updates" VALUES('vk','3cd4d055b630f64ad962b7472473ebb15eb44584',1.8038916020774459839e+09);
INSERT INTO "updates" VALUES('vk','75d0930524ffcb1ba3f427fbb236bbe02ecd06e0',1.80389160221638655658e+09);
INSERT INTO "updates" VALUES('vk','7819e9d69663e8ee31c1bf15cad70f9ca2606c5d',1803891602.7787);
INSERT INTO "updates" VALUES('vk','9902e05dac1a46f82e13ffdc1f1cb59a83488645',1.80389160196352052682e+09);
INSERT INTO "updates" VALUES('vk','aa0d2c5c4a1bfd6289f0ddcf2fdf4ef901acffa6',1.80389160192740154262e+09);
INSERT INTO "updates" VALUES('vk','b137127361fd5b0489c916a65cc5ccdf6eeaaaec',1.80389160187883257867e+09);
INSERT INTO "updates" VALUES('vk','b60e6b0fa59437e0ef19be9d362cec52f942079c',1.80389160262287974361e+09);
INSERT INTO "updates" VALUES('vk','bfad8d8ebac082efd15dfef8cd785f56c499bddc',1.80389160308988475804e+09);
INSERT INTO "updates" VALUES('vk','f3b1d0b9300e2e38ffddedb5f7c4705646e8ba65',1.80389160297018742561e+09);
INSERT INTO "updates" VALUES('vk','f62b22055b1f0bee227e2fbf484009beb8b29f2b',1.80389160155457854272e+09);
CREATE TABLE watchers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    since REAL NOT NULL,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
CREATE TABLE whereabouts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    thread INTEGER,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
CREATE TABLE words (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    sender INTEGER NOT NULL REFERENCES people,
    recipient INTEGER REFERENCES people,
    phrase TEXT NOT NULL,
    line TEXT NOT NULL);
INSERT INTO "words" VALUES(1,1,1,NULL,'thanks','');
CREATE INDEX open_tables_group ON open_tables (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX open_tables_seeking ON open_tables (seeking) WHERE seeking IS NOT NULL;
CREATE INDEX open_tables_wake ON open_tables (wake_at) WHERE NOT set_aside;
CREATE INDEX open_tables_thinking ON open_tables (table_id) WHERE thinking AND NOT set_aside;
CREATE INDEX open_tables_set_aside ON open_tables (table_id) WHERE set_aside;
CREATE INDEX seatings_table ON seatings (table_id);
CREATE INDEX seatings_person ON seatings (person_id) WHERE until IS NULL;
CREATE INDEX finishers_person ON finishers (person_id, at) WHERE remembered;
CREATE INDEX words_table ON words (table_id);
CREATE INDEX words_sender ON words (sender);
CREATE INDEX accounts_person ON accounts (person_id);
CREATE UNIQUE INDEX accounts_stop ON accounts (stop_key) WHERE stop_key IS NOT NULL;
CREATE INDEX sessions_person ON sessions (person_id);
CREATE INDEX sessions_account ON sessions (account_id) WHERE account_id IS NOT NULL;
CREATE INDEX mail_account ON mail (account_id);
CREATE INDEX mail_table ON mail (table_id);
CREATE INDEX mail_due ON mail (due);
CREATE INDEX chats_person ON chats (person_id) WHERE person_id IS NOT NULL;
CREATE UNIQUE INDEX chats_home ON chats (person_id) WHERE is_home;
CREATE INDEX chats_cut_off ON chats (id) WHERE is_cut_off;
CREATE INDEX drafts_chat ON drafts (chat_id);
CREATE INDEX screens_chat ON screens (chat_id, message);
CREATE INDEX screens_stale ON screens (chat_id) WHERE wanted > shown;
CREATE INDEX whereabouts_person ON whereabouts (person_id);
CREATE INDEX whereabouts_chat ON whereabouts (chat_id);
CREATE INDEX notices_chat ON notices (chat_id);
CREATE INDEX notices_table ON notices (table_id) WHERE table_id IS NOT NULL;
CREATE INDEX notices_held ON notices (held_until) WHERE held_until IS NOT NULL;
CREATE INDEX talk_table ON talk (table_id);
CREATE INDEX talk_sender ON talk (sender);
CREATE INDEX thanks_giver ON thanks (giver, at);
CREATE INDEX thanks_receiver ON thanks (receiver);
CREATE INDEX named_at_table ON named_at (table_id);
CREATE INDEX former_codes_table ON former_codes (table_id);
CREATE INDEX chronicle_group ON chronicle (group_id, at) WHERE group_id IS NOT NULL;
CREATE INDEX reports_sender ON reports (sender, at);
CREATE INDEX reports_accused ON reports (accused);
CREATE INDEX outages_whose ON outages (chat_id, messenger, ended);
CREATE INDEX sent_messages_outdated ON sent_messages (chat_id) WHERE is_outdated;
CREATE INDEX sent_messages_until ON sent_messages (editable_until) WHERE editable_until NOT NULL;
CREATE INDEX sent_names_message ON sent_names (sent_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('screens',5);
INSERT INTO "sqlite_sequence" VALUES('people',4);
INSERT INTO "sqlite_sequence" VALUES('accounts',4);
INSERT INTO "sqlite_sequence" VALUES('chats',4);
INSERT INTO "sqlite_sequence" VALUES('tables',3);
INSERT INTO "sqlite_sequence" VALUES('notices',19);
INSERT INTO "sqlite_sequence" VALUES('words',1);
INSERT INTO "sqlite_sequence" VALUES('sessions',0);
INSERT INTO "sqlite_sequence" VALUES('reports',0);
COMMIT;
PRAGMA user_version = 3;
PRAGMA journal_mode = WAL;

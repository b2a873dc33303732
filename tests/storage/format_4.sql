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
INSERT INTO "accounts" VALUES(1,'telegram','5100000001',1,'Anna',NULL);
INSERT INTO "accounts" VALUES(2,'telegram','5100000002',2,'Boris',NULL);
INSERT INTO "accounts" VALUES(4,'vk','810000001',4,'David',NULL);
INSERT INTO "accounts" VALUES(5,'vk','810000002',5,'Emma',NULL);
INSERT INTO "accounts" VALUES(6,'vk','810000003',6,'Felix',NULL);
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
INSERT INTO "api_calls" VALUES('telegram','2027-03',80);
INSERT INTO "api_calls" VALUES('vk','2027-03',42);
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
INSERT INTO "chats" VALUES(1,'telegram','-4000000001',NULL,0,0,0,'days',NULL,0.0,NULL,NULL,0.0,0,-4296162678643649313,0,0.0);
INSERT INTO "chats" VALUES(2,'vk','2000000001',NULL,0,0,0,'days',NULL,0.0,NULL,NULL,0.0,0,1739382330308947647,0,0.0);
INSERT INTO "chats" VALUES(3,'telegram','5100000001',1,1,1,0,'live',5,0.0,NULL,NULL,0.0,1,-6800244650497205149,0,1.80466920135686397551e+09);
INSERT INTO "chats" VALUES(4,'telegram','5100000002',2,1,1,0,'live',6,0.0,NULL,NULL,0.0,1,-5730880542893319043,0,1.80415080089922547339e+09);
INSERT INTO "chats" VALUES(6,'vk','810000001',4,1,1,0,'live',12,0.0,NULL,NULL,0.0,1,-4727052161828164698,0,1.80466920136877417568e+09);
INSERT INTO "chats" VALUES(7,'vk','810000002',5,1,1,0,'live',10,0.0,NULL,NULL,0.0,1,-6275520808209130839,0,1.80441000111128926281e+09);
INSERT INTO "chats" VALUES(8,'vk','810000003',6,1,1,0,'live',13,0.0,NULL,NULL,0.0,1,-9207423719053254352,0,1.80466920131563186638e+09);
CREATE TABLE chronicle (
    table_id INTEGER PRIMARY KEY,
    group_id INTEGER,
    game TEXT NOT NULL,
    at REAL NOT NULL,
    deals INTEGER NOT NULL,
    moments TEXT NOT NULL  -- JSON
);
INSERT INTO "chronicle" VALUES(1,1,'vandtia',1.80389160074680685993e+09,1,'[[0,["big-burn",1,54,null,18,44,false]]]');
INSERT INTO "chronicle" VALUES(2,1,'vandtia',1.80415080098132538793e+09,1,'[[0,["lucky-flip",0,50,null,0,47,false]],[0,["lucky-flip",1,50,null,0,62,false]]]');
INSERT INTO "chronicle" VALUES(3,2,'vandtia',1.80441000114814805981e+09,1,'[[0,["lucky-flip",0,50,null,0,61,false]],[0,["big-burn",1,66,null,22,38,false]]]');
CREATE TABLE chronicle_players (
    table_id INTEGER NOT NULL REFERENCES chronicle ON DELETE CASCADE,
    place INTEGER NOT NULL,
    person_id INTEGER REFERENCES people,
    club_name INTEGER NOT NULL,
    score INTEGER,  -- NULL for someone who left before the end
    PRIMARY KEY (table_id, place)
) WITHOUT ROWID;
INSERT INTO "chronicle_players" VALUES(1,0,2,0,1);
INSERT INTO "chronicle_players" VALUES(1,1,1,0,0);
INSERT INTO "chronicle_players" VALUES(2,0,1,0,0);
INSERT INTO "chronicle_players" VALUES(2,1,2,0,0);
INSERT INTO "chronicle_players" VALUES(2,2,3,0,1);
INSERT INTO "chronicle_players" VALUES(3,0,4,0,0);
INSERT INTO "chronicle_players" VALUES(3,1,5,0,1);
CREATE TABLE club (
    seen_at REAL,  -- when it was last known to be running
    set_back REAL NOT NULL,  -- all that the host's clock has ever been set back
    restored INTEGER NOT NULL,  -- this file is a backup, and has not yet been caught up
    takes_guests INTEGER NOT NULL,  -- new people may come by the page
    hash_key BLOB NOT NULL  -- for `marked_accounts`
, restored_at REAL);
INSERT INTO "club" VALUES(1.80466920137647128105e+09,0.0,0,1,X'7E0C0B5275BFA78F2F0F8F13F0E3769845AAA2B004067BC17202F5B1FAABD6F5',NULL);
CREATE TABLE club_invites (digest BLOB PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    deck TEXT NOT NULL,
    result TEXT,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;
INSERT INTO "deals" VALUES(1,0,'4C JC AC 3C 6C 3S 9S 9C 9H QD 8C 5D 3H KD 2D QH 8S 2C KC 6D 5H 6H 2S TD 4H TH 8H 8D 7C TC AH 5C JS QC 7D KS KH 7S 5S QS AS 9D 3D TS 4S 6S JH 2H 7H JD 4D AD','[1, 0]');
INSERT INTO "deals" VALUES(2,0,'QC KH 6H 3S KS 7D KD TC 8S KC 5C 6S AD JD 9S QH 8D 2H 9H 5S TS 5D AH 3D 4S 6D 7H 8C 9D QS TH 5H 6C 2S 9C AS QD 8H AC JH 2C TD JC 3C 3H 7C 2D 4H 4C 4D 7S JS','[0, 0, 1]');
INSERT INTO "deals" VALUES(3,0,'8D TC 7H JC AD 9D 6D QH TS JH 2C 8C AH 4C TD QS 5D 8S 2S 9H 7S 6H KD 3H 6C AC 5S 4S 8H QC QD KH 7C 4H 5H 7D 3S JS 2H KC 4D 9S 2D 5C 3C TH 3D 9C AS JD KS 6S','[0, 1]');
INSERT INTO "deals" VALUES(4,0,'AC AS 6D 5S AD 3S JS 4S 7H 6H 3C 4H QC 6C TD KD KS QH 9D 7C 9S AH 2S 2C 4D 5C JC 5D 3H 4C JD QS JH 7S 8C 9C KH 6S TH 2H 5H 8H 9H TC TS QD 2D 8S 7D KC 8D 3D',NULL);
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
INSERT INTO "finishers" VALUES(1,1,1.80389160074680685993e+09,1);
INSERT INTO "finishers" VALUES(1,2,1.80389160074680685993e+09,1);
INSERT INTO "finishers" VALUES(2,1,1.80415080098132538793e+09,1);
INSERT INTO "finishers" VALUES(2,2,1.80415080098132538793e+09,1);
INSERT INTO "finishers" VALUES(2,3,1.80415080098132538793e+09,0);
INSERT INTO "finishers" VALUES(3,4,1.80441000114814805981e+09,1);
INSERT INTO "finishers" VALUES(3,5,1.80441000114814805981e+09,1);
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
INSERT INTO "in_front" VALUES(1,'[2]','page','{"name":"chronicle","number":0,"game":null}',NULL,1);
INSERT INTO "in_front" VALUES(2,'[4]','page','{"name":"chronicle","number":0,"game":null}',NULL,1);
INSERT INTO "in_front" VALUES(3,'[2]',NULL,NULL,NULL,0);
INSERT INTO "in_front" VALUES(4,'[2]',NULL,NULL,NULL,0);
INSERT INTO "in_front" VALUES(6,'[4]',NULL,NULL,NULL,0);
INSERT INTO "in_front" VALUES(7,'[3]',NULL,NULL,NULL,0);
INSERT INTO "in_front" VALUES(8,'[4]',NULL,NULL,NULL,0);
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
INSERT INTO "messengers" VALUES('telegram','cardclub_bot',NULL,1.80466920137680053711e+09,'the club was stopped','7000000001');
INSERT INTO "messengers" VALUES('vk','cardclub','12',1.80466920137686705587e+09,'the club was stopped','230000001');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,  -- as in a game record
    source TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,0,'0 up 9C 9H 9S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,1,'1 up 2C 2D KD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,2,'0 play 3C 3S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,3,'1 play 3H','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,4,'0 play 6C 6D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,5,'1 play 8S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,6,'0 play KC','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,7,'1 play TD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,8,'1 play 5H','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,9,'0 play 6H','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,10,'1 play 8H','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,11,'0 play 8D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,12,'1 play 7C','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,13,'0 play 2S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,14,'1 play QH','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,15,'0 play TC','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,16,'0 play 4H','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,17,'1 play JS','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,18,'0 play 7D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,19,'1 play KS','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,20,'0 play KH','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,21,'1 play 7S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,22,'0 draw','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,23,'1 play AH','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,24,'0 draw','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,25,'1 play 9D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,26,'0 play 7D 7S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,27,'1 play QS','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,28,'0 play QC','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,29,'1 play TH','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,30,'1 play 4S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,31,'0 play 4H','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,32,'1 play 6S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,33,'0 play JS','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,34,'1 play JH','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,35,'0 play KH KS','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,36,'1 play 7H','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,37,'0 play AH AS','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,38,'1 play 2H','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,39,'0 play 3D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,40,'1 play 4D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,41,'0 play 5C 5S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,42,'1 play JD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,43,'0 play AD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,44,'1 play TS','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,45,'1 play KD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,46,'0 take','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,47,'1 play 2C','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,48,'0 play KD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,49,'1 play 2D','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,50,'0 play 9C 9H 9S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,51,'1 flip 0','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,52,'0 flip 0','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,53,'1 flip 1','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,54,'0 play 9C 9H 9S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,55,'1 flip 2','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,56,'0 play 4C','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,57,'1 play 5D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,58,'0 play QD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,59,'1 take','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,60,'0 play KD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,61,'1 take','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,62,'0 play 2C','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,63,'1 play 4C','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,64,'0 play 2D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,65,'1 play 5D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,66,'0 flip 1','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,67,'1 play QD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,68,'0 flip 2','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,69,'1 play 8C','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,70,'0 play JC','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,71,'1 play KD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,72,'0 play AC','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,73,'1 take','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,74,'0 play 4C','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,75,'1 play 8C','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,76,'0 play QD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,77,'1 play KD','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,78,'0 play 2C','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,79,'1 play 9C 9H 9S','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,80,'0 play 2D','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,81,'1 play AC','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,82,'0 take','forced',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(1,0,83,'1 play JC','pressed',1.80389160074680685993e+09);
INSERT INTO "moves" VALUES(2,0,0,'0 up TC KD KS','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,1,'1 up 2H QH AD','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,2,'2 up 6D 7H AH','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,3,'2 play 3D','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,4,'0 play 3S','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,5,'1 play 8D','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,6,'2 play 8C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,7,'0 play 7D','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,8,'1 play 9S','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,9,'2 play TH','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,10,'2 play 4S','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,11,'0 play 5H','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,12,'1 play 6C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,13,'2 play 9C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,14,'0 play 9D','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,15,'1 play JD','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,16,'2 play 2S','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,17,'0 play 8S','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,18,'1 play JH','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,19,'2 play 2C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,20,'0 play AC AS','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,21,'1 draw','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,22,'2 play 3C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,23,'0 play 3H','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,24,'1 play JC','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,25,'2 draw','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,26,'0 play 7C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,27,'1 play QD QS','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,28,'2 take','forced',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,29,'0 play 4C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,30,'1 play 4D','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,31,'2 play 4H 4S','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,32,'2 play 3C 3H','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,33,'0 play JS','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,34,'1 play QH','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,35,'2 play 7C 7S','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,36,'0 play TD','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,37,'0 play KD KS','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,38,'1 play AD','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,39,'2 play AC AS','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,40,'0 play TC','forced',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,41,'0 flip 0','forced',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,42,'1 play 2H','forced',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,43,'2 play 5D 5H','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,44,'0 flip 1','forced',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,45,'1 flip 0','forced',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,46,'2 play 2C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,47,'0 flip 2','forced',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,48,'1 flip 1','forced',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,49,'2 play 6C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,50,'1 play 6H','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,51,'2 play 8H 8S','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,52,'1 play QC','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,53,'2 play QD QS','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,54,'1 play KC KH','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,55,'2 play 2D','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,56,'1 play 5C 5D 5H','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,57,'2 play 9C 9D','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,58,'1 play 2C','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,59,'2 play JC JD JH','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,60,'1 play 2H','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,61,'2 play 2S','pressed',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(2,0,62,'1 flip 2','forced',1.80415080098132538793e+09);
INSERT INTO "moves" VALUES(3,0,0,'0 up TS QH AD','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,1,'1 up TD QS AH','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,2,'1 play 4C','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,3,'0 play 6D','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,4,'1 play 8S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,5,'0 play 9D 9H','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,6,'1 play 7S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,7,'0 play JC','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,8,'1 play 2S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,9,'0 play 6C 6H','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,10,'1 play AC','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,11,'0 draw','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,12,'1 play 3H','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,13,'0 play 4C 4S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,14,'1 play 5D','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,15,'0 play 5S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,16,'1 play 8H','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,17,'0 play 7S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,18,'1 play 7C','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,19,'0 play 8S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,20,'1 play QD','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,21,'0 play QC','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,22,'1 play KH','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,23,'0 play KD','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,24,'1 play 7D','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,25,'0 play AC','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,26,'1 draw','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,27,'0 play 6C 6D 6H','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,28,'1 play 7C 7D 7S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,29,'0 play 9D 9H','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,30,'1 play JS','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,31,'0 play JC','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,32,'1 play QC QD','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,33,'0 play KC','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,34,'1 play KD KH','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,35,'0 play 2H','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,36,'1 play 3H 3S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,37,'0 play 4D','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,38,'1 play 4C 4H 4S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,39,'1 play 5D 5H 5S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,40,'0 play 9S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,41,'1 play AC','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,42,'0 play 2D','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,43,'1 play 3C','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,44,'0 play 5C','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,45,'1 play 8H 8S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,46,'0 play 9C','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,47,'1 play JD','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,48,'0 play KS','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,49,'1 play AS','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,50,'0 play 2S','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,51,'1 play 3D','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,52,'0 play TH','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,53,'0 play QH','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,54,'1 take','forced',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,55,'0 play AD','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,56,'1 take','forced',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,57,'0 play TS','forced',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,58,'0 flip 0','forced',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,59,'1 play QH','pressed',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,60,'0 flip 1','forced',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(3,0,61,'0 flip 2','forced',1.80441000114814805981e+09);
INSERT INTO "moves" VALUES(4,0,0,'2 pass JH QS KH','club',1.80466920133095884322e+09);
INSERT INTO "moves" VALUES(4,0,1,'3 pass 9H QD KC','club',1.80466920133095884322e+09);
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
INSERT INTO "named_at" VALUES(1,2);
INSERT INTO "named_at" VALUES(2,2);
INSERT INTO "named_at" VALUES(3,2);
INSERT INTO "named_at" VALUES(4,3);
INSERT INTO "named_at" VALUES(5,3);
INSERT INTO "named_at" VALUES(4,4);
INSERT INTO "named_at" VALUES(6,4);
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
INSERT INTO "open_tables" VALUES(4,2,NULL,1804707900.0,0,0,0,0);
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
INSERT INTO "outages" VALUES('telegram',NULL,1.80389160009601187701e+09,1.80389160057778382296e+09);
INSERT INTO "outages" VALUES('vk',NULL,1.80389160009711837766e+09,1.80389160057549285884e+09);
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
, portrait TEXT);
INSERT INTO "people" VALUES(1,'Anna',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'["vandtia", "vandtia-guide-face-up", "vandtia-guide-play", "vandtia-guide-swap"]',0,1.80415080088739824288e+09,NULL);
INSERT INTO "people" VALUES(2,'Boris',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'["vandtia", "vandtia-guide-draw", "vandtia-guide-face-up", "vandtia-guide-open", "vandtia-guide-play", "vandtia-guide-swap"]',0,1.80415080089922547339e+09,NULL);
INSERT INTO "people" VALUES(3,'',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'[]',0,0.0,NULL);
INSERT INTO "people" VALUES(4,'David',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'["vandtia", "vandtia-guide-draw", "vandtia-guide-face-up", "vandtia-guide-play", "vandtia-guide-swap"]',0,1.80466920130163788792e+09,NULL);
INSERT INTO "people" VALUES(5,'Emma',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'["vandtia", "vandtia-guide-draw", "vandtia-guide-open", "vandtia-guide-play", "vandtia-guide-swap"]',0,1.80441000111128926281e+09,NULL);
INSERT INTO "people" VALUES(6,'Felix',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'[]',0,1.80466920131563186638e+09,NULL);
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
INSERT INTO "screens" VALUES(8,3,2,0,NULL,63,63,1,1,63,NULL,NULL,0,'',NULL,NULL,'5','4',1,'db5297cd9ae1ba8a','',0,-403043537467409089);
INSERT INTO "screens" VALUES(9,3,6,0,NULL,60,60,1,1,60,NULL,NULL,0,'',NULL,NULL,'6','5',1,'0885aef770c8c020','',0,5148373321083174497);
INSERT INTO "screens" VALUES(10,3,7,0,NULL,57,57,1,1,57,NULL,NULL,0,'',57,NULL,'4',NULL,1,'9abb193cd0138f0f','',0,4486222272553060142);
INSERT INTO "screens" VALUES(11,4,2,0,NULL,5,5,2,2,5,NULL,NULL,0,'',NULL,NULL,'7',NULL,0,'a7a4869866dad6f4','',0,5910670171984413411);
INSERT INTO "screens" VALUES(12,4,6,0,NULL,4,4,2,4,4,NULL,NULL,0,'',NULL,NULL,'7',NULL,0,'5674cb31c596c035','',0,184557915998237932);
INSERT INTO "screens" VALUES(13,4,8,0,NULL,1,1,1,1,1,NULL,NULL,0,'',NULL,NULL,'4',NULL,0,'5e7ff48d104d032e','',0,-3307790395221619175);
CREATE TABLE seatings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    seat INTEGER NOT NULL,
    since REAL NOT NULL,
    until REAL
);
INSERT INTO "seatings" VALUES(1,2,0,1.80389160068537783617e+09,1.80415080087075018885e+09);
INSERT INTO "seatings" VALUES(1,1,1,1.8038916007018361092e+09,1.80415080087075018885e+09);
INSERT INTO "seatings" VALUES(2,1,0,1.80415080088739824288e+09,1.80441000108075594908e+09);
INSERT INTO "seatings" VALUES(2,2,1,1.80415080089922547339e+09,1.80441000108075594908e+09);
INSERT INTO "seatings" VALUES(2,3,2,1.80415080091873574258e+09,1.80441000108075594908e+09);
INSERT INTO "seatings" VALUES(3,4,0,1.80441000109931349755e+09,1.80466920123596477514e+09);
INSERT INTO "seatings" VALUES(3,5,1,1.80441000111128926281e+09,1.80466920123596477514e+09);
INSERT INTO "seatings" VALUES(4,4,0,1.80466920130163788792e+09,NULL);
INSERT INTO "seatings" VALUES(4,6,1,1.80466920131563186638e+09,NULL);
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
INSERT INTO "sent_messages" VALUES(1,1,'5','[["result", "{}", 1]]',0,NULL,0);
INSERT INTO "sent_messages" VALUES(2,4,'6','[["result", "{}", 1]]',0,NULL,0);
INSERT INTO "sent_messages" VALUES(3,3,'4','[["result", "{}", 1]]',0,NULL,0);
INSERT INTO "sent_messages" VALUES(7,1,'8','[["result", "{}", 2]]',0,NULL,0);
INSERT INTO "sent_messages" VALUES(8,3,'7','[["result", "{}", 2]]',0,NULL,0);
INSERT INTO "sent_messages" VALUES(9,4,'9','[["result", "{}", 2]]',0,NULL,0);
INSERT INTO "sent_messages" VALUES(10,1,'10','[["page", "{\"name\":\"chronicle\",\"number\":0,\"game\":null}", null]]',0,NULL,0);
INSERT INTO "sent_messages" VALUES(11,2,'9','[["page", "{\"name\":\"chronicle\",\"number\":0,\"game\":null}", null]]',0,1.80484200137118101121e+09,0);
CREATE TABLE sent_names (
    person_id INTEGER NOT NULL,
    sent_id INTEGER NOT NULL REFERENCES sent_messages ON DELETE CASCADE,
    PRIMARY KEY (person_id, sent_id)
) WITHOUT ROWID;
INSERT INTO "sent_names" VALUES(1,1);
INSERT INTO "sent_names" VALUES(2,1);
INSERT INTO "sent_names" VALUES(1,2);
INSERT INTO "sent_names" VALUES(2,3);
INSERT INTO "sent_names" VALUES(1,7);
INSERT INTO "sent_names" VALUES(2,7);
INSERT INTO "sent_names" VALUES(2,8);
INSERT INTO "sent_names" VALUES(1,9);
INSERT INTO "sent_names" VALUES(1,10);
INSERT INTO "sent_names" VALUES(2,10);
INSERT INTO "sent_names" VALUES(4,11);
INSERT INTO "sent_names" VALUES(5,11);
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
INSERT INTO "tables" VALUES(1,'PH8ETPCA','{"id":1,"code":"PH8ETPCA","name":1,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":true,"voluntary_take":false},"level":"novice","pace":"days","author":2,"touched_at":1803891600.7468069,"group":1,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"turn_seconds":null,"version":76,"phase":"closed","seats":[{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":80,"moved_at":[70,72],"untold":null,"ready":false,"wants_end":false,"turn":{"number":85,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":83,"moved_at":[73,74],"untold":null,"ready":false,"wants_end":false,"turn":{"number":86,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[2,1],"handovers":[],"results":[[1,0]],"moments":[[0,["big-burn",1,54,null,18,44,false]]],"deals":1,"moves":84,"decisions":86,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891600.7468069,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804064400.7468069,1804064400.7468069,1804150800.8707502,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(2,'P889K29X','{"id":2,"code":"P889K29X","name":2,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":true,"voluntary_take":false},"level":"novice","pace":"days","author":1,"touched_at":1804150800.9813254,"group":1,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"turn_seconds":null,"version":59,"phase":"closed","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":37,"moved_at":[39,40],"untold":null,"ready":false,"wants_end":false,"turn":{"number":51,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":60,"moved_at":[54,56],"untold":null,"ready":false,"wants_end":false,"turn":{"number":66,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":3,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":61,"moved_at":[55,57],"untold":null,"ready":false,"wants_end":false,"turn":{"number":65,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[1,2,3],"handovers":[],"results":[[0,0,1]],"moments":[[0,["lucky-flip",0,50,null,0,47,false]],[0,["lucky-flip",1,50,null,0,62,false]]],"deals":1,"moves":63,"decisions":66,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1804150800.9813254,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804323600.9813254,1804323600.9813254,1804410001.080756,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(3,'PXK8TM4B','{"id":3,"code":"PXK8TM4B","name":3,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":true,"voluntary_take":false},"level":"novice","pace":"days","author":4,"touched_at":1804410001.148148,"group":2,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"turn_seconds":null,"version":60,"phase":"closed","seats":[{"person":4,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":55,"moved_at":[56,57],"untold":null,"ready":false,"wants_end":false,"turn":{"number":64,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":5,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":59,"moved_at":[54,58],"untold":null,"ready":false,"wants_end":false,"turn":{"number":62,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[4,5],"handovers":[],"results":[[0,1]],"moments":[[0,["lucky-flip",0,50,null,0,61,false]],[0,["big-burn",1,66,null,22,38,false]]],"deals":1,"moves":62,"decisions":64,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1804410001.148148,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804582801.148148,1804582801.148148,1804669201.2359648,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(4,'EPTB6H6E','{"id":4,"code":"EPTB6H6E","name":4,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":4},"level":"novice","pace":"days","author":4,"touched_at":1804669201.3309588,"group":2,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"turn_seconds":null,"version":3,"phase":"playing","seats":[{"person":4,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":1,"asked_at":1804669201.3309588,"deadline":1804755601.3309588,"credited_until":1804669201.3309588,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":6,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":2,"asked_at":1804669201.3309588,"deadline":1804755601.3309588,"credited_until":1804669201.3309588,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":5,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":6,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[4,6],"handovers":[],"results":[],"moments":[],"deals":1,"moves":2,"decisions":6,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":null,"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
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
INSERT INTO "updates" VALUES('telegram','180864885',1.80466920125191521637e+09);
INSERT INTO "updates" VALUES('telegram','180864886',1.8046692012618350983e+09);
INSERT INTO "updates" VALUES('telegram','180864887',1.80466920135686397551e+09);
INSERT INTO "updates" VALUES('vk','153eb52d511e47d6e3c99e30f87304348cd63e90',1.80466920133095884322e+09);
INSERT INTO "updates" VALUES('vk','61682d6ee5f4393f0c5486898c0b07bcfdd54ebc',1.80466920136877417568e+09);
INSERT INTO "updates" VALUES('vk','f7eb4c07c1bfdd19093b4c98d0e810c31175f5d2',1.80466920131563186638e+09);
INSERT INTO "updates" VALUES('vk','ff5e153b73271cd13d2115858a3e66ce34262fb3',1.80466920130163788792e+09);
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
INSERT INTO "sqlite_sequence" VALUES('screens',13);
INSERT INTO "sqlite_sequence" VALUES('people',6);
INSERT INTO "sqlite_sequence" VALUES('chats',8);
INSERT INTO "sqlite_sequence" VALUES('notices',161);
INSERT INTO "sqlite_sequence" VALUES('accounts',6);
INSERT INTO "sqlite_sequence" VALUES('tables',4);
INSERT INTO "sqlite_sequence" VALUES('sessions',0);
INSERT INTO "sqlite_sequence" VALUES('words',0);
INSERT INTO "sqlite_sequence" VALUES('reports',0);
COMMIT;
PRAGMA user_version = 4;
PRAGMA journal_mode = WAL;

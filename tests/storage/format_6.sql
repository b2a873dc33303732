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
INSERT INTO "api_calls" VALUES('telegram','2027-03',9);
INSERT INTO "api_calls" VALUES('vk','2027-03',2);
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
CREATE TABLE chronicle (
    table_id INTEGER PRIMARY KEY,
    circle_id INTEGER,
    game TEXT NOT NULL,
    at REAL NOT NULL,
    deals INTEGER NOT NULL,
    moments TEXT NOT NULL  -- JSON
, gathering_id INTEGER);
INSERT INTO "chronicle" VALUES(1,NULL,'hearts',1.80389160952062392239e+09,1,'[[0,["queen-dropped",0,20,2,0,50,false]]]',NULL);
INSERT INTO "chronicle" VALUES(2,NULL,'vandtia',1.80389160957185792919e+09,1,'[[0,["lucky-flip",0,50,null,0,56,false]],[0,["big-burn",0,45,null,15,20,false]]]',NULL);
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
INSERT INTO "chronicle_players" VALUES(2,0,1,0,0);
INSERT INTO "chronicle_players" VALUES(2,1,2,0,1);
CREATE TABLE circle_codes (
    code TEXT PRIMARY KEY,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    admits INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "circle_codes" VALUES('C2A6KP3P7KM8',1,1);
INSERT INTO "circle_codes" VALUES('C479MM4B9987',3,1);
INSERT INTO "circle_codes" VALUES('C74E3HMH6K24',2,1);
CREATE TABLE circle_groups (
    group_id INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE
);
CREATE TABLE circle_people (
    person_id INTEGER NOT NULL REFERENCES people,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    is_member INTEGER NOT NULL,
    PRIMARY KEY (person_id, circle_id)
) WITHOUT ROWID;
INSERT INTO "circle_people" VALUES(1,1,1);
INSERT INTO "circle_people" VALUES(1,2,1);
INSERT INTO "circle_people" VALUES(1,3,1);
INSERT INTO "circle_people" VALUES(2,1,1);
INSERT INTO "circle_people" VALUES(2,2,1);
CREATE TABLE circles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    state TEXT NOT NULL,  -- JSON: its name, members, evening and gathering
    wake_at REAL
);
INSERT INTO "circles" VALUES(1,'{"id":1,"code":"C2A6KP3P7KM8","game":"vandtia","name":"Owls","options":{"chance_card":false,"transparent_seven":true,"voluntary_take":true},"members":[{"person":1,"is_muted":false,"called_at":[]},{"person":2,"is_muted":false,"called_at":[1803891609.461809]}],"removed":[],"evening":{"wall_time":"2027-03-05T19:00:00","zone":"Europe/Moscow","at":1804262400.0,"weekly":true,"answers":{"1":["yes",1803891609.461809,false],"2":["yes",1803891609.4724493,false]},"is_asked":false,"empty_in_a_row":0,"is_resting":false},"gathering":null,"proposal":null,"groups_called_at":[1803891609.461809],"tables_called_to":[],"version":8}',1804089600.0);
INSERT INTO "circles" VALUES(2,'{"id":2,"code":"C74E3HMH6K24","game":"hearts","name":"Larks","options":{"target":50},"members":[{"person":2,"is_muted":false,"called_at":[]},{"person":1,"is_muted":false,"called_at":[]}],"removed":[],"evening":null,"gathering":null,"proposal":null,"groups_called_at":[],"tables_called_to":[],"version":5}',NULL);
INSERT INTO "circles" VALUES(3,'{"id":3,"code":"C479MM4B9987","game":"hearts","name":"Wrens","options":null,"members":[{"person":1,"is_muted":false,"called_at":[]}],"removed":[],"evening":null,"gathering":null,"proposal":null,"groups_called_at":[],"tables_called_to":[],"version":1}',NULL);
CREATE TABLE club (
    seen_at REAL,  -- when it was last known to be running
    set_back REAL NOT NULL,  -- all that the host's clock has ever been set back
    restored INTEGER NOT NULL,  -- this file is a backup, and has not yet been caught up
    takes_guests INTEGER NOT NULL,  -- new people may come by the page
    hash_key BLOB NOT NULL  -- for `marked_accounts`
, restored_at REAL, push_secret BLOB, push_key TEXT);
INSERT INTO "club" VALUES(1.80389160973191308972e+09,0.0,0,1,X'4904AABEFAD6B9ACE6429C16BDA13B535B73CD5EC2AFC46726624A1BB851609F',NULL,NULL,NULL);
CREATE TABLE club_invites (digest BLOB PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    deck TEXT NOT NULL,
    result TEXT,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;
INSERT INTO "deals" VALUES(1,0,'4C JC AC 3C 6C 3S 9S 9C 9H QD 8C 5D 3H KD 2D QH 8S 2C KC 6D 5H 6H 2S TD 4H TH 8H 8D 7C TC AH 5C JS QC 7D KS KH 7S 5S QS AS 9D 3D TS 4S 6S JH 2H 7H JD 4D AD','[0, 1, 25, 0]');
INSERT INTO "deals" VALUES(2,0,'QC KH 6H 3S KS 7D KD TC 8S KC 5C 6S AD JD 9S QH 8D 2H 9H 5S TS 5D AH 3D 4S 6D 7H 8C 9D QS TH 5H 6C 2S 9C AS QD 8H AC JH 2C TD JC 3C 3H 7C 2D 4H 4C 4D 7S JS','[0, 1]');
INSERT INTO "deals" VALUES(3,0,'8D TC 7H JC AD 9D 6D QH TS JH 2C 8C AH 4C TD QS 5D 8S 2S 9H 7S 6H KD 3H 6C AC 5S 4S 8H QC QD KH 7C 4H 5H 7D 3S JS 2H KC 4D 9S 2D 5C 3C TH 3D 9C AS JD KS 6S',NULL);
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
INSERT INTO "finishers" VALUES(1,1,1.80389160952062392239e+09,1);
INSERT INTO "finishers" VALUES(1,2,1.80389160952062392239e+09,1);
INSERT INTO "finishers" VALUES(2,1,1.80389160957185792919e+09,1);
INSERT INTO "finishers" VALUES(2,2,1.80389160957185792919e+09,1);
CREATE TABLE former_codes (
    code TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE gathering_people (
    gathering_id INTEGER NOT NULL REFERENCES gatherings ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    UNIQUE (gathering_id, person_id)
);
CREATE TABLE gathering_talk (
    id INTEGER PRIMARY KEY,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    sender INTEGER NOT NULL REFERENCES people,
    line TEXT NOT NULL,
    version INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE TABLE gatherings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    at REAL NOT NULL
);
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
CREATE TABLE "in_sight" (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    since REAL NOT NULL,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
INSERT INTO "in_sight" VALUES(1,1,1803891609.49367);
INSERT INTO "in_sight" VALUES(1,2,1.80389160950448393817e+09);
INSERT INTO "in_sight" VALUES(2,1,1.80389160955482625962e+09);
INSERT INTO "in_sight" VALUES(2,2,1.80389160956225109103e+09);
INSERT INTO "in_sight" VALUES(3,1,1.80389160964759135245e+09);
INSERT INTO "in_sight" VALUES(3,2,1803891609.6569);
INSERT INTO "in_sight" VALUES(4,1,1.80389160967703223231e+09);
INSERT INTO "in_sight" VALUES(4,2,1.80389160968446469312e+09);
INSERT INTO "in_sight" VALUES(5,1,1.80389160970926260953e+09);
INSERT INTO "in_sight" VALUES(5,2,1.80389160971278619764e+09);
INSERT INTO "in_sight" VALUES(6,1,1.80389160972862172124e+09);
INSERT INTO "in_sight" VALUES(6,2,1.80389160972048115732e+09);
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
INSERT INTO "messengers" VALUES('telegram','cardclub_bot',NULL,1.80389160973213148117e+09,'the club was stopped','7000000001');
INSERT INTO "messengers" VALUES('vk','cardclub','1',1.80389160973216485985e+09,'the club was stopped','230000001');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,  -- as in a game record
    source TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,0,'2 pass KH KS AH','club',1803891609.50691);
INSERT INTO "moves" VALUES(1,0,1,'3 pass QS AD AS','club',1803891609.50691);
INSERT INTO "moves" VALUES(1,0,2,'0 pass 9H QD AC','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,3,'1 pass QH KC KD','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,4,'1 play 2C','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,5,'2 play KC','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,6,'3 play KS','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,7,'0 play JC','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,8,'2 play 5C','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,9,'3 play AH','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,10,'0 play 4C','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,11,'1 play AC','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,12,'1 play 2D','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,13,'2 play 7D','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,14,'3 play 4D','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,15,'0 play 5D','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,16,'2 play 5S','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,17,'3 play 4S','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,18,'0 play 3S','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,19,'1 play 2S','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,20,'2 play 7C','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,21,'3 play KH','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,22,'0 play 6C','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,23,'1 play TH','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,24,'2 play 7S','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,25,'3 play 6S','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,26,'0 play 9S','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,27,'1 play 8S','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,28,'0 play 3C','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,29,'1 play 9H','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,30,'2 play TC','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,31,'3 play JH','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,32,'2 play 8D','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,33,'3 play 3D','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,34,'0 play AD','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,35,'1 play QD','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,36,'0 play 3H','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,37,'1 play 4H','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,38,'2 play 8H','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,39,'3 play 7H','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,40,'2 play JS','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,41,'3 play TS','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,42,'0 play AS','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,43,'1 play TD','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,44,'0 play 8C','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,45,'1 play 6H','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,46,'2 play QC','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,47,'3 play JD','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,48,'2 play QH','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,49,'3 play 2H','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,50,'0 play QS','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,51,'1 play 5H','pressed',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,52,'2 play KD','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,53,'3 play 9D','club',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,54,'0 play 9C','forced',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(1,0,55,'1 play 6D','forced',1.80389160952062392239e+09);
INSERT INTO "moves" VALUES(2,0,0,'0 up TC KD KS','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,1,'1 up 2H QH AD','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,2,'0 play 3S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,3,'1 play 8D','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,4,'0 play 8S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,5,'1 play 9S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,6,'0 play 9H','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,7,'1 play JD','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,8,'0 play AH','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,9,'1 draw','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,10,'0 play 4S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,11,'1 play 5D 5S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,12,'0 play 7D 7H','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,13,'1 play 8D 8S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,14,'0 play 8C','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,15,'1 play 9H 9S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,16,'0 play 9D','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,17,'1 play JD','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,18,'0 play QS','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,19,'1 play AH','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,20,'0 play TH','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,21,'0 play 5H','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,22,'1 play 6D','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,23,'0 play 6C','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,24,'1 play 9C','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,25,'0 play AS','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,26,'1 draw','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,27,'0 play 2S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,28,'1 play 3D 3S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,29,'0 play 8H','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,30,'1 play QD','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,31,'0 play TS','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,32,'0 play 3H','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,33,'1 play 3C','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,34,'0 play 7C','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,35,'1 play 2C','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,36,'0 play 4H','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,37,'1 play 4C','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,38,'0 play 4D','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,39,'1 play 7S','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,40,'0 play JC JH JS','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,41,'1 play 2D','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,42,'0 play KD KS','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,43,'1 play TD','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,44,'1 play QH','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,45,'0 play TC','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,46,'0 flip 0','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,47,'1 play AD','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,48,'0 flip 1','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,49,'1 play 2H','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,50,'0 play QC','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,51,'1 flip 0','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,52,'0 play KH','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,53,'1 flip 1','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,54,'0 play AD','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,55,'1 play 2H','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(2,0,56,'0 flip 2','pressed',1.80389160957185792919e+09);
INSERT INTO "moves" VALUES(3,0,0,'2 pass QC QD KH','club',1.80389160966153430931e+09);
INSERT INTO "moves" VALUES(3,0,1,'3 pass KC KS AS','club',1.80389160966153430931e+09);
INSERT INTO "moves" VALUES(3,0,2,'0 pass QH AD AH','pressed',1.80389160967078495028e+09);
INSERT INTO "moves" VALUES(3,0,3,'1 pass QS KD AC','pressed',1.80389160967078495028e+09);
INSERT INTO "moves" VALUES(3,0,4,'0 play 2C','forced',1.80389160967078495028e+09);
INSERT INTO "moves" VALUES(3,0,5,'1 play 6C','pressed',1.80389160967078495028e+09);
INSERT INTO "moves" VALUES(3,0,6,'2 play AC','club',1.80389160967078495028e+09);
INSERT INTO "moves" VALUES(3,0,7,'3 play QC','club',1.80389160967078495028e+09);
INSERT INTO "moves" VALUES(3,0,8,'2 play 7C','club',1.80389160967078495028e+09);
INSERT INTO "moves" VALUES(3,0,9,'3 play 5C','club',1.80389160967078495028e+09);
INSERT INTO "moves" VALUES(4,0,0,'0 up 7H JS AD','pressed',1.80389160969433093063e+09);
INSERT INTO "moves" VALUES(4,0,1,'1 up TD KD KS','pressed',1.80389160969433093063e+09);
INSERT INTO "moves" VALUES(4,0,2,'0 play 3S','pressed',1.80389160969433093063e+09);
INSERT INTO "moves" VALUES(4,0,3,'1 play 6C','pressed',1.80389160969433093063e+09);
INSERT INTO "moves" VALUES(4,0,4,'0 play 9D','pressed',1.80389160969433093063e+09);
INSERT INTO "moves" VALUES(4,0,5,'1 play 7C','pressed',1.80389160969433093063e+09);
INSERT INTO "moves" VALUES(4,0,6,'0 play 9S','pressed',1.80389160969433093063e+09);
INSERT INTO "moves" VALUES(4,0,7,'1 play QC QH','pressed',1.80389160969433093063e+09);
INSERT INTO "moves" VALUES(4,0,8,'0 play 2S','pressed',1.80389160969433093063e+09);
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
INSERT INTO "named_at" VALUES(1,3);
INSERT INTO "named_at" VALUES(2,3);
INSERT INTO "named_at" VALUES(1,4);
INSERT INTO "named_at" VALUES(2,4);
INSERT INTO "named_at" VALUES(1,5);
INSERT INTO "named_at" VALUES(2,5);
INSERT INTO "named_at" VALUES(1,6);
INSERT INTO "named_at" VALUES(2,6);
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
, finished INTEGER NOT NULL DEFAULT 0, alone INTEGER NOT NULL DEFAULT 0, circle_id INTEGER);
INSERT INTO "open_tables" VALUES(1,NULL,NULL,1.80406440952062392234e+09,0,0,1,0,NULL);
INSERT INTO "open_tables" VALUES(2,NULL,NULL,1.80406440957185792914e+09,0,0,1,0,NULL);
INSERT INTO "open_tables" VALUES(3,NULL,NULL,1803930300.0,0,0,0,0,NULL);
INSERT INTO "open_tables" VALUES(4,NULL,NULL,1803930300.0,0,0,0,0,NULL);
INSERT INTO "open_tables" VALUES(5,NULL,NULL,1.80396720971278619761e+09,0,0,0,0,1);
INSERT INTO "open_tables" VALUES(6,NULL,NULL,1.8039672097286217213e+09,0,0,0,0,2);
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
INSERT INTO "outages" VALUES('telegram',NULL,1.80389160935291290284e+09,1.80389160939423108098e+09);
INSERT INTO "outages" VALUES('vk',NULL,1.80389160935343694685e+09,1.80389160938148522374e+09);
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
, portrait TEXT, holidays TEXT NOT NULL DEFAULT '[]', push_lapsed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "people" VALUES(1,'Anna',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts", "hearts-guide-discard", "hearts-guide-follow", "hearts-guide-lead", "hearts-guide-pass", "vandtia", "vandtia-guide-face-up", "vandtia-guide-flip", "vandtia-guide-open", "vandtia-guide-play", "vandtia-guide-swap"]',0,1.80389160944859528543e+09,NULL,'[]',0);
INSERT INTO "people" VALUES(2,'Boris',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts", "hearts-guide-discard", "hearts-guide-follow", "hearts-guide-lead", "hearts-guide-open", "hearts-guide-pass", "vandtia", "vandtia-guide-draw", "vandtia-guide-face-up", "vandtia-guide-flip", "vandtia-guide-play", "vandtia-guide-swap"]',0,1.80389160945729613311e+09,NULL,'[]',0);
CREATE TABLE pushes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subscription_id INTEGER NOT NULL REFERENCES subscriptions ON DELETE CASCADE,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,
    due REAL NOT NULL
);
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
CREATE TABLE seatings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    seat INTEGER NOT NULL,
    since REAL NOT NULL,
    until REAL
);
INSERT INTO "seatings" VALUES(1,1,0,1803891609.49367,NULL);
INSERT INTO "seatings" VALUES(1,2,1,1.80389160950448393817e+09,NULL);
INSERT INTO "seatings" VALUES(2,1,0,1.80389160955482625962e+09,NULL);
INSERT INTO "seatings" VALUES(2,2,1,1.80389160956225109103e+09,NULL);
INSERT INTO "seatings" VALUES(3,1,0,1.80389160964759135245e+09,NULL);
INSERT INTO "seatings" VALUES(3,2,1,1803891609.6569,NULL);
INSERT INTO "seatings" VALUES(4,1,0,1.80389160967703223231e+09,NULL);
INSERT INTO "seatings" VALUES(4,2,1,1.80389160968446469312e+09,NULL);
INSERT INTO "seatings" VALUES(5,1,0,1.80389160970926260953e+09,NULL);
INSERT INTO "seatings" VALUES(5,2,1,1.80389160971278619764e+09,NULL);
INSERT INTO "seatings" VALUES(6,2,0,1.80389160972048115732e+09,NULL);
INSERT INTO "seatings" VALUES(6,1,1,1.80389160972862172124e+09,NULL);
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
INSERT INTO "sessions" VALUES(1,X'1F78CCAA71B0EEC324367DB58D836135DCAB54309AF84F04DB0B1FB239EB083E',1,NULL,'',1.80389160942174148561e+09,15552000.0,1.81944360942174148555e+09);
INSERT INTO "sessions" VALUES(2,X'ED46024C6E8A9E62A5E081956DBA7460B3D77B8B75E731FFEB30E631FC7243CF',2,NULL,'',1.80389160944361209865e+09,15552000.0,1.81944360944361209868e+09);
CREATE TABLE shown_deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;
CREATE TABLE subscriptions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id INTEGER NOT NULL UNIQUE REFERENCES sessions ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    public_key BLOB NOT NULL,
    secret BLOB NOT NULL,
    has_worked INTEGER NOT NULL  -- its service has taken a message for this endpoint
);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL  -- JSON: options, rules version, seats, clocks
);
INSERT INTO "tables" VALUES(1,'P565ETMP','{"id":1,"code":"P565ETMP","name":1,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":1},"level":"novice","pace":"live","author":1,"touched_at":1803891609.520624,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"usual_options":{},"turn_seconds":null,"version":31,"phase":"afterword","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":50,"moved_at":[27,29],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":59,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":3,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":51,"moved_at":[28,30],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":60,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":57,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":58,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2],"handovers":[],"results":[[0,1,25,0]],"moments":[[0,["queen-dropped",0,20,2,0,50,false]]],"deals":1,"moves":56,"decisions":60,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891609.520624,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804064409.520624,1804064409.520624,1803891609.520624,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(2,'MKEK546M','{"id":2,"code":"MKEK546M","name":2,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":false,"voluntary_take":false},"level":"novice","pace":"live","author":1,"touched_at":1803891609.571858,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"usual_options":{},"turn_seconds":null,"version":62,"phase":"afterword","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":56,"moved_at":[59,61],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":59,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":3,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":55,"moved_at":[58,60],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":58,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2],"handovers":[],"results":[[0,1]],"moments":[[0,["lucky-flip",0,50,null,0,56,false]],[0,["big-burn",0,45,null,15,20,false]]],"deals":1,"moves":57,"decisions":59,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891609.571858,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804064409.571858,1804064409.571858,1803891609.571858,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(3,'PB4A9T24','{"id":3,"code":"PB4A9T24","name":3,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":2},"level":"novice","pace":"days","author":1,"touched_at":1803891609.670785,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"usual_options":{},"turn_seconds":null,"version":9,"phase":"playing","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":2,"moved_at":[0,6],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":9,"asked_at":1803891609.670785,"deadline":1803978009.670785,"time_left":null,"credited_until":1803891609.670785,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":4,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":5,"moved_at":[7,8],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":10,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":13,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":14,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2],"handovers":[],"results":[],"moments":[],"deals":1,"moves":10,"decisions":14,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":null,"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(4,'MM3K3492','{"id":4,"code":"MM3K3492","name":4,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":true,"voluntary_take":true},"level":"novice","pace":"days","author":1,"touched_at":1803891609.694331,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"usual_options":{},"turn_seconds":null,"version":16,"phase":"playing","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":8,"moved_at":[13,15],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":11,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":5,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":7,"moved_at":[12,14],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":10,"asked_at":1803891609.694331,"deadline":1803978009.694331,"time_left":null,"credited_until":1803891609.694331,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2],"handovers":[],"results":[],"moments":[],"deals":1,"moves":9,"decisions":11,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":null,"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(5,'E2X564P9','{"id":5,"code":"E2X564P9","name":5,"game_name":"vandtia","rules_version":1,"options":{"chance_card":false,"transparent_seven":true,"voluntary_take":true},"level":"novice","pace":"live","author":1,"touched_at":1803891609.7127862,"group":null,"circle":1,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"usual_options":{"chance_card":false,"transparent_seven":true,"voluntary_take":true},"turn_seconds":null,"version":2,"phase":"lobby","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":0,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":2,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":0,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[],"handovers":[],"results":[],"moments":[],"deals":0,"moves":0,"decisions":0,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1803978009.7127862,1803978009.7127862,1803891609.7127862,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(6,'PHHC5MEC','{"id":6,"code":"PHHC5MEC","name":6,"game_name":"hearts","rules_version":1,"options":{"target":50,"deals":2},"level":"novice","pace":"days","author":2,"touched_at":1803891609.7286217,"group":null,"circle":2,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"usual_options":{"target":50},"turn_seconds":null,"version":4,"phase":"lobby","seats":[{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":0,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":4,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":0,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[],"handovers":[],"results":[],"moments":[],"deals":0,"moves":0,"decisions":0,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1803978009.7286217,1803978009.7286217,1803891609.7286217,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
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
CREATE INDEX reports_sender ON reports (sender, at);
CREATE INDEX reports_accused ON reports (accused);
CREATE INDEX outages_whose ON outages (chat_id, messenger, ended);
CREATE INDEX sent_messages_outdated ON sent_messages (chat_id) WHERE is_outdated;
CREATE INDEX sent_messages_until ON sent_messages (editable_until) WHERE editable_until NOT NULL;
CREATE INDEX sent_names_message ON sent_names (sent_id);
CREATE INDEX circles_wake ON circles (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX circle_codes_circle ON circle_codes (circle_id);
CREATE INDEX circle_people_circle ON circle_people (circle_id);
CREATE INDEX circle_groups_circle ON circle_groups (circle_id);
CREATE INDEX gatherings_circle ON gatherings (circle_id);
CREATE INDEX gathering_people_person ON gathering_people (person_id);
CREATE INDEX gathering_talk_circle ON gathering_talk (circle_id);
CREATE INDEX gathering_talk_sender ON gathering_talk (sender);
CREATE INDEX chronicle_circle ON chronicle (circle_id, at) WHERE circle_id IS NOT NULL;
CREATE INDEX chronicle_gathering ON chronicle (gathering_id) WHERE gathering_id IS NOT NULL;
CREATE INDEX open_tables_circle ON open_tables (circle_id) WHERE circle_id IS NOT NULL;
CREATE INDEX screens_chat ON screens (chat_id, message);
CREATE INDEX screens_stale ON screens (chat_id) WHERE wanted > shown;
CREATE UNIQUE INDEX screens_circle ON screens (circle_id, chat_id) WHERE circle_id IS NOT NULL;
CREATE INDEX pushes_subscription ON pushes (subscription_id);
CREATE INDEX pushes_table ON pushes (table_id);
CREATE INDEX pushes_due ON pushes (due);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('screens',0);
INSERT INTO "sqlite_sequence" VALUES('circles',3);
INSERT INTO "sqlite_sequence" VALUES('people',2);
INSERT INTO "sqlite_sequence" VALUES('sessions',2);
INSERT INTO "sqlite_sequence" VALUES('tables',6);
COMMIT;
PRAGMA user_version = 6;
PRAGMA journal_mode = WAL;

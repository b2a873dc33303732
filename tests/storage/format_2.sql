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
INSERT INTO "accounts" VALUES(3,'email','anna@example.org',1,'anna@example.org','EsWH-x9hbVDAwGyVmgjwYA');
INSERT INTO "accounts" VALUES(4,'vk','810000004',1,'Anna',NULL);
INSERT INTO "accounts" VALUES(5,'vk','810000001',5,'Clara',NULL);
INSERT INTO "accounts" VALUES(7,'telegram','5100000003',7,'David',NULL);
INSERT INTO "accounts" VALUES(8,'vk','810000002',8,'Emma',NULL);
INSERT INTO "accounts" VALUES(9,'telegram','5100000004',9,'Greta',NULL);
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    after_chat INTEGER  -- the chats up to this one have it; NULL once all do
);
INSERT INTO "announcements" VALUES(1,'Vändtia on Friday',1.80389162590827631946e+09,NULL);
CREATE TABLE api_calls (
    messenger TEXT NOT NULL,
    month TEXT NOT NULL,
    calls INTEGER NOT NULL,
    PRIMARY KEY (messenger, month)
) WITHOUT ROWID;
INSERT INTO "api_calls" VALUES('telegram','2027-03',376);
INSERT INTO "api_calls" VALUES('vk','2027-03',105);
CREATE TABLE bans (person_id INTEGER PRIMARY KEY REFERENCES people, at REAL NOT NULL);
INSERT INTO "bans" VALUES(6,1.80389162420438742637e+09);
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
    is_cut_off INTEGER NOT NULL DEFAULT 0,  -- for so long that its person is called another way
    UNIQUE (messenger, address)
);
INSERT INTO "chats" VALUES(1,'telegram','-4000000001',NULL,0,0,0,'live',NULL,0.0,NULL,NULL,0.0,0,3799519248332128839,0);
INSERT INTO "chats" VALUES(2,'telegram','5100000001',1,1,1,0,'live',NULL,0.0,NULL,NULL,0.0,0,-7604192675732798114,0);
INSERT INTO "chats" VALUES(3,'telegram','5100000002',2,1,1,0,'live',NULL,0.0,NULL,NULL,0.0,0,4158810462694869398,0);
INSERT INTO "chats" VALUES(4,'vk','810000004',1,0,1,0,'live',NULL,0.0,NULL,NULL,0.0,0,-8307148899571933915,0);
INSERT INTO "chats" VALUES(5,'vk','810000001',5,1,1,0,'live',NULL,0.0,NULL,NULL,0.0,1,5920769157184336391,0);
INSERT INTO "chats" VALUES(7,'telegram','5100000003',7,1,1,0,'live',NULL,0.0,NULL,NULL,0.0,1,1566128186321728819,0);
INSERT INTO "chats" VALUES(8,'vk','810000002',8,1,1,0,'live',NULL,0.0,NULL,NULL,0.0,0,8925612496657205194,0);
INSERT INTO "chats" VALUES(9,'telegram','5100000004',9,1,1,0,'live',NULL,0.0,NULL,NULL,0.0,0,5120440147572746508,0);
CREATE TABLE chronicle (
    table_id INTEGER PRIMARY KEY,
    group_id INTEGER,
    game TEXT NOT NULL,
    at REAL NOT NULL,
    deals INTEGER NOT NULL,
    moments TEXT NOT NULL  -- JSON
);
INSERT INTO "chronicle" VALUES(1,1,'hearts',1.80389161449915790555e+09,1,'[]');
CREATE TABLE chronicle_players (
    table_id INTEGER NOT NULL REFERENCES chronicle ON DELETE CASCADE,
    place INTEGER NOT NULL,
    person_id INTEGER REFERENCES people,
    club_name INTEGER NOT NULL,
    score INTEGER,  -- NULL for someone who left before the end
    PRIMARY KEY (table_id, place)
) WITHOUT ROWID;
INSERT INTO "chronicle_players" VALUES(1,0,1,0,19);
INSERT INTO "chronicle_players" VALUES(1,1,2,0,0);
INSERT INTO "chronicle_players" VALUES(1,2,NULL,0,7);
INSERT INTO "chronicle_players" VALUES(1,3,NULL,1,0);
CREATE TABLE club (
    seen_at REAL,  -- when it was last known to be running
    set_back REAL NOT NULL,  -- all that the host's clock has ever been set back
    restored INTEGER NOT NULL,  -- this file is a backup, and has not yet been caught up
    takes_guests INTEGER NOT NULL,  -- new people may come by the page
    hash_key BLOB NOT NULL  -- for `marked_accounts`
);
INSERT INTO "club" VALUES(1.80389163400055265425e+09,0.0,0,0,X'BA3DB461CE485797C2237CAB1906A57E972015EA2479D335EDEF02ED38D9A437');
CREATE TABLE club_invites (digest BLOB PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    deck TEXT NOT NULL,
    result TEXT,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;
INSERT INTO "deals" VALUES(1,0,'4C JC AC 3C 6C 3S 9S 9C 9H QD 8C 5D 3H KD 2D QH 8S 2C KC 6D 5H 6H 2S TD 4H TH 8H 8D 7C TC AH 5C JS QC 7D KS KH 7S 5S QS AS 9D 3D TS 4S 6S JH 2H 7H JD 4D AD','[19, 0, 7, 0]');
INSERT INTO "deals" VALUES(2,0,'QC KH 6H 3S KS 7D KD TC 8S KC 5C 6S AD JD 9S QH 8D 2H 9H 5S TS 5D AH 3D 4S 6D 7H 8C 9D QS TH 5H 6C 2S 9C AS QD 8H AC JH 2C TD JC 3C 3H 7C 2D 4H 4C 4D 7S JS',NULL);
INSERT INTO "deals" VALUES(3,0,'8D TC 7H JC AD 9D 6D QH TS JH 2C 8C AH 4C TD QS 5D 8S 2S 9H 7S 6H KD 3H 6C AC 5S 4S 8H QC QD KH 7C 4H 5H 7D 3S JS 2H KC 4D 9S 2D 5C 3C TH 3D 9C AS JD KS 6S',NULL);
INSERT INTO "deals" VALUES(4,0,'AC AS 6D 5S AD 3S JS 4S 7H 6H 3C 4H QC 6C TD KD KS QH 9D 7C 9S AH 2S 2C 4D 5C JC 5D 3H 4C JD QS JH 7S 8C 9C KH 6S TH 2H 5H 8H 9H TC TS QD 2D 8S 7D KC 8D 3D','[17, 5, 4, 0]');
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
INSERT INTO "finishers" VALUES(1,1,1.80389161449915790555e+09,1);
INSERT INTO "finishers" VALUES(1,2,1.80389161449915790555e+09,1);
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
CREATE TABLE judgements (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- of the move
    judgement TEXT NOT NULL,  -- JSON; null if the search failed on it
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
INSERT INTO "judgements" VALUES(1,0,2,'[[0,"pass",[[5,1],[12,1],[14,0]],null],1.76925,0.1321211607176345,"inaccuracy",["points",[0,"pass",[[5,1],[12,1],[14,0]],null],3.151,[0,"pass",[[3,2],[3,3],[9,2]],null],5.46],0]');
INSERT INTO "judgements" VALUES(1,0,6,'[[0,"play",[[6,0]],null],0.1256,0.12296637693288355,"good",["even",[0,"play",[[8,0]],null],0,[0,"play",[[6,0]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,8,'[[0,"play",[[14,0]],null],9.1964,0.14508286128579628,"mistake",["queen",[0,"play",[[14,0]],null],0.142,[0,"play",[[12,3]],null],0.989],0]');
INSERT INTO "judgements" VALUES(1,0,12,'[[0,"play",[[14,1]],null],0.1304,0.07435196474421371,"good",["even",[0,"play",[[14,3]],null],0,[0,"play",[[14,1]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,16,'[[0,"play",[[14,1]],null],0.598,0.0771479240151023,"good",["points",[0,"play",[[14,1]],null],13.803,[0,"play",[[3,0]],null],14.427],0]');
INSERT INTO "judgements" VALUES(1,0,22,'[[0,"play",[[14,1]],null],0,0,"good",["points",[0,"play",[[14,1]],null],13.789,[0,"play",[[5,1]],null],14.338],0.5491999999999998]');
INSERT INTO "judgements" VALUES(1,0,24,'[[0,"play",[[12,1]],null],0.4524,0.03614843218579748,"good",["points",[0,"play",[[12,1]],null],13.69,[0,"play",[[6,0]],null],14.142],0]');
INSERT INTO "judgements" VALUES(1,0,32,'[[0,"play",[[9,0]],null],1.3224,0.02915513514996629,"inaccuracy",["points",[0,"play",[[9,0]],null],14.303,[0,"play",[[14,0]],null],15.625],0]');
INSERT INTO "judgements" VALUES(1,0,36,'[[0,"play",[[9,0]],null],0.9124,0.025567333709466074,"inaccuracy",["points",[0,"play",[[9,0]],null],16.427,[0,"play",[[11,0]],null],17.339],0]');
INSERT INTO "judgements" VALUES(1,0,40,'[[0,"play",[[9,0]],null],0,0,"good",["points",[0,"play",[[9,0]],null],16.62,[0,"play",[[12,1]],null],17.176],0.5568]');
INSERT INTO "judgements" VALUES(1,0,46,'[[0,"play",[[12,1]],null],0,0,"good",["points",[0,"play",[[12,1]],null],16.305,[0,"play",[[5,1]],null],17.573],1.2684]');
INSERT INTO "judgements" VALUES(1,0,48,'[[0,"play",[[5,1]],null],2.3152,0.014196240582238668,"mistake",["points",[0,"play",[[5,1]],null],17.0,[0,"play",[[4,0]],null],19.315],0]');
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
INSERT INTO "marked_accounts" VALUES(X'192026CF14860B43D8B3C3775110AFFA80D0B70201D0A54EC437BC61B34A14A4',6);
CREATE TABLE messengers (
    name TEXT PRIMARY KEY,
    bot TEXT NOT NULL DEFAULT '',  -- its name in links
    cursor TEXT,
    heartbeat REAL,
    trouble TEXT NOT NULL DEFAULT ''  -- what is wrong at present, for `cardclub stats`
, bot_id TEXT);
INSERT INTO "messengers" VALUES('telegram','cardclub_bot',NULL,1.80389163400313425065e+09,'the club was stopped','7000000001');
INSERT INTO "messengers" VALUES('vk','cardclub','34',1.8038916340031790733e+09,'the club was stopped','230000001');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,  -- as in a game record
    source TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,0,'2 pass KH KS AH','club',1.80389161315154123313e+09);
INSERT INTO "moves" VALUES(1,0,1,'3 pass QS AD AS','club',1.80389161315154123313e+09);
INSERT INTO "moves" VALUES(1,0,2,'0 pass 3H 3S 9H','pressed',1.80389161332856583601e+09);
INSERT INTO "moves" VALUES(1,0,3,'1 pass 2C 2D KC','pressed',1.80389161345691943164e+09);
INSERT INTO "moves" VALUES(1,0,4,'2 play 2C','club',1.80389161345691943164e+09);
INSERT INTO "moves" VALUES(1,0,5,'3 play KS','club',1.80389161345691943164e+09);
INSERT INTO "moves" VALUES(1,0,6,'0 play 8C','pressed',1.80389161350135183332e+09);
INSERT INTO "moves" VALUES(1,0,7,'1 play 3S','pressed',1.80389161354889082907e+09);
INSERT INTO "moves" VALUES(1,0,8,'0 play QS','pressed',1.80389161359503293041e+09);
INSERT INTO "moves" VALUES(1,0,9,'1 play 2S','pressed',1.8038916136398909092e+09);
INSERT INTO "moves" VALUES(1,0,10,'2 play JS','club',1.8038916136398909092e+09);
INSERT INTO "moves" VALUES(1,0,11,'3 play TS','club',1.8038916136398909092e+09);
INSERT INTO "moves" VALUES(1,0,12,'0 play AS','pressed',1.80389161369080305106e+09);
INSERT INTO "moves" VALUES(1,0,13,'1 play 8S','pressed',1.80389161372916555399e+09);
INSERT INTO "moves" VALUES(1,0,14,'2 play 7S','club',1.80389161372916555399e+09);
INSERT INTO "moves" VALUES(1,0,15,'3 play 6S','club',1.80389161372916555399e+09);
INSERT INTO "moves" VALUES(1,0,16,'0 play 3C','pressed',1.80389161377414441109e+09);
INSERT INTO "moves" VALUES(1,0,17,'1 play 6D','pressed',1.8038916138115677833e+09);
INSERT INTO "moves" VALUES(1,0,18,'2 play 5C','club',1.8038916138115677833e+09);
INSERT INTO "moves" VALUES(1,0,19,'3 play AH','club',1.8038916138115677833e+09);
INSERT INTO "moves" VALUES(1,0,20,'2 play 2D','club',1.8038916138115677833e+09);
INSERT INTO "moves" VALUES(1,0,21,'3 play 3D','club',1.8038916138115677833e+09);
INSERT INTO "moves" VALUES(1,0,22,'0 play AD','pressed',1.80389161384240555765e+09);
INSERT INTO "moves" VALUES(1,0,23,'1 play TD','pressed',1.80389161388533854485e+09);
INSERT INTO "moves" VALUES(1,0,24,'0 play 6C','pressed',1.80389161392369866366e+09);
INSERT INTO "moves" VALUES(1,0,25,'1 play 6H','pressed',1.80389161397076916697e+09);
INSERT INTO "moves" VALUES(1,0,26,'2 play 7C','club',1.80389161397076916697e+09);
INSERT INTO "moves" VALUES(1,0,27,'3 play KH','club',1.80389161397076916697e+09);
INSERT INTO "moves" VALUES(1,0,28,'2 play 5S','club',1.80389161397076916697e+09);
INSERT INTO "moves" VALUES(1,0,29,'3 play 4S','club',1.80389161397076916697e+09);
INSERT INTO "moves" VALUES(1,0,30,'0 play 9S','pressed',1.80389161400311136239e+09);
INSERT INTO "moves" VALUES(1,0,31,'1 play 9H','pressed',1.80389161404129695891e+09);
INSERT INTO "moves" VALUES(1,0,32,'0 play AC','pressed',1.80389161408150839804e+09);
INSERT INTO "moves" VALUES(1,0,33,'1 play QH','pressed',1.80389161411815452575e+09);
INSERT INTO "moves" VALUES(1,0,34,'2 play KC','club',1.80389161411815452575e+09);
INSERT INTO "moves" VALUES(1,0,35,'3 play JH','club',1.80389161411815452575e+09);
INSERT INTO "moves" VALUES(1,0,36,'0 play JC','pressed',1.80389161415888285636e+09);
INSERT INTO "moves" VALUES(1,0,37,'1 play KD','pressed',1.8038916141925325394e+09);
INSERT INTO "moves" VALUES(1,0,38,'2 play TC','club',1.8038916141925325394e+09);
INSERT INTO "moves" VALUES(1,0,39,'3 play JD','club',1.8038916141925325394e+09);
INSERT INTO "moves" VALUES(1,0,40,'0 play 9C','pressed',1.8038916142363624573e+09);
INSERT INTO "moves" VALUES(1,0,41,'1 play 3H','pressed',1.80389161426574444772e+09);
INSERT INTO "moves" VALUES(1,0,42,'2 play QC','club',1.80389161426574444772e+09);
INSERT INTO "moves" VALUES(1,0,43,'3 play 7H','club',1.80389161426574444772e+09);
INSERT INTO "moves" VALUES(1,0,44,'2 play 7D','club',1.80389161426574444772e+09);
INSERT INTO "moves" VALUES(1,0,45,'3 play 4D','club',1.80389161426574444772e+09);
INSERT INTO "moves" VALUES(1,0,46,'0 play QD','pressed',1.80389161430138516423e+09);
INSERT INTO "moves" VALUES(1,0,47,'1 play 5H','pressed',1803891614.3384);
INSERT INTO "moves" VALUES(1,0,48,'0 play 4C','pressed',1.80389161437739419932e+09);
INSERT INTO "moves" VALUES(1,0,49,'1 play TH','pressed',1.8038916144133906364e+09);
INSERT INTO "moves" VALUES(1,0,50,'2 play 8H','club',1.8038916144133906364e+09);
INSERT INTO "moves" VALUES(1,0,51,'3 play 9D','club',1.8038916144133906364e+09);
INSERT INTO "moves" VALUES(1,0,52,'0 play 5D','pressed',1.80389161445955634108e+09);
INSERT INTO "moves" VALUES(1,0,53,'1 play 4H','pressed',1.80389161449915790555e+09);
INSERT INTO "moves" VALUES(1,0,54,'2 play 8D','club',1.80389161449915790555e+09);
INSERT INTO "moves" VALUES(1,0,55,'3 play 2H','club',1.80389161449915790555e+09);
INSERT INTO "moves" VALUES(2,0,0,'1 pass TS JD AH','pressed',1.80389162321529126168e+09);
INSERT INTO "moves" VALUES(2,0,1,'0 pass 6S 8S KH','pressed',1.8038916233192596435e+09);
INSERT INTO "moves" VALUES(2,0,2,'2 pass 7H TH QS','pressed',1.80389162344139790533e+09);
INSERT INTO "moves" VALUES(2,0,3,'3 pass 2C 2D JC','pressed',1.80389162356563401224e+09);
INSERT INTO "moves" VALUES(2,0,4,'0 play 2C','forced',1.80389162356563401224e+09);
INSERT INTO "moves" VALUES(2,0,5,'1 play 8D','pressed',1.80389162361312985422e+09);
INSERT INTO "moves" VALUES(2,0,6,'2 play 9C','pressed',1.80389162364257860183e+09);
INSERT INTO "moves" VALUES(2,0,7,'3 play 4C','pressed',1.80389162369232249252e+09);
INSERT INTO "moves" VALUES(2,0,8,'2 play 8C','pressed',1.80389162375011897088e+09);
INSERT INTO "moves" VALUES(2,0,9,'3 play 3C','pressed',1.80389162382928109167e+09);
INSERT INTO "moves" VALUES(2,0,10,'0 play 5C','pressed',1.80389162387917065619e+09);
INSERT INTO "moves" VALUES(2,0,11,'1 play 6S','pressed',1.80389162390955233574e+09);
INSERT INTO "moves" VALUES(2,0,12,'2 play AS','pressed',1.80389162395873522753e+09);
INSERT INTO "moves" VALUES(2,0,13,'3 play JS','pressed',1.80389162400824856757e+09);
INSERT INTO "moves" VALUES(2,0,14,'0 play KS','pressed',1.80389162405881023406e+09);
INSERT INTO "moves" VALUES(3,0,0,'1 up TD QS AH','club',1.80389162438209438316e+09);
INSERT INTO "moves" VALUES(3,0,1,'2 up 6H KD AC','club',1.80389162438209438316e+09);
INSERT INTO "moves" VALUES(3,0,2,'3 up 7D QD KH','club',1.80389162438209438316e+09);
INSERT INTO "moves" VALUES(3,0,3,'0 up 9D JC AD','pressed',1.80389162441724514966e+09);
INSERT INTO "moves" VALUES(3,0,4,'2 play 3H','club',1.80389162441724514966e+09);
INSERT INTO "moves" VALUES(3,0,5,'3 play 4H','club',1.80389162441724514966e+09);
INSERT INTO "moves" VALUES(3,0,6,'0 play 6D','pressed',1.8038916244522089958e+09);
INSERT INTO "moves" VALUES(3,0,7,'1 play 8S','club',1.8038916244522089958e+09);
INSERT INTO "moves" VALUES(3,0,8,'2 draw','club',1.8038916244522089958e+09);
INSERT INTO "moves" VALUES(3,0,9,'3 play 5H','club',1.8038916244522089958e+09);
INSERT INTO "moves" VALUES(3,0,10,'0 play 2H','pressed',1.80389162448700976371e+09);
INSERT INTO "moves" VALUES(3,0,11,'1 play 4C','club',1.80389162448700976371e+09);
INSERT INTO "moves" VALUES(3,0,12,'2 play 4D 4H','club',1.80389162448700976371e+09);
INSERT INTO "moves" VALUES(3,0,13,'3 play 7C','club',1.80389162448700976371e+09);
INSERT INTO "moves" VALUES(3,0,14,'0 play 2D','pressed',1.80389162451809787748e+09);
INSERT INTO "moves" VALUES(3,0,15,'1 play 5C 5D','club',1.80389162451809787748e+09);
INSERT INTO "moves" VALUES(3,0,16,'2 play 5S','club',1.80389162451809787748e+09);
INSERT INTO "moves" VALUES(3,0,17,'3 play 9S','club',1.80389162451809787748e+09);
INSERT INTO "moves" VALUES(3,0,18,'0 play TH TS','pressed',1.80389162454716110231e+09);
INSERT INTO "moves" VALUES(3,0,19,'0 play KS','pressed',1.80389162458308887479e+09);
INSERT INTO "moves" VALUES(3,0,20,'1 play KC','club',1.80389162458308887479e+09);
INSERT INTO "moves" VALUES(3,0,21,'2 take','club',1.80389162458308887479e+09);
INSERT INTO "moves" VALUES(3,0,22,'3 play 3C','club',1.80389162458308887479e+09);
INSERT INTO "moves" VALUES(3,0,23,'0 play 6S','pressed',1.80389162461459302902e+09);
INSERT INTO "moves" VALUES(3,0,24,'1 play 9C','club',1.80389162461459302902e+09);
INSERT INTO "moves" VALUES(3,0,25,'2 play KC KS','club',1.80389162461459302902e+09);
INSERT INTO "moves" VALUES(3,0,26,'3 play AS','club',1.80389162461459302902e+09);
INSERT INTO "moves" VALUES(3,0,27,'0 take','forced',1.80389162461459302902e+09);
INSERT INTO "moves" VALUES(3,0,28,'1 play 3D','club',1.80389162461459302902e+09);
INSERT INTO "moves" VALUES(3,0,29,'2 play 3H 3S','club',1.80389162461459302902e+09);
INSERT INTO "moves" VALUES(3,0,30,'3 play JS','club',1.80389162461459302902e+09);
INSERT INTO "moves" VALUES(3,0,31,'0 play JD','pressed',1.8038916246440105438e+09);
INSERT INTO "moves" VALUES(3,0,32,'1 play QS','club',1.8038916246440105438e+09);
INSERT INTO "moves" VALUES(3,0,33,'2 take','club',1.8038916246440105438e+09);
INSERT INTO "moves" VALUES(3,0,34,'3 play 7D','club',1.8038916246440105438e+09);
INSERT INTO "moves" VALUES(3,0,35,'0 play 3C','pressed',1.80389162467815399168e+09);
INSERT INTO "moves" VALUES(3,0,36,'1 play AH','club',1.80389162467815399168e+09);
INSERT INTO "moves" VALUES(3,0,37,'2 take','club',1.80389162467815399168e+09);
INSERT INTO "moves" VALUES(3,0,38,'3 play QD','club',1.80389162467815399168e+09);
INSERT INTO "moves" VALUES(3,0,39,'0 play QH','pressed',1.80389162471172952648e+09);
INSERT INTO "moves" VALUES(3,0,40,'1 play TD','club',1.80389162471172952648e+09);
INSERT INTO "moves" VALUES(3,0,41,'1 flip 0','club',1.80389162471172952648e+09);
INSERT INTO "moves" VALUES(3,0,42,'2 play 7D','club',1.80389162471172952648e+09);
INSERT INTO "moves" VALUES(3,0,43,'3 play KH','club',1.80389162471172952648e+09);
INSERT INTO "moves" VALUES(3,0,44,'0 play KC KS','pressed',1.80389162474913763998e+09);
INSERT INTO "moves" VALUES(3,0,45,'1 flip 1','club',1.80389162474913763998e+09);
INSERT INTO "moves" VALUES(3,0,46,'2 play 3C 3D 3H 3S','club',1.80389162474913763998e+09);
INSERT INTO "moves" VALUES(3,0,47,'2 play 6C 6D','club',1.80389162474913763998e+09);
INSERT INTO "moves" VALUES(3,0,48,'3 flip 0','club',1.80389162474913763998e+09);
INSERT INTO "moves" VALUES(3,0,49,'0 play 6S','pressed',1.80389162479317903525e+09);
INSERT INTO "moves" VALUES(3,0,50,'1 flip 2','club',1.80389162479317903525e+09);
INSERT INTO "moves" VALUES(3,0,51,'2 play 8S','club',1.80389162479317903525e+09);
INSERT INTO "moves" VALUES(3,0,52,'3 take','club',1.80389162479317903525e+09);
INSERT INTO "moves" VALUES(4,0,0,'2 pass JH QS KH','club',1.80389162498697161679e+09);
INSERT INTO "moves" VALUES(4,0,1,'3 pass 9H QD KC','club',1.80389162498697161679e+09);
INSERT INTO "moves" VALUES(4,0,2,'0 pass 6H AC AS','pressed',1.80389162514424133305e+09);
INSERT INTO "moves" VALUES(4,0,3,'1 pass 4D TD QH','pressed',1.80389162527000331878e+09);
INSERT INTO "moves" VALUES(4,0,4,'1 play 2C','pressed',1.80389162530613684654e+09);
INSERT INTO "moves" VALUES(4,0,5,'2 play JC','club',1.80389162530613684654e+09);
INSERT INTO "moves" VALUES(4,0,6,'3 play TC','club',1.80389162530613684654e+09);
INSERT INTO "moves" VALUES(4,0,7,'0 play 3C','pressed',1.80389162534155201916e+09);
INSERT INTO "moves" VALUES(4,0,8,'2 play 4C','club',1.80389162534155201916e+09);
INSERT INTO "moves" VALUES(4,0,9,'3 play QS','club',1.80389162534155201916e+09);
INSERT INTO "moves" VALUES(4,0,10,'0 play KC','pressed',1.80389162537431287768e+09);
INSERT INTO "moves" VALUES(4,0,11,'1 play 7C','pressed',1.80389162541118383414e+09);
INSERT INTO "moves" VALUES(4,0,12,'0 play 3S','pressed',1.80389162544050860401e+09);
INSERT INTO "moves" VALUES(4,0,13,'1 play AS','pressed',1803891625.47325);
INSERT INTO "moves" VALUES(4,0,14,'2 play 7S','club',1803891625.47325);
INSERT INTO "moves" VALUES(4,0,15,'3 play TS','club',1803891625.47325);
INSERT INTO "moves" VALUES(4,0,16,'1 play AC','pressed',1.80389162550401282308e+09);
INSERT INTO "moves" VALUES(4,0,17,'2 play 9C','club',1.80389162550401282308e+09);
INSERT INTO "moves" VALUES(4,0,18,'3 play KH','club',1.80389162550401282308e+09);
INSERT INTO "moves" VALUES(4,0,19,'0 play QC','pressed',1.80389162554256129262e+09);
INSERT INTO "moves" VALUES(4,0,20,'1 play 5C','pressed',1.80389162557938385013e+09);
INSERT INTO "moves" VALUES(4,0,21,'2 play 8C','club',1.80389162557938385013e+09);
INSERT INTO "moves" VALUES(4,0,22,'3 play JH','club',1.80389162557938385013e+09);
INSERT INTO "moves" VALUES(4,0,23,'0 play 6D','pressed',1.80389162561140561098e+09);
INSERT INTO "moves" VALUES(4,0,24,'2 play 3H','club',1.80389162561140561098e+09);
INSERT INTO "moves" VALUES(4,0,25,'3 play 2H','club',1.80389162561140561098e+09);
INSERT INTO "moves" VALUES(4,0,26,'0 play 7H','pressed',1.80389162563755893701e+09);
INSERT INTO "moves" VALUES(4,0,27,'1 play 6H','pressed',1.80389162566406726839e+09);
INSERT INTO "moves" VALUES(4,0,28,'0 play 9H','pressed',1.80389162569206857678e+09);
INSERT INTO "moves" VALUES(4,0,29,'1 play AH','pressed',1.80389162572238373749e+09);
INSERT INTO "moves" VALUES(4,0,30,'2 play QH','club',1.80389162572238373749e+09);
INSERT INTO "moves" VALUES(4,0,31,'3 play 8H','club',1.80389162572238373749e+09);
INSERT INTO "moves" VALUES(4,0,32,'1 play 9D','pressed',1.80389162575618934632e+09);
INSERT INTO "moves" VALUES(4,0,33,'2 play 5D','club',1.80389162575618934632e+09);
INSERT INTO "moves" VALUES(4,0,34,'3 play 8D','club',1.80389162575618934632e+09);
INSERT INTO "moves" VALUES(4,0,35,'0 play AD','pressed',1.80389162578759860988e+09);
INSERT INTO "moves" VALUES(4,0,36,'0 play 4H','pressed',1.80389162581513977055e+09);
INSERT INTO "moves" VALUES(4,0,37,'1 play KD','pressed',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,38,'2 play TH','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,39,'3 play 5H','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,40,'2 play 4D','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,41,'3 play 3D','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,42,'0 play QD','forced',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,43,'1 play KS','forced',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,44,'0 play 4S','forced',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,45,'1 play 2S','forced',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,46,'2 play 6S','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,47,'3 play 8S','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,48,'3 play 2D','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,49,'0 play JS','forced',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,50,'1 play 9S','forced',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,51,'2 play JD','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,52,'2 play TD','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,53,'3 play 7D','club',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,54,'0 play 5S','forced',1.80389162584582900998e+09);
INSERT INTO "moves" VALUES(4,0,55,'1 play 6C','forced',1.80389162584582900998e+09);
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
INSERT INTO "named_at" VALUES(4,2);
INSERT INTO "named_at" VALUES(5,2);
INSERT INTO "named_at" VALUES(6,2);
INSERT INTO "named_at" VALUES(7,2);
INSERT INTO "named_at" VALUES(8,3);
INSERT INTO "named_at" VALUES(1,4);
INSERT INTO "named_at" VALUES(2,4);
INSERT INTO "named_at" VALUES(9,5);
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
INSERT INTO "open_tables" VALUES(1,1,NULL,1.8040644144991579055e+09,0,0,1,0);
INSERT INTO "open_tables" VALUES(2,NULL,NULL,1803930300.0,0,0,0,0);
INSERT INTO "open_tables" VALUES(3,NULL,NULL,1.80648362479317903519e+09,0,0,0,1);
INSERT INTO "open_tables" VALUES(4,NULL,NULL,1.80389171584582900997e+09,0,0,0,0);
INSERT INTO "open_tables" VALUES(5,NULL,NULL,1.8039780258807756901e+09,0,0,0,1);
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
INSERT INTO "outages" VALUES('telegram',NULL,1.80389161178677916519e+09,1.80389161186465024951e+09);
INSERT INTO "outages" VALUES('vk',NULL,1.80389161179475045202e+09,1.80389161185934662826e+09);
INSERT INTO "outages" VALUES('telegram',NULL,1803891611.9111,1.80389161241679596902e+09);
INSERT INTO "outages" VALUES('vk',NULL,1.80389161191113948827e+09,1.80389161239377903943e+09);
INSERT INTO "outages" VALUES(NULL,NULL,1.80389161456301879878e+09,1.80389162131634879114e+09);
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
    profile_offered_at REAL,
    is_outsider INTEGER NOT NULL DEFAULT 0,  -- came while the club was closed, and has sat nowhere
    active_at REAL NOT NULL DEFAULT 0  -- to the hour
);
INSERT INTO "people" VALUES(1,'Anna',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts", "hearts-guide-follow", "hearts-guide-lead", "hearts-guide-pass"]',NULL,0,1.80389161293041896819e+09);
INSERT INTO "people" VALUES(2,'Boris',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts", "hearts-guide-discard", "hearts-guide-follow", "hearts-guide-pass"]',NULL,0,1.80389161306303286548e+09);
INSERT INTO "people" VALUES(4,'Pia',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts-guide-discard", "hearts-guide-pass"]',NULL,0,1.80389162302004814148e+09);
INSERT INTO "people" VALUES(5,'Clara',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'["hearts-guide-follow", "hearts-guide-pass"]',NULL,0,1.8038916229860196114e+09);
INSERT INTO "people" VALUES(6,'',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'[]',NULL,0,0.0);
INSERT INTO "people" VALUES(7,'David',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'["hearts-guide-follow", "hearts-guide-pass"]',NULL,0,1.80389162310689854622e+09);
INSERT INTO "people" VALUES(8,'Emma',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["vandtia-guide-play", "vandtia-guide-swap"]',NULL,0,1.80389162434482383731e+09);
INSERT INTO "people" VALUES(9,'Greta',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'[]',NULL,0,1.80389162588077569008e+09);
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
INSERT INTO "reports" VALUES(1,4,6,2,'Felix','goats',1.80389162418582582473e+09,0);
INSERT INTO "reports" VALUES(2,4,NULL,NULL,'','Larger cards, please',1.80389162419388389586e+09,0);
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
INSERT INTO "screens" VALUES(1,1,1,0,NULL,41,41,1,1,41,NULL,NULL,0,'lobby',NULL,NULL,'5','4',0,'3954dad431be64b7','',0,-3157451903537320297);
INSERT INTO "screens" VALUES(2,1,3,0,NULL,57,57,1,1,57,NULL,NULL,0,'',NULL,2,'6','3',0,'86c289db8bba3d39','',0,295637857977328416);
INSERT INTO "screens" VALUES(3,1,2,0,NULL,52,52,1,1,52,NULL,NULL,0,'',NULL,1,'3',NULL,0,'ed8585429fe0f179','',0,3316884308168952029);
INSERT INTO "screens" VALUES(4,2,5,0,NULL,29,29,1,1,29,NULL,NULL,0,'',NULL,NULL,'9','8',0,'8e4fa71b75e452f5','',0,6352768770358658748);
INSERT INTO "screens" VALUES(6,2,7,0,NULL,25,25,1,1,25,NULL,NULL,0,'',NULL,NULL,'7','6',0,'066649d96e875cb5','',0,4060643379423702442);
INSERT INTO "screens" VALUES(7,3,8,0,NULL,29,29,2,4,28,NULL,NULL,0,'',NULL,NULL,'2',NULL,0,'765f4de09df9de93','',0,-4493316861756276889);
INSERT INTO "screens" VALUES(8,4,2,0,NULL,47,47,1,1,47,NULL,NULL,0,'lobby 0 False',NULL,NULL,'10',NULL,0,'926a4e2b4bfa0dc2','',0,-8677170468505038320);
INSERT INTO "screens" VALUES(9,4,3,0,NULL,41,41,2,2,41,NULL,NULL,0,'',NULL,2,'9','8',0,'cf143440a60cd399','',0,1370412663586054067);
INSERT INTO "screens" VALUES(10,5,9,0,NULL,2,2,2,4,2,NULL,NULL,0,'',NULL,NULL,'2',NULL,0,'0018ff0c0aab44ad','',0,-6235369597539032111);
CREATE TABLE seatings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    seat INTEGER NOT NULL,
    since REAL NOT NULL,
    until REAL
);
INSERT INTO "seatings" VALUES(1,1,0,1.80389161293041896819e+09,NULL);
INSERT INTO "seatings" VALUES(1,2,1,1.80389161306303286548e+09,NULL);
INSERT INTO "seatings" VALUES(2,5,0,1.8038916229860196114e+09,NULL);
INSERT INTO "seatings" VALUES(2,4,1,1.80389162302004814148e+09,NULL);
INSERT INTO "seatings" VALUES(2,6,2,1.80389162304962611194e+09,1.80389162420438742637e+09);
INSERT INTO "seatings" VALUES(2,7,3,1.80389162310689854622e+09,NULL);
INSERT INTO "seatings" VALUES(3,8,0,1.80389162434482383731e+09,NULL);
INSERT INTO "seatings" VALUES(4,1,0,1.8038916248347084523e+09,NULL);
INSERT INTO "seatings" VALUES(4,2,1,1.80389162495025324826e+09,NULL);
INSERT INTO "seatings" VALUES(5,9,0,1.80389162588077569008e+09,NULL);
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
INSERT INTO "sessions" VALUES(1,X'6055B1D38D7CECE84F569A750B2BB4294A73FC90C07CA78EDED5D8E70FC04A38',1,1,'',1.80389162269525671006e+09,86400.0,1.80397802269525670999e+09);
INSERT INTO "sessions" VALUES(2,X'10454EFA5975D273AFE33BF8EC90811568C902A80873D52E548C9D5A6D97D879',2,2,'',1.80389162272997522354e+09,86400.0,1.80397802272997522356e+09);
INSERT INTO "sessions" VALUES(3,X'0BFD7BC8E95FE84B6AC36E481365E6D220D9476A8B93908DD3AFEEE0AA054621',4,NULL,'',1.80389162297695326807e+09,15552000.0,1.81944362297695326809e+09);
CREATE TABLE shown_deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;
INSERT INTO "shown_deals" VALUES(1,0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL  -- JSON: options, rules version, seats, clocks
);
INSERT INTO "tables" VALUES(1,'MHHA3P3M','{"id":1,"code":"MHHA3P3M","name":1,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":1},"level":"novice","pace":"live","author":1,"touched_at":1803891614.499158,"group":1,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"turn_seconds":null,"version":40,"phase":"afterword","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":52,"moved_at":[35,37],"untold":null,"ready":false,"wants_end":false,"turn":{"number":57,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":53,"moved_at":[36,38],"untold":null,"ready":false,"wants_end":false,"turn":{"number":58,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":59,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":60,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[1,2],"handovers":[],"results":[[19,0,7,0]],"moments":[],"deals":1,"moves":56,"decisions":60,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891614.499158,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804064414.499158,1804064414.499158,1803891614.499158,false],"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(2,'MXA75799','{"id":2,"code":"MXA75799","name":2,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":4},"level":"novice","pace":"days","author":5,"touched_at":1803891624.0588102,"group":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"turn_seconds":null,"version":32,"phase":"playing","seats":[{"person":5,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":14,"moved_at":[23,27],"untold":null,"ready":false,"wants_end":false,"turn":{"number":19,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":4,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":11,"moved_at":[18,24],"untold":null,"ready":false,"wants_end":false,"turn":{"number":16,"asked_at":1803891624.0588102,"deadline":1803978024.0588102,"credited_until":1803891624.0588102,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":6,"changed_hands":[1,3],"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":20,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":7,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":13,"moved_at":[22,26],"untold":null,"ready":false,"wants_end":false,"turn":{"number":18,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[5,4,6,7],"handovers":[[0,15,2,[6,0]]],"results":[],"moments":[],"deals":1,"moves":15,"decisions":20,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[6],"admits_nobody":false,"closing":null,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(3,'ECA4HAE6','{"id":3,"code":"ECA4HAE6","name":3,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":true,"voluntary_take":false},"level":"novice","pace":"live","author":8,"touched_at":1803891624.793179,"group":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"turn_seconds":null,"version":14,"phase":"playing","seats":[{"person":8,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":49,"moved_at":[12,13],"untold":null,"ready":false,"wants_end":false,"turn":{"number":54,"asked_at":1803891624.793179,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":55,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":56,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":2,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":57,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[8],"handovers":[],"results":[],"moments":[],"deals":1,"moves":53,"decisions":57,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1806483624.793179,1806483624.793179,1803891624.793179,false],"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(4,'E2B8E7TH','{"id":4,"code":"E2B8E7TH","name":4,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":4},"level":"novice","pace":"live","author":1,"touched_at":1803891625.845829,"group":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"turn_seconds":null,"version":30,"phase":"interval","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":36,"moved_at":[27,28],"untold":null,"ready":false,"wants_end":false,"turn":{"number":59,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":37,"moved_at":[26,29],"untold":null,"ready":false,"wants_end":false,"turn":{"number":60,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":57,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":58,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[1,2],"handovers":[],"results":[[17,5,4,0]],"moments":[[0,["queen-dropped",3,20,0,0,9,false]]],"deals":1,"moves":56,"decisions":60,"next_deal_at":1803891715.845829,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1805101225.845829,1805101225.845829,1803891625.845829,false],"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(5,'MBM767X4','{"id":5,"code":"MBM767X4","name":5,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":true,"voluntary_take":false},"level":"novice","pace":"days","author":9,"touched_at":1803891625.8807757,"group":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"turn_seconds":null,"version":1,"phase":"lobby","seats":[{"person":9,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":0,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"have_sat":[],"handovers":[],"results":[],"moments":[],"deals":0,"moves":0,"decisions":0,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1803978025.8807757,1803978025.8807757,1803891625.8807757,false],"was_stopped":false,"set_back":0.0}');
CREATE TABLE talk (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    sender INTEGER NOT NULL REFERENCES people,
    gesture TEXT NOT NULL,
    line TEXT NOT NULL,
    version INTEGER NOT NULL,
    at REAL NOT NULL
);
INSERT INTO "talk" VALUES(1,2,4,'','Кто взял даму?',29,1.80389162409532880781e+09);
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
INSERT INTO "thanks" VALUES(1,2,1,1.80389162274725842471e+09);
CREATE TABLE updates (
    messenger TEXT NOT NULL,
    id TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (messenger, id)
) WITHOUT ROWID;
INSERT INTO "updates" VALUES('telegram','361902050',1.80389161284617590905e+09);
INSERT INTO "updates" VALUES('telegram','361902052',1.8038916128988113403e+09);
INSERT INTO "updates" VALUES('telegram','361902053',1.80389161293041896819e+09);
INSERT INTO "updates" VALUES('telegram','361902054',1.80389161297495698929e+09);
INSERT INTO "updates" VALUES('telegram','361902055',1.80389161300053930282e+09);
INSERT INTO "updates" VALUES('telegram','361902056',1.80389161303019022941e+09);
INSERT INTO "updates" VALUES('telegram','361902057',1.80389161306303286548e+09);
INSERT INTO "updates" VALUES('telegram','361902058',1.80389161310199785236e+09);
INSERT INTO "updates" VALUES('telegram','361902059',1.80389161315154123313e+09);
INSERT INTO "updates" VALUES('telegram','361902060',1.80389161323137927053e+09);
INSERT INTO "updates" VALUES('telegram','361902061',1.80389161326409220697e+09);
INSERT INTO "updates" VALUES('telegram','361902062',1.80389161329646849629e+09);
INSERT INTO "updates" VALUES('telegram','361902063',1.80389161332856583601e+09);
INSERT INTO "updates" VALUES('telegram','361902064',1.80389161335778355601e+09);
INSERT INTO "updates" VALUES('telegram','361902065',1.80389161338998842238e+09);
INSERT INTO "updates" VALUES('telegram','361902066',1.80389161342054414743e+09);
INSERT INTO "updates" VALUES('telegram','361902067',1.80389161345691943164e+09);
INSERT INTO "updates" VALUES('telegram','361902068',1.80389161350135183332e+09);
INSERT INTO "updates" VALUES('telegram','361902069',1.80389161354889082907e+09);
INSERT INTO "updates" VALUES('telegram','361902070',1.80389161359503293041e+09);
INSERT INTO "updates" VALUES('telegram','361902071',1.8038916136398909092e+09);
INSERT INTO "updates" VALUES('telegram','361902072',1.80389161369080305106e+09);
INSERT INTO "updates" VALUES('telegram','361902073',1.80389161372916555399e+09);
INSERT INTO "updates" VALUES('telegram','361902074',1.80389161377414441109e+09);
INSERT INTO "updates" VALUES('telegram','361902075',1.8038916138115677833e+09);
INSERT INTO "updates" VALUES('telegram','361902076',1.80389161384240555765e+09);
INSERT INTO "updates" VALUES('telegram','361902077',1.80389161388533854485e+09);
INSERT INTO "updates" VALUES('telegram','361902078',1.80389161392369866366e+09);
INSERT INTO "updates" VALUES('telegram','361902079',1.80389161397076916697e+09);
INSERT INTO "updates" VALUES('telegram','361902080',1.80389161400311136239e+09);
INSERT INTO "updates" VALUES('telegram','361902081',1.80389161404129695891e+09);
INSERT INTO "updates" VALUES('telegram','361902082',1.80389161408150839804e+09);
INSERT INTO "updates" VALUES('telegram','361902083',1.80389161411815452575e+09);
INSERT INTO "updates" VALUES('telegram','361902084',1.80389161415888285636e+09);
INSERT INTO "updates" VALUES('telegram','361902085',1.8038916141925325394e+09);
INSERT INTO "updates" VALUES('telegram','361902086',1.8038916142363624573e+09);
INSERT INTO "updates" VALUES('telegram','361902087',1.80389161426574444772e+09);
INSERT INTO "updates" VALUES('telegram','361902088',1.80389161430138516423e+09);
INSERT INTO "updates" VALUES('telegram','361902089',1803891614.3384);
INSERT INTO "updates" VALUES('telegram','361902090',1.80389161437739419932e+09);
INSERT INTO "updates" VALUES('telegram','361902091',1.8038916144133906364e+09);
INSERT INTO "updates" VALUES('telegram','361902092',1.80389161445955634108e+09);
INSERT INTO "updates" VALUES('telegram','361902093',1.80389161449915790555e+09);
INSERT INTO "updates" VALUES('telegram','361902094',1.80389161456301879878e+09);
INSERT INTO "updates" VALUES('telegram','361902095',1.80389162263916921612e+09);
INSERT INTO "updates" VALUES('telegram','361902096',1.80389162266788315776e+09);
INSERT INTO "updates" VALUES('telegram','361902097',1.80389162285237359996e+09);
INSERT INTO "updates" VALUES('telegram','361902098',1.80389162310689854622e+09);
INSERT INTO "updates" VALUES('telegram','361902099',1.80389162347016596792e+09);
INSERT INTO "updates" VALUES('telegram','361902100',1.80389162350108337405e+09);
INSERT INTO "updates" VALUES('telegram','361902101',1.80389162353281760214e+09);
INSERT INTO "updates" VALUES('telegram','361902102',1.80389162356563401224e+09);
INSERT INTO "updates" VALUES('telegram','361902103',1.80389162369232249252e+09);
INSERT INTO "updates" VALUES('telegram','361902104',1.80389162382928109167e+09);
INSERT INTO "updates" VALUES('telegram','361902105',1.80389162400824856757e+09);
INSERT INTO "updates" VALUES('telegram','361902106',1.8038916248347084523e+09);
INSERT INTO "updates" VALUES('telegram','361902107',1.80389162485974407197e+09);
INSERT INTO "updates" VALUES('telegram','361902108',1.80389162488965106015e+09);
INSERT INTO "updates" VALUES('telegram','361902109',1.80389162491977691647e+09);
INSERT INTO "updates" VALUES('telegram','361902110',1.80389162495025324826e+09);
INSERT INTO "updates" VALUES('telegram','361902111',1.80389162498697161679e+09);
INSERT INTO "updates" VALUES('telegram','361902112',1.80389162504024076457e+09);
INSERT INTO "updates" VALUES('telegram','361902113',1.80389162507815980912e+09);
INSERT INTO "updates" VALUES('telegram','361902114',1.80389162511646056179e+09);
INSERT INTO "updates" VALUES('telegram','361902115',1.80389162514424133305e+09);
INSERT INTO "updates" VALUES('telegram','361902116',1.80389162518139314654e+09);
INSERT INTO "updates" VALUES('telegram','361902117',1.803891625219012022e+09);
INSERT INTO "updates" VALUES('telegram','361902118',1.80389162524724745752e+09);
INSERT INTO "updates" VALUES('telegram','361902119',1.80389162527000331878e+09);
INSERT INTO "updates" VALUES('telegram','361902120',1.80389162530613684654e+09);
INSERT INTO "updates" VALUES('telegram','361902121',1.80389162534155201916e+09);
INSERT INTO "updates" VALUES('telegram','361902122',1.80389162537431287768e+09);
INSERT INTO "updates" VALUES('telegram','361902123',1.80389162541118383414e+09);
INSERT INTO "updates" VALUES('telegram','361902124',1.80389162544050860401e+09);
INSERT INTO "updates" VALUES('telegram','361902125',1803891625.47325);
INSERT INTO "updates" VALUES('telegram','361902126',1.80389162550401282308e+09);
INSERT INTO "updates" VALUES('telegram','361902127',1.80389162554256129262e+09);
INSERT INTO "updates" VALUES('telegram','361902128',1.80389162557938385013e+09);
INSERT INTO "updates" VALUES('telegram','361902129',1.80389162561140561098e+09);
INSERT INTO "updates" VALUES('telegram','361902130',1.80389162563755893701e+09);
INSERT INTO "updates" VALUES('telegram','361902131',1.80389162566406726839e+09);
INSERT INTO "updates" VALUES('telegram','361902132',1.80389162569206857678e+09);
INSERT INTO "updates" VALUES('telegram','361902133',1.80389162572238373749e+09);
INSERT INTO "updates" VALUES('telegram','361902134',1.80389162575618934632e+09);
INSERT INTO "updates" VALUES('telegram','361902135',1.80389162578759860988e+09);
INSERT INTO "updates" VALUES('telegram','361902136',1.80389162581513977055e+09);
INSERT INTO "updates" VALUES('telegram','361902137',1.80389162584582900998e+09);
INSERT INTO "updates" VALUES('telegram','361902138',1.80389162588077569008e+09);
INSERT INTO "updates" VALUES('vk','02de5c8a34f115972212ca6f0873dd8e51ce3ee9',1.80389162289434719088e+09);
INSERT INTO "updates" VALUES('vk','0325e4beb7a9144f90ef92f8e3e003c1c4202f85',1.80389162364257860183e+09);
INSERT INTO "updates" VALUES('vk','05956a89dfa12a071815bb4cd27d2dbc50d73447',1.80389162387917065619e+09);
INSERT INTO "updates" VALUES('vk','14288e14b2e6e929c83a52b15368958d953121cc',1.80389162425436949729e+09);
INSERT INTO "updates" VALUES('vk','1a499092b85554813b27554765154ab50fc11bae',1.80389162395873522753e+09);
INSERT INTO "updates" VALUES('vk','2697bb8b2bfe07a8c5e39bdd22847aba7302e2a2',1.8038916229860196114e+09);
INSERT INTO "updates" VALUES('vk','3144cf00b2a1d0e0fdbab60b251666bd3563d7c3',1.80389162287716937069e+09);
INSERT INTO "updates" VALUES('vk','38eca65591470af7743e450a0e71757b32116092',1.80389162334649586676e+09);
INSERT INTO "updates" VALUES('vk','41baddb635df2b1555e7df39a5b3c83c6d4f70d1',1.80389162434482383731e+09);
INSERT INTO "updates" VALUES('vk','48e3361dd76c2dcda13dc559139b41c5e3cf970f',1.80389162451809787748e+09);
INSERT INTO "updates" VALUES('vk','4ec5955582bfe1a9a4ba33ee074118c3f504d632',1.80389162479317903525e+09);
INSERT INTO "updates" VALUES('vk','514ec300ba4d7569751c3c7b291ea873c7b1b3d1',1.80389162405881023406e+09);
INSERT INTO "updates" VALUES('vk','51ace6052a1ada12a5b9a45df2480fbdc2f906e7',1.80389162454716110231e+09);
INSERT INTO "updates" VALUES('vk','6b99fccd2586ca7e48ce8f60d72d7eba17eb17e0',1.8038916233192596435e+09);
INSERT INTO "updates" VALUES('vk','6e2aab83cecfc595292ddd5c149eaaf64eba0718',1.80389162344139790533e+09);
INSERT INTO "updates" VALUES('vk','72d380408753c343ce3ab33115a404ade9da5faf',1.80389162329149341582e+09);
INSERT INTO "updates" VALUES('vk','8083c6ad935982a139f552cb80f8326b0252204a',1.80389162474913763998e+09);
INSERT INTO "updates" VALUES('vk','993960a8c1549bd5cfaec99861275ab98a2ce9fa',1.80389162375011897088e+09);
INSERT INTO "updates" VALUES('vk','9d932579e170f58424b50c00b857ed45dcc9992b',1.8038916244522089958e+09);
INSERT INTO "updates" VALUES('vk','9f5a23b90f97c3cb0fcd9be9ee885033ad3f04f0',1.80389162341167974467e+09);
INSERT INTO "updates" VALUES('vk','a033f4023c14fb1e481b213417f7212a4003eea6',1.80389162448700976371e+09);
INSERT INTO "updates" VALUES('vk','a2726b9d428226e2c7956e8eced06abce7054e60',1.80389162441724514966e+09);
INSERT INTO "updates" VALUES('vk','b448c0c42f4855307ee78538aa75fb0321f30f59',1.80389162427397489549e+09);
INSERT INTO "updates" VALUES('vk','baf655458d7913d6d5c22ab4e47fcfc5af2257db',1.80389162467815399168e+09);
INSERT INTO "updates" VALUES('vk','bbfe3265534f5779fd1a32b2783993eeda324f58',1.80389162458308887479e+09);
INSERT INTO "updates" VALUES('vk','c101b63ad9d6bec55a157213384d186b7b54b29d',1.80389162438209438316e+09);
INSERT INTO "updates" VALUES('vk','c1f368e89c083deb0cfc6217eefa3314d183136c',1.80389162322950744633e+09);
INSERT INTO "updates" VALUES('vk','c6e83080508ec6931804149095ba45cbe0a13175',1.80389162325997424131e+09);
INSERT INTO "updates" VALUES('vk','cf2f344baf66c72918522b0bc5fd620f1062c45d',1.8038916246440105438e+09);
INSERT INTO "updates" VALUES('vk','d813ef1b849b282c06925d18d0853c660026d268',1.80389162461459302902e+09);
INSERT INTO "updates" VALUES('vk','d83eff233f9bf6ef778f1bdf939de1192c2b9d55',1.80389162337864398955e+09);
INSERT INTO "updates" VALUES('vk','dfad743b80e0239ffad68b91dc9db5ac2cbb3241',1.80389162471172952648e+09);
INSERT INTO "updates" VALUES('vk','f1073170c0775a4a6916af0814c2668fa34fd442',1.80389162304962611194e+09);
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
INSERT INTO "words" VALUES(1,1,1,2,'','A fine game');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('screens',10);
INSERT INTO "sqlite_sequence" VALUES('chats',9);
INSERT INTO "sqlite_sequence" VALUES('notices',41);
INSERT INTO "sqlite_sequence" VALUES('people',9);
INSERT INTO "sqlite_sequence" VALUES('accounts',9);
INSERT INTO "sqlite_sequence" VALUES('tables',5);
INSERT INTO "sqlite_sequence" VALUES('sessions',4);
INSERT INTO "sqlite_sequence" VALUES('words',1);
INSERT INTO "sqlite_sequence" VALUES('mail',2);
INSERT INTO "sqlite_sequence" VALUES('reports',2);
INSERT INTO "sqlite_sequence" VALUES('announcements',1);
COMMIT;
PRAGMA user_version = 2;
PRAGMA journal_mode = WAL;

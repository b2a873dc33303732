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
INSERT INTO "api_calls" VALUES('telegram','2027-03',18);
INSERT INTO "api_calls" VALUES('vk','2027-03',4);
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
INSERT INTO "chronicle" VALUES(1,NULL,'hearts',1.80389160419101309777e+09,2,'[[0,["queen-dropped",3,20,0,0,25,false]]]',NULL);
INSERT INTO "chronicle" VALUES(2,NULL,'hearts',1.80389160779649782182e+09,2,'[[0,["queen-dropped",4,20,0,0,27,false]],[0,["jack-caught",3,25,2,0,52,false]],[1,["queen-dropped",0,20,3,0,38,false]],[1,["jack-caught",2,25,1,0,52,false]]]',NULL);
INSERT INTO "chronicle" VALUES(3,NULL,'hearts',1.80389160786059546473e+09,2,'[[0,["queen-dropped",0,20,4,0,13,false]],[1,["queen-dropped",3,20,2,0,22,false]]]',NULL);
INSERT INTO "chronicle" VALUES(4,NULL,'vandtia',1.80389160789162921903e+09,1,'[[0,["lucky-flip",1,50,null,0,56,false]],[0,["big-burn",0,51,null,17,24,false]]]',NULL);
INSERT INTO "chronicle" VALUES(5,NULL,'vandtia',1.80389161314262938496e+09,1,'[[0,["lucky-flip",1,50,null,0,49,false]],[0,["lucky-flip",2,50,null,0,73,false]],[0,["big-burn",1,39,null,13,13,false]]]',NULL);
CREATE TABLE chronicle_players (
    table_id INTEGER NOT NULL REFERENCES chronicle ON DELETE CASCADE,
    place INTEGER NOT NULL,
    person_id INTEGER REFERENCES people,
    club_name INTEGER NOT NULL,
    score INTEGER,  -- NULL for someone who left before the end
    PRIMARY KEY (table_id, place)
) WITHOUT ROWID;
INSERT INTO "chronicle_players" VALUES(1,0,1,0,22);
INSERT INTO "chronicle_players" VALUES(1,1,2,0,0);
INSERT INTO "chronicle_players" VALUES(1,2,NULL,0,7);
INSERT INTO "chronicle_players" VALUES(1,3,NULL,1,23);
INSERT INTO "chronicle_players" VALUES(2,0,1,0,20);
INSERT INTO "chronicle_players" VALUES(2,1,NULL,1,4);
INSERT INTO "chronicle_players" VALUES(2,2,3,0,-4);
INSERT INTO "chronicle_players" VALUES(2,3,NULL,0,12);
INSERT INTO "chronicle_players" VALUES(2,4,2,0,NULL);
INSERT INTO "chronicle_players" VALUES(3,0,1,0,0);
INSERT INTO "chronicle_players" VALUES(3,1,2,0,20);
INSERT INTO "chronicle_players" VALUES(3,2,3,0,30);
INSERT INTO "chronicle_players" VALUES(3,3,NULL,1,2);
INSERT INTO "chronicle_players" VALUES(3,4,NULL,0,NULL);
INSERT INTO "chronicle_players" VALUES(4,0,1,0,1);
INSERT INTO "chronicle_players" VALUES(4,1,2,0,0);
INSERT INTO "chronicle_players" VALUES(5,0,1,0,1);
INSERT INTO "chronicle_players" VALUES(5,1,2,0,0);
INSERT INTO "chronicle_players" VALUES(5,2,3,0,0);
CREATE TABLE circle_codes (
    code TEXT PRIMARY KEY,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    admits INTEGER NOT NULL
) WITHOUT ROWID;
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
CREATE TABLE circles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    state TEXT NOT NULL,  -- JSON: its name, members, evening and gathering
    wake_at REAL
);
CREATE TABLE club (
    seen_at REAL,  -- when it was last known to be running
    set_back REAL NOT NULL,  -- all that the host's clock has ever been set back
    restored INTEGER NOT NULL,  -- this file is a backup, and has not yet been caught up
    takes_guests INTEGER NOT NULL,  -- new people may come by the page
    hash_key BLOB NOT NULL  -- for `marked_accounts`
, restored_at REAL, push_secret BLOB, push_key TEXT);
INSERT INTO "club" VALUES(1.80389161384769821164e+09,0.0,0,1,X'80E061BF355C8D8CAA883AC5695CD3C85075EABEB10778BF314598A7E458B6DD',NULL,NULL,NULL);
CREATE TABLE club_invites (digest BLOB PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    deck TEXT NOT NULL,
    result TEXT,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;
INSERT INTO "deals" VALUES(1,0,'7C 4D 8D QD 2S 3C TH 3H 7S JD KS TC 5D 2H 3D 8S 8H KH 5S QH JC 2D TS 6H AC 3S AS AD 9C 9H QS 7D 5C 7H 9D 8C KD TD KC JH 4C 6C AH 5H 6S 2C 4S QC 4H 9S JS 6D','[18, 0, 7, 1]');
INSERT INTO "deals" VALUES(1,1,'JC 2S JS 5D 9S QS TH 8S 7C 9D JD QH 7S 6S 5S 4S QD 3D JH KS 7D AD 5H 4D TD 2H AH 6C AC KD 4H 3C TS 9H 2D 8H TC 7H AS QC 9C 3S 6H KC 6D 3H 2C 8C 8D KH 5C 4C','[4, 0, 0, 22]');
INSERT INTO "deals" VALUES(2,0,'KH KC 6S QD JC QS 9C 6H 8C QH 7H 2D 9D AC 4H 3S 9S 2S 5D AH 4C 7S KS 5C KD 5S 2H 3D 5H 8S 6D TS 3C TD 7D 7C TC AS JD 3H TH 8D QC 8H 6C 4D 9H JH 2C AD 4S JS','[17, 4, 3, -8]');
INSERT INTO "deals" VALUES(2,1,'6H 2C 4D 8H TH 7S JS JC 7C 4C TC KD 2S 9D TS 8D KC JD KS 3H 9H QS 5C 2D QD 2H 8S 5H 3D QC 4H 6S 9C 7H AH 3C AS KH AD 6D 9S 5S 5D TD AC 8C 3S QH 6C 4S JH 7D','[3, 0, -7, 20]');
INSERT INTO "deals" VALUES(3,0,'9S 9D 9H AD 6S 3D 4D 3H 7D 6C AC 4H TD 2D 5D JS 7S KD JH KS KH 7H 8S 4C QH 4S AS 8H 3S 6D QD AH QC TS KC 6H 5C 8C 5S 2S JD 9C 7C 8D 2C TH 2H 5H TC QS JC 3C','[0, 8, 16, 2]');
INSERT INTO "deals" VALUES(3,1,'AS KH 7H 7S 3D 5H 3H AH 9H 5C 7D 5D QS 2C JS AD KS 3S 8C QH JD 9C TS QC 8D 7C 4H 2H AC TC KC JC TD 9D 6H 3C JH 6S 4D TH 8S QD 9S 8H 6D 2D 6C 4C KD 5S 4S 2S','[0, 12, 14, 0]');
INSERT INTO "deals" VALUES(4,0,'TD KS 4C 8S 5C 5D 2D 6C KH 6H TC 5S JD 7C KC TH 8H AD 2S 7H 9D 7D QH TS JS QS AC 3C 6D 8C 8D 9H 2C 5H 3D 6S QD 2H 9S 3S 4D KD JC JH 7S AH QC 3H AS 4S 9C 4H','[1, 0]');
INSERT INTO "deals" VALUES(5,0,'5C 6D 2H 3H TC 9C TS 2D 3C KH 7C JS KS JH QC AS AH QH JD 9H 5S 7H 6C TH 4C KD AC 5H QS 5D 2S JC 8C 4H AD 3S TD KC 7D 6H 7S 6S 8H 3D 4D 9D QD 9S 8S 8D 2C 4S','[1, 0, 0]');
INSERT INTO "deals" VALUES(6,0,'9S 4H QH 5H AH KD 8S TC 8D 7D 8H 5C 7H 7C 3D 7S 2D AD 9D 9C TS QC KS 6C 6S 4D KC 2H 2S 3S JC 8C 4C KH AS JD 6H 9H JH 3H TD 3C AC 5D JS QS 5S 2C QD 4S TH 6D','[0, 8, 16, 2]');
INSERT INTO "deals" VALUES(6,1,'3C 6D 2D QC 3D 6C KS JH 5H AS KH 3S 9D 2C 7D TS 8H AH 4C 2H 5S 9H 2S KD TD AD 9C 3H 4D 7C 7S QD 8C JD QS 7H 8D QH 9S 5C KC TH 4S 6H 8S 5D 4H 6S JC TC JS AC',NULL);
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
INSERT INTO "finishers" VALUES(1,1,1.80389160419101309777e+09,1);
INSERT INTO "finishers" VALUES(1,2,1.80389160419101309777e+09,1);
INSERT INTO "finishers" VALUES(2,1,1.80389160779649782182e+09,1);
INSERT INTO "finishers" VALUES(2,3,1.80389160779649782182e+09,1);
INSERT INTO "finishers" VALUES(3,1,1.80389160786059546473e+09,1);
INSERT INTO "finishers" VALUES(3,2,1.80389160786059546473e+09,1);
INSERT INTO "finishers" VALUES(3,3,1.80389160786059546473e+09,1);
INSERT INTO "finishers" VALUES(4,1,1.80389160789162921903e+09,1);
INSERT INTO "finishers" VALUES(4,2,1.80389160789162921903e+09,1);
INSERT INTO "finishers" VALUES(5,1,1.80389161314262938496e+09,1);
INSERT INTO "finishers" VALUES(5,2,1.80389161314262938496e+09,1);
INSERT INTO "finishers" VALUES(5,3,1.80389161314262938496e+09,1);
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
INSERT INTO "in_sight" VALUES(5,1,1.80389161312699604026e+09);
INSERT INTO "in_sight" VALUES(5,2,1.80389161313030290606e+09);
INSERT INTO "in_sight" VALUES(5,3,1.80389161313363599777e+09);
INSERT INTO "in_sight" VALUES(6,1,1.80389161320327639581e+09);
INSERT INTO "in_sight" VALUES(6,2,1.80389161320849275588e+09);
CREATE TABLE judgements (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- of the move
    judgement TEXT NOT NULL,  -- JSON; null if the search failed on it
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
INSERT INTO "judgements" VALUES(1,0,2,'[[0,"pass",[[10,0],[10,2],[13,3]],null],0.21700000000000053,0.07763328216686467,"good",["net-points",[0,"pass",[[10,0],[10,2],[13,3]],null],6.611,[0,"pass",[[10,2],[12,1],[13,3]],null],6.828],0]');
INSERT INTO "judgements" VALUES(1,0,3,'[[1,"pass",[[11,0],[13,2],[14,0]],null],0.33950000000000014,0.0634169432210352,"good",["net-points",[1,"pass",[[11,0],[13,2],[14,0]],null],3.327,[1,"pass",[[12,2],[13,2],[14,0]],null],3.6665],0]');
INSERT INTO "judgements" VALUES(1,0,5,'[[0,"play",[[12,0]],null],0,0,"good",["even",[0,"play",[[12,0]],null],0,[0,"play",[[10,0]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,10,'[[0,"play",[[10,0]],null],0.7193199999999997,0.11016408734785363,"good",["net-points",[0,"play",[[10,0]],null],6.28068,[0,"play",[[3,0]],null],7.0],0]');
INSERT INTO "judgements" VALUES(1,0,11,'[[1,"play",[[12,1]],null],0.1223599999999998,0.0690195140051627,"good",["even",[1,"play",[[13,3]],null],0,[1,"play",[[12,1]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,14,'[[0,"play",[[11,1]],null],0.2701999999999991,0.061176164635844694,"good",["net-points",[0,"play",[[11,1]],null],7.7766,[0,"play",[[5,1]],null],8.0468],0]');
INSERT INTO "judgements" VALUES(1,0,15,'[[1,"play",[[12,1]],null],0.16156000000000015,0.08010965587607036,"good",["net-points",[1,"play",[[12,1]],null],2.19644,[1,"play",[[3,1]],null],2.358],0]');
INSERT INTO "judgements" VALUES(1,0,18,'[[0,"play",[[10,0]],null],1.0774400000000002,0.13263577934719079,"inaccuracy",["queen",[0,"play",[[10,0]],null],0.18079999999999996,[0,"play",[[7,0]],null],0.2744],0]');
INSERT INTO "judgements" VALUES(1,0,19,'[[1,"play",[[12,1]],null],0.15399999999999991,0.1164241265992577,"good",["even",[1,"play",[[10,2]],null],0,[1,"play",[[12,1]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,22,'[[0,"play",[[14,2]],null],0.0033599999999989194,0.13986907901534126,"good",["even",[0,"play",[[3,2]],null],0,[0,"play",[[14,2]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,23,'[[1,"play",[[6,2]],null],0,0,"good",["even",[1,"play",[[6,2]],null],0,[1,"play",[[8,2]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,27,'[[1,"play",[[12,1]],null],0,0,"good",["even",[1,"play",[[12,1]],null],0,[1,"play",[[10,3]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,28,'[[0,"play",[[7,3]],null],0.07280000000000086,0.045768161500991604,"good",["even",[0,"play",[[2,3]],null],0,[0,"play",[[7,3]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,29,'[[1,"play",[[3,3]],null],0,0,"good",["even",[1,"play",[[3,3]],null],0,[1,"play",[[10,3]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,33,'[[0,"play",[[11,2]],null],0,0,"good",["points",[0,"play",[[11,2]],null],18.30664,[0,"play",[[14,2]],null],18.4528],0.1461599999999983]');
INSERT INTO "judgements" VALUES(1,0,34,'[[1,"play",[[8,2]],null],0,0,"good",["even",[1,"play",[[8,2]],null],0,[1,"play",[[2,2]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,36,'[[0,"play",[[7,3]],null],0.3976000000000006,0.026547960629411862,"good",["points",[0,"play",[[7,3]],null],19.0016,[0,"play",[[4,1]],null],19.3992],0]');
INSERT INTO "judgements" VALUES(1,0,42,'[[1,"play",[[5,3]],null],0,0,"good",["points",[1,"play",[[5,3]],null],0.39108,[1,"play",[[10,3]],null],0.7716],0.38051999999999997]');
INSERT INTO "judgements" VALUES(1,0,44,'[[0,"play",[[11,1]],null],0.7884799999999998,0.12151694826826132,"good",["points",[0,"play",[[11,1]],null],18.67392,[0,"play",[[8,1]],null],19.4624],0]');
INSERT INTO "judgements" VALUES(1,0,45,'[[1,"play",[[10,3]],null],0,0,"good",["even",[1,"play",[[10,3]],null],0,[1,"play",[[8,3]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,50,'[[0,"play",[[14,2]],null],0,0,"good",["even",[0,"play",[[14,2]],null],0,[0,"play",[[11,1]],null],0],0]');
INSERT INTO "judgements" VALUES(1,0,51,'[[1,"play",[[8,3]],null],0,0,"good",["even",[1,"play",[[8,3]],null],0,[1,"play",[[2,2]],null],0],0]');
INSERT INTO "judgements" VALUES(1,1,2,'[[0,"pass",[[5,1],[7,0],[10,2]],null],3.136,0.1644940796806985,"mistake",["moon",[0,"pass",[[5,1],[7,0],[10,2]],null],0.21299840260042094,[0,"pass",[[10,2],[12,2],[12,3]],null],0.012216970549874447],0]');
INSERT INTO "judgements" VALUES(1,1,5,'[[0,"play",[[11,0]],null],0,0,"good",["even",[0,"play",[[11,0]],null],0,[0,"play",[[7,0]],null],0],0]');
INSERT INTO "judgements" VALUES(1,1,11,'[[0,"play",[[14,1]],null],0.9954000000000001,0.11628371957625713,"good",["game",[0,"play",[[5,1]],null],0.0228,[0,"play",[[14,1]],null],0.006],0]');
INSERT INTO "judgements" VALUES(1,1,16,'[[0,"play",[[13,3]],null],1.0810799999999992,0.2785326057792139,"good",["moon",[0,"play",[[13,3]],null],0.2817590837742575,[0,"play",[[9,1]],null],0.08002458588892099],0]');
INSERT INTO "judgements" VALUES(1,1,22,'[[0,"play",[[11,2]],null],1.1762800000000002,0.1280875800923258,"good",["game",[0,"play",[[13,3]],null],0.005599999999999999,[0,"play",[[11,2]],null],0.0009999999999999996],0]');
INSERT INTO "judgements" VALUES(1,1,28,'[[0,"play",[[11,3]],null],0.9382799999999998,0.11430639035213941,"good",["points",[0,"play",[[11,3]],null],6.76692,[0,"play",[[2,3]],null],7.7052],0]');
INSERT INTO "judgements" VALUES(1,1,34,'[[0,"play",[[11,3]],null],0.7014000000000005,0.3628515626535217,"good",["even",[0,"play",[[14,1]],null],0,[0,"play",[[11,3]],null],0],0]');
INSERT INTO "judgements" VALUES(1,1,37,'[[0,"play",[[11,1]],null],0,0,"good",["queen",[0,"play",[[11,1]],null],0.0009999999999999996,[0,"play",[[11,3]],null],0.1096],1.3132000000000001]');
INSERT INTO "judgements" VALUES(1,1,42,'[[0,"play",[[11,3]],null],0,0,"good",["even",[0,"play",[[11,3]],null],0,[0,"play",[[11,3]],null],0],0]');
INSERT INTO "judgements" VALUES(1,1,45,'[[0,"play",[[9,3]],null],0,0,"good",["even",[0,"play",[[9,3]],null],0,[0,"play",[[9,3]],null],0],0]');
INSERT INTO "judgements" VALUES(1,1,50,'[[0,"play",[[8,3]],null],0,0,"good",["even",[0,"play",[[8,3]],null],0,[0,"play",[[8,3]],null],0],0]');
INSERT INTO "judgements" VALUES(2,0,2,'[[1,"pass",[[13,3],[14,0],[14,2]],null],0,0,"good",["even",[1,"pass",[[13,3],[14,0],[14,2]],null],0,[1,"pass",[[5,0],[14,0],[14,2]],null],0],0]');
INSERT INTO "judgements" VALUES(2,0,6,'[[1,"play",[[5,0]],null],0,0,"good",["even",[1,"play",[[5,0]],null],0,[1,"play",[[5,0]],null],0],0]');
INSERT INTO "judgements" VALUES(2,0,13,'[[1,"play",[[5,1]],null],0,0,"good",["even",[1,"play",[[5,1]],null],0,[1,"play",[[13,1]],null],0],0]');
INSERT INTO "judgements" VALUES(2,0,20,'[[1,"play",[[7,3]],null],0.0025200000000000777,0.04236395736684304,"good",["even",[1,"play",[[2,3]],null],0,[1,"play",[[7,3]],null],0],0]');
INSERT INTO "judgements" VALUES(2,0,27,'[[1,"play",[[13,2]],null],0.26460000000000017,0.056080445075551995,"good",["net-points",[1,"play",[[13,2]],null],1.6662,[1,"play",[[12,3]],null],1.9308],0]');
INSERT INTO "judgements" VALUES(2,0,29,'[[1,"play",[[13,2]],null],0,0,"good",["points",[1,"play",[[13,2]],null],1.3224,[1,"play",[[9,3]],null],2.5964],1.274]');
INSERT INTO "judgements" VALUES(2,0,34,'[[1,"play",[[4,2]],null],0,0,"good",["points",[1,"play",[[4,2]],null],1.82912,[1,"play",[[12,2]],null],3.4576],1.6284799999999997]');
INSERT INTO "judgements" VALUES(2,0,40,'[[1,"play",[[3,3]],null],0,0,"good",["even",[1,"play",[[3,3]],null],0,[1,"play",[[3,3]],null],0],0]');
INSERT INTO "judgements" VALUES(2,0,46,'[[1,"play",[[9,3]],null],0,0,"good",["even",[1,"play",[[9,3]],null],0,[1,"play",[[9,3]],null],0],0]');
INSERT INTO "judgements" VALUES(2,0,51,'[[1,"play",[[7,3]],null],0,0,"good",["even",[1,"play",[[7,3]],null],0,[1,"play",[[7,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,0,'[[0,"up",[[2,1],[8,3],[13,2]],null],0,0,"good",["lose",[0,"up",[[2,1],[8,3],[13,2]],null],0.5921692393226832,[0,"up",[[2,1],[6,0],[13,2]],null],0.6151064676834378],0.022937228360754625]');
INSERT INTO "judgements" VALUES(4,0,2,'[[0,"play",[[5,0]],null],0.006240089228621182,0.005861201246926539,"good",["even",[0,"play",[[5,0],[5,1]],null],0,[0,"play",[[5,0]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,4,'[[0,"play",[[6,0]],null],0,0,"good",["even",[0,"play",[[6,0]],null],0,[0,"play",[[2,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,6,'[[0,"play",[[7,1],[7,2]],null],0,0,"good",["even",[0,"play",[[7,1],[7,2]],null],0,[0,"play",[[7,1]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,8,'[[0,"play",[[11,3]],null],0,0,"good",["even",[0,"play",[[11,3]],null],0,[0,"play",[[10,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,10,'[[0,"play",[[10,3]],null],0.00904827539507469,0.005975529680171722,"good",["even",[0,"play",[[14,0]],null],0,[0,"play",[[10,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,12,'[[0,"play",[[6,1]],null],0,0,"good",["lose",[0,"play",[[6,1]],null],0.6985124177222668,[0,"play",[[10,3]],null],0.7100569219415764],0.011544504219309637]');
INSERT INTO "judgements" VALUES(4,0,14,'[[0,"play",[[10,3]],null],0.0029640083314277366,0.005729507153473099,"good",["even",[0,"play",[[8,1]],null],0,[0,"play",[[10,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,16,'[[0,"play",[[9,2]],null],0,0,"good",["even",[0,"play",[[9,2]],null],0,[0,"play",[[2,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,18,'[[0,"play",[[2,0]],null],0,0,"good",["even",[0,"play",[[2,0]],null],0,[0,"play",[[2,0],[2,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,20,'[[0,"play",[[5,2]],null],0,0,"good",["even",[0,"play",[[5,2]],null],0,[0,"play",[[2,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,22,'[[0,"play",[[2,3]],null],0,0,"good",["even",[0,"play",[[2,3]],null],0,[0,"play",[[10,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,25,'[[0,"play",[[3,1]],null],0,0,"good",["even",[0,"play",[[3,1]],null],0,[0,"play",[[6,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,27,'[[0,"play",[[2,2]],null],0.005304040271178478,0.004907746187650839,"good",["even",[0,"play",[[12,1]],null],0,[0,"play",[[2,2]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,31,'[[0,"play",[[6,3]],null],0,0,"good",["even",[0,"play",[[6,3]],null],0,[0,"play",[[9,3]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,33,'[[0,"play",[[11,2]],null],0,0,"good",["even",[0,"play",[[11,2]],null],0,[0,"play",[[13,1]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,35,'[[0,"play",[[13,1]],null],0,0,"good",["stuck",[0,"play",[[13,1]],null],0.001,[0,"play",[[14,2]],null],0.57025],0.04277369495230077]');
INSERT INTO "judgements" VALUES(4,0,39,'[[0,"draw",[],null],0,0,"good",["even",[0,"draw",[],null],0,[0,"take",[],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,41,'[[0,"play",[[11,0],[11,1],[11,2],[11,3]],null],0.014351856811589347,0.00463786285007073,"good",["lose",[0,"play",[[11,0],[11,1],[11,2],[11,3]],null],0.7879115688623037,[0,"play",[[4,2],[4,3]],null],0.8022634256738931],0]');
INSERT INTO "judgements" VALUES(4,0,43,'[[0,"play",[[11,0],[11,1],[11,2],[11,3]],null],0.01981247987787782,0.00408886989872898,"good",["lose",[0,"play",[[11,0],[11,1],[11,2],[11,3]],null],0.7693114913160614,[0,"play",[[7,3]],null],0.7891239711939392],0]');
INSERT INTO "judgements" VALUES(4,0,45,'[[0,"play",[[12,1],[12,2],[12,3]],null],0,0,"good",["lose",[0,"play",[[12,1],[12,2],[12,3]],null],0.7654585732568612,[0,"play",[[2,2]],null],0.7785628049262391],0.013104231669377908]');
INSERT INTO "judgements" VALUES(4,0,46,'[[0,"play",[[11,0],[11,1],[11,2],[11,3]],null],0.011700256266761855,0.0040488634955714465,"good",["lose",[0,"play",[[11,0],[11,1],[11,2],[11,3]],null],0.754496709426178,[0,"play",[[3,1],[3,2],[3,3]],null],0.7661969656929398],0]');
INSERT INTO "judgements" VALUES(4,0,48,'[[0,"play",[[13,1]],null],0,0,"good",["even",[0,"play",[[13,1]],null],0,[0,"play",[[2,2]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,50,'[[0,"play",[[14,0],[14,2],[14,3]],null],0,0,"good",["even",[0,"play",[[14,0],[14,2],[14,3]],null],0,[0,"play",[[14,0]],null],0],0]');
INSERT INTO "judgements" VALUES(4,0,51,'[[0,"play",[[11,0],[11,1],[11,2],[11,3]],null],0.02262069159187796,0.0037691984016596457,"good",["lose",[0,"play",[[11,0],[11,1],[11,2],[11,3]],null],0.7682140891815461,[0,"play",[[6,3]],null],0.7908347807734241],0]');
INSERT INTO "judgements" VALUES(4,0,54,'[[0,"play",[[9,3]],null],0,0,"good",["lose",[0,"play",[[9,3]],null],0.6871121563122081,[0,"play",[[11,0]],null],0.7042738917198665],0.01716173540765842]');
INSERT INTO "judgements" VALUES(6,0,2,'[[0,"pass",[[7,1],[8,1],[10,0]],null],1.018675,0.12644449250993003,"inaccuracy",["net-points",[0,"pass",[[7,1],[8,1],[10,0]],null],6.777825,[0,"pass",[[12,2],[13,1],[14,2]],null],7.7965],0]');
INSERT INTO "judgements" VALUES(6,0,5,'[[0,"play",[[10,0]],null],0.17808000000000046,0.10995489896061957,"good",["even",[0,"play",[[14,0]],null],0,[0,"play",[[10,0]],null],0],0]');
INSERT INTO "judgements" VALUES(6,0,8,'[[0,"play",[[8,1]],null],0.38443999999999967,0.11011479246419477,"good",["net-points",[0,"play",[[8,1]],null],6.959960000000001,[0,"play",[[5,0]],null],7.3444],0]');
INSERT INTO "judgements" VALUES(6,0,15,'[[0,"play",[[8,1]],null],0,0,"good",["even",[0,"play",[[8,1]],null],0,[0,"play",[[8,1]],null],0],0]');
INSERT INTO "judgements" VALUES(6,0,20,'[[0,"play",[[7,1]],null],0,0,"good",["queen",[0,"play",[[7,1]],null],0.3508,[0,"play",[[9,3]],null],0.5668000000000001],2.1098]');
INSERT INTO "judgements" VALUES(6,0,26,'[[0,"play",[[8,3]],null],0,0,"good",["queen",[0,"play",[[8,3]],null],0.4996,[0,"play",[[12,3]],null],0.9548000000000001],3.33704]');
INSERT INTO "judgements" VALUES(6,0,28,'[[0,"play",[[9,3]],null],0,0,"good",["queen",[0,"play",[[9,3]],null],0.46,[0,"play",[[12,3]],null],0.7984],2.5295199999999998]');
INSERT INTO "judgements" VALUES(6,0,38,'[[0,"play",[[10,2]],null],0,0,"good",["even",[0,"play",[[10,2]],null],0,[0,"play",[[8,2]],null],0],0]');
INSERT INTO "judgements" VALUES(6,0,42,'[[0,"play",[[4,2]],null],0,0,"good",["points",[0,"play",[[4,2]],null],0.2635200000000001,[0,"play",[[8,2]],null],0.8672],0.6036799999999999]');
INSERT INTO "judgements" VALUES(6,0,47,'[[0,"play",[[8,2]],null],0,0,"good",["even",[0,"play",[[8,2]],null],0,[0,"play",[[5,2]],null],0],0]');
INSERT INTO "judgements" VALUES(6,0,49,'[[0,"play",[[7,2]],null],0,0,"good",["even",[0,"play",[[7,2]],null],0,[0,"play",[[5,2]],null],0],0]');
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
INSERT INTO "messengers" VALUES('telegram','cardclub_bot',NULL,1.80389161384786987302e+09,'the club was stopped','7000000001');
INSERT INTO "messengers" VALUES('vk','cardclub','1',1803891613.8479,'the club was stopped','230000001');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,  -- as in a game record
    source TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,0,'2 pass QS AD AS','club',1.80389160418404841425e+09);
INSERT INTO "moves" VALUES(1,0,1,'3 pass JH QC AH','club',1.80389160418404841425e+09);
INSERT INTO "moves" VALUES(1,0,2,'0 pass TH QD KS','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,3,'1 pass QH KH AC','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,4,'3 play 2C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,5,'0 play QC','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,6,'1 play JC','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,7,'2 play AC','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,8,'2 play 5C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,9,'3 play 4C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,10,'0 play 3C','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,11,'1 play KS','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,12,'2 play 7D','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,13,'3 play 6D','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,14,'0 play 5D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,15,'1 play 3D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,16,'2 play 8C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,17,'3 play 6C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,18,'0 play 7C','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,19,'1 play TH','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,20,'2 play 7H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,21,'3 play 5H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,22,'0 play 3H','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,23,'1 play 6H','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,24,'2 play 9C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,25,'3 play QS','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,26,'0 play TC','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,27,'1 play QD','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,28,'0 play 2S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,29,'1 play 3S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,30,'2 play KH','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,31,'3 play AS','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,32,'3 play 4H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,33,'0 play JH','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,34,'1 play 8H','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,35,'2 play 9H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,36,'0 play 4D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,37,'1 play 2D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,38,'2 play 9D','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,39,'3 play AD','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,40,'3 play 4S','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,41,'0 play 7S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,42,'1 play 5S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,43,'2 play QH','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,44,'0 play 8D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,45,'1 play TS','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,46,'2 play TD','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,47,'3 play JS','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,48,'2 play KC','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,49,'3 play 9S','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,50,'0 play AH','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,51,'1 play 8S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,52,'2 play KD','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,53,'3 play 6S','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,54,'0 play JD','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,0,55,'1 play 2H','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,0,'2 pass AC AH AS','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,1,'3 pass QC KC KH','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,2,'0 pass TH QH QS','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,3,'1 pass JH KS AD','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,4,'3 play 2C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,5,'0 play JC','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,6,'1 play AC','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,7,'2 play KC','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,8,'1 play 3D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,9,'2 play 2D','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,10,'3 play 6D','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,11,'0 play 5D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,12,'3 play 4C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,13,'0 play 7C','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,14,'1 play AS','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,15,'2 play 6C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,16,'0 play 9D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,17,'1 play 7D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,18,'2 play KD','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,19,'3 play 8D','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,20,'2 play 3C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,21,'3 play 5C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,22,'0 play KS','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,23,'1 play AH','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,24,'3 play 3H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,25,'0 play JH','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,26,'1 play 5H','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,27,'2 play 9H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,28,'0 play 2S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,29,'1 play 4S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,30,'2 play TS','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,31,'3 play 3S','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,32,'2 play 4H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,33,'3 play 6H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,34,'0 play AD','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,35,'1 play 2H','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,36,'3 play 8C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,37,'0 play JD','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,38,'1 play QD','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,39,'2 play QC','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,40,'2 play 7H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,41,'3 play TH','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,42,'0 play JS','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,43,'1 play TD','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,44,'3 play 9C','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,45,'0 play 9S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,46,'1 play 4D','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,47,'2 play TC','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,48,'2 play 8H','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,49,'3 play QH','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,50,'0 play 8S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,51,'1 play 6S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,52,'3 play QS','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,53,'0 play 7S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,54,'1 play 5S','pressed',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(1,1,55,'2 play KH','club',1.80389160419101309777e+09);
INSERT INTO "moves" VALUES(2,0,0,'3 pass TH JH QC','club',1.80389160699336624149e+09);
INSERT INTO "moves" VALUES(2,0,1,'0 pass QH QS KH','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,2,'1 pass KS AC AH','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,3,'2 pass TC TD AS','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,4,'3 play 2C','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,5,'0 play KC','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,6,'1 play 5C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,7,'2 play AC','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,8,'2 play 3C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,9,'3 play 6C','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,10,'0 play 8C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,11,'1 play 4C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,12,'0 play 2D','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,13,'1 play 5D','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,14,'2 play 7D','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,15,'3 play TD','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,16,'3 play 4D','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,17,'0 play 9D','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,18,'1 play KD','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,19,'2 play 6D','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,20,'1 play 2S','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,21,'2 play 8S','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,22,'3 play 4S','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,23,'0 play 6S','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,24,'2 play 3D','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,25,'3 play 8D','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,26,'0 play QD','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,27,'1 play QS','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,28,'0 play 9C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,29,'1 play KH','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,30,'2 play 7C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,31,'3 play TC','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,32,'3 play 3H','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,33,'0 play 6H','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,34,'1 play 4H','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,35,'2 play 5H','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,36,'0 play 7H','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,37,'1 play QH','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,38,'2 play 2H','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,39,'3 play 9H','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,40,'1 play 3S','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,41,'2 play TS','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,42,'3 play JS','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,43,'0 play JH','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,44,'3 play 8H','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,45,'0 play TH','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,46,'1 play 9S','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,47,'2 play AH','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,48,'2 play KS','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,49,'3 play AS','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,50,'0 play QC','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,51,'1 play 7S','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,52,'3 play AD','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,53,'0 play JC','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,54,'1 play 5S','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,0,55,'2 play JD','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,0,'3 pass JH QH AC','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,1,'0 pass 8H TH JC','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,2,'1 pass QS KC KS','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,3,'2 pass KH AH AS','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,4,'0 play 2C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,5,'1 play 5C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,6,'2 play AC','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,7,'3 play JC','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,8,'2 play 3C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,9,'3 play 6C','club',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,10,'0 play 4C','pressed',1803891606.99879);
INSERT INTO "moves" VALUES(2,1,11,'1 play AS','club',1.8038916077910430431e+09);
INSERT INTO "moves" VALUES(2,1,12,'3 play 3S','club',1.8038916077910430431e+09);
INSERT INTO "moves" VALUES(2,1,13,'0 play 2S','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,14,'1 play TS','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,15,'2 play 8S','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,16,'1 play 2D','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,17,'2 play 3D','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,18,'3 play 5D','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,19,'0 play 4D','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,20,'3 play 4S','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,21,'0 play 7S','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,22,'1 play AH','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,23,'2 play 6S','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,24,'0 play 6H','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,25,'1 play 3H','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,26,'2 play 5H','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,27,'3 play TH','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,28,'3 play 5S','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,29,'0 play JS','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,30,'1 play KH','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,31,'2 play QH','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,32,'0 play 7C','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,33,'1 play 9H','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,34,'2 play 9C','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,35,'3 play 8C','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,36,'2 play 4H','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,37,'3 play 8H','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,38,'0 play QS','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,39,'1 play 2H','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,40,'3 play 6D','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,41,'0 play KD','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,42,'1 play 9D','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,43,'2 play AD','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,44,'2 play QC','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,45,'3 play TD','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,46,'0 play TC','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,47,'1 play 8D','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,48,'2 play 7H','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,49,'3 play 9S','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,50,'0 play KC','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,51,'1 play QD','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,52,'2 play JH','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,53,'3 play 7D','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,54,'0 play KS','pressed',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(2,1,55,'1 play JD','club',1.80389160779649782182e+09);
INSERT INTO "moves" VALUES(3,0,0,'2 pass KC AH AS','club',1.80389160781950402259e+09);
INSERT INTO "moves" VALUES(3,0,1,'3 pass TH JD QS','club',1.80389160781950402259e+09);
INSERT INTO "moves" VALUES(3,0,2,'0 pass 9H AC AD','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,3,'1 pass QH KH KS','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,4,'3 play 2C','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,5,'0 play 6C','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,6,'1 play AC','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,7,'2 play QC','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,8,'1 play 2D','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,9,'2 play 6D','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,10,'3 play 8D','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,11,'0 play 7D','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,12,'3 play 3C','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,13,'0 play QS','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,14,'1 play 4C','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,15,'2 play 8C','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,16,'2 play 3S','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,17,'3 play 2S','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,18,'0 play 6S','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,19,'1 play 4S','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,20,'0 play 3D','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,21,'1 play 5D','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,22,'2 play QD','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,23,'3 play AH','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,24,'2 play 5C','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,25,'3 play 7C','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,26,'0 play TH','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,27,'1 play JH','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,28,'3 play 2H','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,29,'0 play 3H','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,30,'1 play 7H','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,31,'2 play 6H','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,32,'1 play 7S','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,33,'2 play 5S','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,34,'3 play AS','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,35,'0 play 9S','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,36,'3 play 5H','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,37,'0 play 4H','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,38,'1 play 9H','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,39,'2 play 8H','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,40,'1 play 8S','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,41,'2 play TS','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,42,'3 play KC','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,43,'0 play JD','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,44,'2 play QH','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,45,'3 play JC','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,46,'0 play TD','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,47,'1 play AD','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,48,'2 play KH','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,49,'3 play TC','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,50,'0 play 9D','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,51,'1 play KD','pressed',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,52,'2 play KS','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,53,'3 play 9C','club',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,54,'0 play 4D','forced',1803891607.82409);
INSERT INTO "moves" VALUES(3,0,55,'1 play JS','forced',1803891607.82409);
INSERT INTO "moves" VALUES(3,1,0,'3 pass TH QD KD','club',1.80389160784710359574e+09);
INSERT INTO "moves" VALUES(3,1,1,'0 pass QS AH AS','pressed',1.80389160784710359574e+09);
INSERT INTO "moves" VALUES(3,1,2,'1 pass QH KS AD','pressed',1.80389160784710359574e+09);
INSERT INTO "moves" VALUES(3,1,3,'2 pass JH KC AC','pressed',1.80389160784710359574e+09);
INSERT INTO "moves" VALUES(3,1,4,'1 play 2C','pressed',1.80389160784710359574e+09);
INSERT INTO "moves" VALUES(3,1,5,'2 play JC','pressed',1.80389160784710359574e+09);
INSERT INTO "moves" VALUES(3,1,6,'3 play 6C','club',1.80389160784710359574e+09);
INSERT INTO "moves" VALUES(3,1,7,'0 play 5C','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,8,'2 play 3C','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,9,'3 play 4C','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,10,'0 play KS','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,11,'1 play AC','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,12,'1 play 3S','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,13,'2 play 6S','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,14,'3 play 5S','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,15,'0 play 7S','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,16,'0 play 3D','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,17,'1 play 8D','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,18,'2 play 4D','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,19,'3 play 6D','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,20,'1 play 7C','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,21,'2 play TC','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,22,'3 play QS','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,23,'0 play KH','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,24,'2 play 2H','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,25,'3 play 8H','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,26,'0 play 7H','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,27,'1 play JH','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,28,'1 play TS','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,29,'2 play TH','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,30,'3 play 9S','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,31,'0 play QH','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,32,'1 play JD','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,33,'2 play TD','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,34,'3 play 2D','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,35,'0 play 7D','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,36,'1 play JS','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,37,'2 play KD','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,38,'3 play 8S','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,39,'0 play AD','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,40,'1 play 8C','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,41,'2 play QD','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,42,'3 play AH','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,43,'0 play 9H','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,44,'1 play 9C','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,45,'2 play 6H','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,46,'3 play AS','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,47,'0 play 5H','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,48,'1 play QC','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,49,'2 play 9D','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,50,'3 play 4S','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,51,'0 play 3H','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,52,'1 play KC','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,53,'2 play 4H','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,54,'3 play 2S','club',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(3,1,55,'0 play 5D','pressed',1.80389160786059546473e+09);
INSERT INTO "moves" VALUES(4,0,0,'0 up 2D 8S KH','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,1,'1 up TH KC AD','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,2,'0 play 5C 5D','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,3,'1 play 7C','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,4,'0 play 6C','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,5,'1 play 8H','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,6,'0 play 7D 7H','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,7,'1 play 9D','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,8,'0 play JS','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,9,'1 play JD','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,10,'0 play AC','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,11,'1 draw','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,12,'0 play 6D','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,13,'1 play 6C','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,14,'0 play 8D','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,15,'1 play 7C 7D 7H','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,16,'0 play 9H','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,17,'1 play 9D','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,18,'0 play 2C','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,19,'1 play 3C','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,20,'0 play 5H','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,21,'1 play 5C 5D','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,22,'0 play 2S','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,23,'1 play 8C 8H','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,24,'0 play TS','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,25,'0 play 3D','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,26,'1 play JD JS','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,27,'0 play QD','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,28,'1 play QH QS','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,29,'0 play 2H','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,30,'1 play 3S','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,31,'0 play 6S','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,32,'1 play JC','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,33,'0 play JH','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,34,'1 play 7S','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,35,'0 play KD','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,36,'1 play AC','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,37,'0 play AH','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,38,'1 play AS','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,39,'0 draw','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,40,'1 play 4D','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,41,'0 play 4H 4S','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,42,'1 play 9C','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,43,'0 play 7S','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,44,'1 play QC','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,45,'0 play QD QH QS','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,46,'0 play 3D 3H 3S','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,47,'1 play KC','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,48,'0 play KD','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,49,'1 play AD','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,50,'0 play AC AH AS','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,51,'0 play 6S','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,52,'1 play TH','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,53,'1 flip 0','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,54,'0 play 9S','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,55,'1 flip 1','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(4,0,56,'1 flip 2','pressed',1.80389160789162921903e+09);
INSERT INTO "moves" VALUES(5,0,0,'0 up 2D TC TS','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,1,'1 up KS AH AS','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,2,'2 up TH KD AC','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,3,'0 play 3C 3H','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,4,'1 play JH','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,5,'2 play 7H','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,6,'0 play QS','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,7,'1 play QC QH','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,8,'2 play 2S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,9,'0 play 5H','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,10,'1 play 5D','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,11,'2 play 6C','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,12,'0 play 9C','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,13,'1 play TD','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,14,'1 play 4H','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,15,'2 play 4C','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,16,'0 play 7D','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,17,'1 play 6H','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,18,'2 play 6S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,19,'0 play 8H','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,20,'1 play 7S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,21,'2 play KC','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,22,'0 draw','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,23,'1 play 3D','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,24,'2 play 4D','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,25,'0 play 4C 4H','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,26,'1 play 8C 8D','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,27,'2 play 9S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,28,'0 play 7D 7S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,29,'1 play QD','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,30,'2 play AD','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,31,'0 take','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,32,'1 play 4S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,33,'2 play 2C','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,34,'0 play 3D 3S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,35,'1 play KS','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,36,'2 play KD','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,37,'0 play 7D 7S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,38,'1 play AH AS','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,39,'2 play AC','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,40,'0 play AD','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,41,'0 play 4C 4D 4H','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,42,'1 flip 0','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,43,'2 play TH','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,44,'2 flip 0','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,45,'0 play JC','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,46,'1 flip 1','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,47,'2 flip 1','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,48,'0 play 6H 6S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,49,'1 flip 2','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,50,'2 play 7C','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,51,'0 play QD','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,52,'2 take','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,53,'0 play 8C 8D 8H 8S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,54,'0 play 9D 9S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,55,'2 play 7C','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,56,'0 play KC','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,57,'2 take','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,58,'0 play 2D','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,59,'2 play 6H 6S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,60,'0 play TC','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,61,'0 play TS','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,62,'0 flip 0','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,63,'2 play 7C','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,64,'0 flip 1','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,65,'2 play 9D 9H 9S','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,66,'0 flip 2','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,67,'2 play JC JD JS','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,68,'0 play 7C','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,69,'2 play QD','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,70,'0 play 2H','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,71,'2 play KC','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,72,'0 take','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(5,0,73,'2 flip 2','pressed',1.80389161314262938496e+09);
INSERT INTO "moves" VALUES(6,0,0,'2 pass JH KH AS','club',1.80389161321250605582e+09);
INSERT INTO "moves" VALUES(6,0,1,'3 pass TH QS AC','club',1.80389161321250605582e+09);
INSERT INTO "moves" VALUES(6,0,2,'0 pass QH KD AH','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,3,'1 pass QC KS AD','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,4,'3 play 2C','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,5,'0 play AC','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,6,'1 play 9C','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,7,'2 play KC','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,8,'0 play 5C','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,9,'1 play 6C','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,10,'2 play 4C','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,11,'3 play 3C','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,12,'1 play 2D','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,13,'2 play JD','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,14,'3 play TD','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,15,'0 play 8D','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,16,'2 play 8C','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,17,'3 play AS','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,18,'0 play TC','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,19,'1 play 7C','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,20,'0 play 7D','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,21,'1 play 4D','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,22,'2 play AD','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,23,'3 play QD','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,24,'2 play 2S','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,25,'3 play 4S','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,26,'0 play 8S','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,27,'1 play 7S','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,28,'0 play 9S','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,29,'1 play 6S','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,30,'2 play 3S','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,31,'3 play 5S','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,32,'0 play QS','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,33,'1 play TS','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,34,'2 play KS','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,35,'3 play JS','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,36,'2 play JC','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,37,'3 play KH','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,38,'0 play TH','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,39,'1 play AH','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,40,'2 play 2H','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,41,'3 play 3H','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,42,'0 play 4H','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,43,'1 play QH','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,44,'1 play 3D','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,45,'2 play 9H','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,46,'3 play 5D','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,47,'0 play 8H','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,48,'3 play 6D','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,49,'0 play 7H','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,50,'1 play 9D','pressed',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,51,'2 play QC','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,52,'1 play KD','forced',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,53,'2 play 6H','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,54,'3 play JH','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,0,55,'0 play 5H','forced',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,1,0,'2 pass QD QH QS','club',1.80389161321728849415e+09);
INSERT INTO "moves" VALUES(6,1,1,'3 pass TH KC AC','club',1.80389161321728849415e+09);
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
INSERT INTO "named_at" VALUES(1,3);
INSERT INTO "named_at" VALUES(2,3);
INSERT INTO "named_at" VALUES(3,3);
INSERT INTO "named_at" VALUES(1,4);
INSERT INTO "named_at" VALUES(2,4);
INSERT INTO "named_at" VALUES(1,5);
INSERT INTO "named_at" VALUES(2,5);
INSERT INTO "named_at" VALUES(3,5);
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
INSERT INTO "open_tables" VALUES(1,NULL,NULL,1.80406440419101309772e+09,0,0,1,0,NULL);
INSERT INTO "open_tables" VALUES(2,NULL,NULL,1.80406440779649782178e+09,0,0,1,0,NULL);
INSERT INTO "open_tables" VALUES(3,NULL,NULL,1.80406440786059546468e+09,0,0,1,0,NULL);
INSERT INTO "open_tables" VALUES(4,NULL,NULL,1.80406440789162921898e+09,0,0,1,0,NULL);
INSERT INTO "open_tables" VALUES(5,NULL,NULL,1.80406441314262938491e+09,0,0,1,0,NULL);
INSERT INTO "open_tables" VALUES(6,NULL,NULL,1803930300.0,0,0,0,0,NULL);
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
INSERT INTO "outages" VALUES('telegram',NULL,1.80389160404557061193e+09,1.80389160407010889055e+09);
INSERT INTO "outages" VALUES('vk',NULL,1.80389160404650855063e+09,1.8038916040647020339e+09);
INSERT INTO "outages" VALUES('telegram',NULL,1.80389160408351945878e+09,1.80389160413765168187e+09);
INSERT INTO "outages" VALUES('vk',NULL,1.80389160408358240131e+09,1.80389160413386344912e+09);
INSERT INTO "outages" VALUES(NULL,NULL,1.80389160792698669431e+09,1.80389161188028955464e+09);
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
INSERT INTO "people" VALUES(1,'Anna',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts", "hearts-guide-discard", "hearts-guide-follow", "hearts-guide-lead", "hearts-guide-pass", "vandtia", "vandtia-guide-draw", "vandtia-guide-open", "vandtia-guide-play", "vandtia-guide-swap"]',0,1.80389160416500616071e+09,NULL,'[]',0);
INSERT INTO "people" VALUES(2,'Boris',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts", "hearts-guide-discard", "hearts-guide-follow", "hearts-guide-lead", "hearts-guide-pass", "vandtia", "vandtia-guide-draw", "vandtia-guide-face-up", "vandtia-guide-flip", "vandtia-guide-play", "vandtia-guide-swap"]',0,1.80389160417078614232e+09,NULL,'[]',0);
INSERT INTO "people" VALUES(3,'Clara',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts", "hearts-guide-discard", "hearts-guide-follow", "hearts-guide-lead", "hearts-guide-pass", "vandtia", "vandtia-guide-face-up", "vandtia-guide-flip", "vandtia-guide-play", "vandtia-guide-swap", "vandtia-guide-take"]',0,1.80389160698784089091e+09,NULL,'[]',0);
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
INSERT INTO "seatings" VALUES(1,1,0,1.80389160417377901078e+09,NULL);
INSERT INTO "seatings" VALUES(1,2,1,1.80389160417961382865e+09,NULL);
INSERT INTO "seatings" VALUES(2,1,0,1.80389160697911453247e+09,NULL);
INSERT INTO "seatings" VALUES(2,2,1,1.80389160698425674439e+09,1.8038916077910430431e+09);
INSERT INTO "seatings" VALUES(2,3,2,1.80389160698784089091e+09,NULL);
INSERT INTO "seatings" VALUES(3,1,0,1.80389160781259155277e+09,NULL);
INSERT INTO "seatings" VALUES(3,2,1,1.80389160781591677664e+09,NULL);
INSERT INTO "seatings" VALUES(3,3,2,1.80389160784062671655e+09,NULL);
INSERT INTO "seatings" VALUES(4,1,0,1.80389160788083219525e+09,NULL);
INSERT INTO "seatings" VALUES(4,2,1,1.80389160788402795792e+09,NULL);
INSERT INTO "seatings" VALUES(5,1,0,1.80389161312699604026e+09,NULL);
INSERT INTO "seatings" VALUES(5,2,1,1.80389161313030290606e+09,NULL);
INSERT INTO "seatings" VALUES(5,3,2,1.80389161313363599777e+09,NULL);
INSERT INTO "seatings" VALUES(6,1,0,1.80389161320327639581e+09,NULL);
INSERT INTO "seatings" VALUES(6,2,1,1.80389161320849275588e+09,NULL);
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
INSERT INTO "sessions" VALUES(1,X'5CB4EB5F566E5DDA9C973891F77EFBD7DAD41169255549F140B240A4D558334B',1,NULL,'',1.8038916041504285335e+09,15552000.0,1.81944360415042853361e+09);
INSERT INTO "sessions" VALUES(2,X'18D5AC770B1D39E5F4F4223845C814720BB10B5B1E5522599572091A39F4015A',2,NULL,'',1.80389160416123652463e+09,15552000.0,1.81944360416123652457e+09);
INSERT INTO "sessions" VALUES(3,X'F2E5EAD2DC4509AB7138D6FF4841C0CC903CDE74BB81D07C6B16B776391DD033',3,NULL,'',1.80389160416325664525e+09,15552000.0,1.81944360416325664519e+09);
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
INSERT INTO "tables" VALUES(1,'PBT6T2EP','{"id":1,"code":"PBT6T2EP","name":1,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":2},"level":"novice","pace":"live","author":1,"touched_at":1803891604.191013,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"usual_options":{},"turn_seconds":null,"version":63,"phase":"afterword","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":53,"moved_at":[59,61],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":118,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":3,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":54,"moved_at":[60,62],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":119,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":120,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":117,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2],"handovers":[],"results":[[18,0,7,1],[4,0,0,22]],"moments":[[0,["queen-dropped",3,20,0,0,25,false]]],"deals":2,"moves":56,"decisions":120,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891604.191013,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804064404.191013,1804064404.191013,1803891604.191013,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(2,'PTP558BB','{"id":2,"code":"PTP558BB","name":2,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":2,"jack_of_diamonds":true,"moon":"subtract"},"level":"novice","pace":"live","author":1,"touched_at":1803891607.7964978,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"usual_options":{},"turn_seconds":null,"version":82,"phase":"afterword","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":54,"moved_at":[79,81],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":120,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":2,"changed_hands":[2,2],"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":121,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":3,"club_name":0,"former":null,"changed_hands":null,"since":4,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":52,"moved_at":[78,80],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":118,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":119,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2,3],"handovers":[[1,11,1,[2,0]]],"results":[[17,4,3,-8],[3,0,-7,20]],"moments":[[0,["queen-dropped",1,20,0,0,27,false]],[0,["jack-caught",3,25,2,0,52,false]],[1,["queen-dropped",0,20,3,0,38,false]],[1,["jack-caught",2,25,1,0,52,false]]],"deals":2,"moves":56,"decisions":121,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891607.7964978,"rematch":null,"rematch_by":null,"leavers":[2],"admits_nobody":false,"closing":[1804064407.7964978,1804064407.7964978,1803891607.7964978,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(3,'MXPTM5H9','{"id":3,"code":"MXPTM5H9","name":3,"game_name":"hearts","rules_version":1,"options":{"target":100},"level":"novice","pace":"live","author":1,"touched_at":1803891607.8605955,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"usual_options":{},"turn_seconds":null,"version":80,"phase":"afterword","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":55,"moved_at":[76,79],"untold":null,"ready":false,"wants_end":true,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":121,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":3,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":52,"moved_at":[74,77],"untold":null,"ready":false,"wants_end":true,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":118,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":3,"club_name":0,"former":null,"changed_hands":[1,14],"since":32,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":53,"moved_at":[75,78],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":119,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":120,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2,3],"handovers":[[0,56,2,[null,0]]],"results":[[0,8,16,2],[0,12,14,0]],"moments":[[0,["queen-dropped",0,20,2,0,13,false]],[1,["queen-dropped",3,20,2,0,22,false]]],"deals":2,"moves":56,"decisions":121,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891607.8605955,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804064407.8605955,1804064407.8605955,1803891607.8605955,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(4,'P25XMC44','{"id":4,"code":"P25XMC44","name":4,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":true,"voluntary_take":false},"level":"novice","pace":"live","author":1,"touched_at":1803891607.8916292,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"usual_options":{},"turn_seconds":null,"version":61,"phase":"afterword","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":54,"moved_at":[55,58],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":57,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":2,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":56,"moved_at":[59,60],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":59,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2],"handovers":[],"results":[[1,0]],"moments":[[0,["lucky-flip",1,50,null,0,56,false]],[0,["big-burn",0,51,null,17,24,false]]],"deals":1,"moves":57,"decisions":59,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891607.8916292,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804064407.8916292,1804064407.8916292,1803891607.8916292,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(5,'P6B95X5A','{"id":5,"code":"P6B95X5A","name":5,"game_name":"vandtia","rules_version":1,"options":{"chance_card":true,"transparent_seven":true,"voluntary_take":false},"level":"novice","pace":"live","author":1,"touched_at":1803891613.1426294,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"usual_options":{},"turn_seconds":null,"version":82,"phase":"afterword","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":72,"moved_at":[75,77],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":76,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":2,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":49,"moved_at":[51,54],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":53,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":3,"club_name":0,"former":null,"changed_hands":null,"since":3,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":73,"moved_at":[76,78],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":77,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2,3],"handovers":[],"results":[[1,0,0]],"moments":[[0,["lucky-flip",1,50,null,0,49,false]],[0,["lucky-flip",2,50,null,0,73,false]],[0,["big-burn",1,39,null,13,13,false]]],"deals":1,"moves":74,"decisions":77,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":1803891613.1426294,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":[1804064413.1426294,1804064413.1426294,1803891613.1426294,false],"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
INSERT INTO "tables" VALUES(6,'MMEXKAAP','{"id":6,"code":"MMEXKAAP","name":6,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":2},"level":"novice","pace":"days","author":1,"touched_at":1803891613.2172885,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":false,"usual_options":{},"turn_seconds":null,"version":33,"phase":"playing","seats":[{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":0,"moved_at":[30,31],"untold":[0,49],"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":61,"asked_at":1803891613.2172885,"deadline":1803978013.2172885,"time_left":null,"credited_until":1803891613.2172885,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":2,"club_name":0,"former":null,"changed_hands":null,"since":5,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":0,"moved_at":[29,32],"untold":[0,50],"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":62,"asked_at":1803891613.2172885,"deadline":1803978013.2172885,"time_left":null,"credited_until":1803891613.2172885,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":65,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":1,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"back_on":null,"cover":"none","wants_stand_in":false,"turn":{"number":66,"asked_at":null,"deadline":null,"time_left":null,"credited_until":0.0,"call_at":null,"reminded":0,"nudge":null,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[],"speakers":[],"have_sat":[1,2],"handovers":[],"results":[[0,8,16,2]],"moments":[],"deals":2,"moves":2,"decisions":66,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":null,"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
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
INSERT INTO "thanks" VALUES(1,2,5,1.80389161318861365318e+09);
INSERT INTO "thanks" VALUES(1,3,5,1.80389161318861365318e+09);
INSERT INTO "thanks" VALUES(2,1,5,1.803891613194416523e+09);
INSERT INTO "thanks" VALUES(3,1,5,1.8038916131986083984e+09);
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
INSERT INTO "words" VALUES(1,5,1,NULL,'thanks','');
INSERT INTO "words" VALUES(2,5,2,NULL,'thanks','');
INSERT INTO "words" VALUES(3,5,3,NULL,'thanks','');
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
INSERT INTO "sqlite_sequence" VALUES('circles',0);
INSERT INTO "sqlite_sequence" VALUES('people',3);
INSERT INTO "sqlite_sequence" VALUES('sessions',3);
INSERT INTO "sqlite_sequence" VALUES('tables',6);
INSERT INTO "sqlite_sequence" VALUES('words',3);
COMMIT;
PRAGMA user_version = 7;
PRAGMA journal_mode = WAL;

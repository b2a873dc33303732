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
INSERT INTO "accounts" VALUES(3,'vk','810000001',3,'Clara',NULL);
INSERT INTO "accounts" VALUES(4,'email','david@example.org',4,'david@example.org','Z1AxYXDW9ULa6236nROo_A');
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
INSERT INTO "api_calls" VALUES('telegram','2027-03',36);
INSERT INTO "api_calls" VALUES('vk','2027-03',13);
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
INSERT INTO "chats" VALUES(1,'telegram','-4000000001',NULL,0,0,0,'live',1,0.0,NULL,NULL,0.0,0,1973259374708071774,0,0.0);
INSERT INTO "chats" VALUES(2,'telegram','5100000001',1,1,1,0,'live',4,0.0,NULL,NULL,0.0,1,3100362417611667592,0,1.8038916015972664357e+09);
INSERT INTO "chats" VALUES(3,'telegram','5100000002',2,1,1,0,'live',6,0.0,NULL,NULL,0.0,0,4413541023345065161,0,1.80389160147296643251e+09);
INSERT INTO "chats" VALUES(4,'vk','810000001',3,1,1,0,'live',3,0.0,NULL,NULL,0.0,0,-1910682264543025548,0,1.80389160148800063131e+09);
CREATE TABLE chronicle (
    table_id INTEGER PRIMARY KEY,
    circle_id INTEGER,
    game TEXT NOT NULL,
    at REAL NOT NULL,
    deals INTEGER NOT NULL,
    moments TEXT NOT NULL  -- JSON
, gathering_id INTEGER);
CREATE TABLE chronicle_players (
    table_id INTEGER NOT NULL REFERENCES chronicle ON DELETE CASCADE,
    place INTEGER NOT NULL,
    person_id INTEGER REFERENCES people,
    club_name INTEGER NOT NULL,
    score INTEGER,  -- NULL for someone who left before the end
    PRIMARY KEY (table_id, place)
) WITHOUT ROWID;
CREATE TABLE circle_codes (
    code TEXT PRIMARY KEY,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    admits INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "circle_codes" VALUES('C36X4CEA46XA',1,1);
CREATE TABLE circle_groups (
    group_id INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE
);
INSERT INTO "circle_groups" VALUES(1,1);
CREATE TABLE circle_people (
    person_id INTEGER NOT NULL REFERENCES people,
    circle_id INTEGER NOT NULL REFERENCES circles ON DELETE CASCADE,
    is_member INTEGER NOT NULL,
    PRIMARY KEY (person_id, circle_id)
) WITHOUT ROWID;
INSERT INTO "circle_people" VALUES(1,1,1);
INSERT INTO "circle_people" VALUES(2,1,1);
INSERT INTO "circle_people" VALUES(3,1,1);
INSERT INTO "circle_people" VALUES(4,1,1);
CREATE TABLE circles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    state TEXT NOT NULL,  -- JSON: its name, members, evening and gathering
    wake_at REAL
);
INSERT INTO "circles" VALUES(1,'{"id":1,"code":"C36X4CEA46XA","game":"hearts","name":"Friends","options":null,"members":[{"person":1,"is_muted":false,"called_at":[]},{"person":2,"is_muted":false,"called_at":[1803898801.7312334,1803898801.7435498]},{"person":3,"is_muted":false,"called_at":[1803898801.7312334,1803898801.7435498]},{"person":4,"is_muted":false,"called_at":[1803898801.7312334,1803898801.7435498]}],"removed":[],"evening":{"wall_time":"2027-03-05T19:00:00","zone":"Europe/Moscow","at":1804262400.0,"weekly":true,"answers":{"1":["yes",1803898801.7312334,false],"2":["yes",1803898801.7356513,false]},"is_asked":false,"empty_in_a_row":0,"is_resting":false},"gathering":{"began":1803898801.7435498,"touched_at":1803898801.748839,"is_evenings":false,"here":[2],"came":[2],"expected":[],"page":null,"companies":{},"one_table":false,"sat_out":[],"tally":{}},"proposal":null,"groups_called_at":[1803898801.7312334,1803898801.7435498],"tables_called_to":[],"version":9}',1.80390600174883890156e+09);
CREATE TABLE club (
    seen_at REAL,  -- when it was last known to be running
    set_back REAL NOT NULL,  -- all that the host's clock has ever been set back
    restored INTEGER NOT NULL,  -- this file is a backup, and has not yet been caught up
    takes_guests INTEGER NOT NULL,  -- new people may come by the page
    hash_key BLOB NOT NULL  -- for `marked_accounts`
, restored_at REAL);
INSERT INTO "club" VALUES(1.80389881178031826021e+09,0.0,0,1,X'59CD16092483820FF22A0C29F97909424FB4E6C15DAA8BE42C8891F6994604B2',NULL);
CREATE TABLE club_invites (digest BLOB PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE deals (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    deck TEXT NOT NULL,
    result TEXT,
    PRIMARY KEY (table_id, deal)
) WITHOUT ROWID;
INSERT INTO "deals" VALUES(1,0,'4C JC AC 3C 6C 3S 9S 9C 9H QD 8C 5D 3H KD 2D QH 8S 2C KC 6D 5H 6H 2S TD 4H TH 8H 8D 7C TC AH 5C JS QC 7D KS KH 7S 5S QS AS 9D 3D TS 4S 6S JH 2H 7H JD 4D AD',NULL);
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
INSERT INTO "in_front" VALUES(1,'[]','circle-page','{"circle":1,"what":"screen","about":0,"page":0}',NULL,1);
INSERT INTO "in_front" VALUES(2,'[1]',NULL,NULL,NULL,0);
INSERT INTO "in_front" VALUES(3,'[]','circle-page','{"circle":1,"what":"screen","about":0,"page":0}',NULL,1);
INSERT INTO "in_front" VALUES(4,'[1]','circle-page','{"circle":1,"what":"screen","about":0,"page":0}',NULL,1);
CREATE TABLE "in_sight" (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    since REAL NOT NULL,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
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
INSERT INTO "mail" VALUES(1,4,1,'turn','{"decision":15}',1.80389886170731282228e+09);
INSERT INTO "mail" VALUES(2,4,NULL,'circle','{"circle":1,"occasion":"planned","about":1804262400}',1.8038988617312333584e+09);
INSERT INTO "mail" VALUES(3,4,NULL,'circle','{"circle":1,"occasion":"gathering","about":1803898801}',1.80389886174354982378e+09);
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
INSERT INTO "messengers" VALUES('telegram','cardclub_bot',NULL,1.80389881178070592875e+09,'the club was stopped','7000000001');
INSERT INTO "messengers" VALUES('vk','cardclub','3',1.80389881178074407575e+09,'the club was stopped','230000001');
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,  -- as in a game record
    source TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,0,'3 pass QS AD AS','club',1.803891601632401228e+09);
INSERT INTO "moves" VALUES(1,0,1,'0 pass 9H QD AC','pressed',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,2,'1 pass QH KC KD','pressed',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,3,'2 pass KH KS AH','pressed',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,4,'1 play 2C','forced',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,5,'2 play KC','pressed',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,6,'3 play KS','club',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,7,'0 play JC','pressed',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,8,'2 play 5C','pressed',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,9,'3 play AH','club',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,10,'0 play 4C','pressed',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,11,'1 play AC','pressed',1.80389160166225314147e+09);
INSERT INTO "moves" VALUES(1,0,12,'1 play 2D','pressed',1.80389880170731282237e+09);
INSERT INTO "moves" VALUES(1,0,13,'2 play 7D','pressed',1.80389880170731282237e+09);
INSERT INTO "moves" VALUES(1,0,14,'3 play 4D','club',1.80389880170731282237e+09);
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
INSERT INTO "named_at" VALUES(3,1);
INSERT INTO "named_at" VALUES(4,1);
INSERT INTO "named_at" VALUES(5,1);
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
INSERT INTO "open_tables" VALUES(1,NULL,NULL,1.80396360170731282239e+09,0,0,0,0,NULL);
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
INSERT INTO "outages" VALUES('telegram',NULL,1.80389160136474251744e+09,1.80389160139364099506e+09);
INSERT INTO "outages" VALUES('vk',NULL,1.80389160136531138426e+09,1.80389160138796329499e+09);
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
INSERT INTO "people" VALUES(1,'Anna',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,1,'["hearts-guide-follow", "hearts-guide-lead", "hearts-guide-pass"]',0,1.80389880170731282237e+09,NULL);
INSERT INTO "people" VALUES(2,'Boris',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'[]',0,1.80389880173565125467e+09,NULL);
INSERT INTO "people" VALUES(3,'Clara',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'[]',0,1.80389160148800063131e+09,NULL);
INSERT INTO "people" VALUES(4,'David',0,1,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts-guide-follow", "hearts-guide-pass"]',0,1.80389160156169986717e+09,NULL);
INSERT INTO "people" VALUES(5,'Emma',0,0,'en',NULL,NULL,NULL,NULL,NULL,NULL,0,'["hearts-guide-follow", "hearts-guide-lead", "hearts-guide-pass"]',0,1.80389880170731282237e+09,NULL);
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
INSERT INTO "screens" VALUES(1,NULL,1,0,NULL,9,9,1,1,8,NULL,NULL,0,'',NULL,NULL,'8','7',0,'a5251d7f99eb5137','',0,6842219718708448947,1,1.80389881175601172452e+09);
INSERT INTO "screens" VALUES(3,NULL,4,0,NULL,6,6,1,1,5,NULL,NULL,0,'',NULL,NULL,'7','6',0,'843149873330496d','',0,1205827946102688125,1,1.8038988117575139999e+09);
INSERT INTO "screens" VALUES(4,1,2,0,NULL,12,12,2,2,12,NULL,NULL,0,'',NULL,NULL,'6','4',0,'fab137f3efe390cc','',0,2979780111090350601,NULL,1.80389160166239380829e+09);
INSERT INTO "screens" VALUES(5,1,4,0,NULL,6,6,1,1,6,NULL,NULL,0,'',NULL,NULL,'5',NULL,0,'53208b7de1f07919','',0,-4882693882267750822,NULL,1.80389160163395047189e+09);
INSERT INTO "screens" VALUES(6,NULL,3,0,NULL,3,3,1,1,2,NULL,NULL,0,'',NULL,NULL,'3',NULL,0,'97a1dadfae4e9283','',0,7917988316017985205,1,1.8038988017389054299e+09);
CREATE TABLE seatings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    seat INTEGER NOT NULL,
    since REAL NOT NULL,
    until REAL
);
INSERT INTO "seatings" VALUES(1,4,0,1.80389160157807040213e+09,NULL);
INSERT INTO "seatings" VALUES(1,5,1,1.80389160159208869933e+09,NULL);
INSERT INTO "seatings" VALUES(1,1,2,1.8038916015972664357e+09,NULL);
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
INSERT INTO "sent_messages" VALUES(4,1,'8','[["circle-page", "{\"circle\":1,\"what\":\"screen\",\"about\":0,\"page\":0}", null]]',0,NULL,0);
INSERT INTO "sent_messages" VALUES(5,4,'7','[["circle-page", "{\"circle\":1,\"what\":\"screen\",\"about\":0,\"page\":0}", null]]',0,1.80407161175751399994e+09,0);
CREATE TABLE sent_names (
    person_id INTEGER NOT NULL,
    sent_id INTEGER NOT NULL REFERENCES sent_messages ON DELETE CASCADE,
    PRIMARY KEY (person_id, sent_id)
) WITHOUT ROWID;
INSERT INTO "sent_names" VALUES(2,4);
INSERT INTO "sent_names" VALUES(2,5);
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
INSERT INTO "sessions" VALUES(1,X'C48F09C66947328B204C983C1FDFDFB57AA27E58FB6348A3D909519FA620989A',4,NULL,'',1.80389160150162553789e+09,15552000.0,1.81944360150162553783e+09);
INSERT INTO "sessions" VALUES(2,X'413F451A4E5CD88A142B1C2BA80B5A71846E2717B2FED5F4BF615ABF6C202EBC',5,NULL,'',1.80389160155779337876e+09,15552000.0,1.81944360155779337887e+09);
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
INSERT INTO "tables" VALUES(1,'MCT325K2','{"id":1,"code":"MCT325K2","name":1,"game_name":"hearts","rules_version":1,"options":{"target":100,"deals":2},"level":"novice","pace":"days","author":4,"touched_at":1803898801.7073128,"group":null,"circle":null,"gathering":null,"strangers":false,"fill_at":null,"seats_wanted":null,"invited":[],"declined":[],"tally":{},"inviter":null,"removed":[],"preselected":true,"usual_options":{},"turn_seconds":null,"version":19,"phase":"playing","seats":[{"person":4,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":10,"moved_at":[12,14],"untold":null,"ready":false,"wants_end":false,"turn":{"number":15,"asked_at":1803898801.7073128,"deadline":1803985201.7073128,"credited_until":1803898801.7073128,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":5,"club_name":0,"former":null,"changed_hands":null,"since":4,"can_be_called":false,"has_seen_table":true,"away":false,"missed":0,"seen":12,"moved_at":[15,17],"untold":null,"ready":false,"wants_end":false,"turn":{"number":17,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":1,"club_name":0,"former":null,"changed_hands":null,"since":5,"can_be_called":true,"has_seen_table":true,"away":false,"missed":0,"seen":13,"moved_at":[13,18],"untold":null,"ready":false,"wants_end":false,"turn":{"number":18,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}},{"person":null,"club_name":0,"former":null,"changed_hands":null,"since":0,"can_be_called":false,"has_seen_table":false,"away":false,"missed":0,"seen":0,"moved_at":[0,0],"untold":null,"ready":false,"wants_end":false,"turn":{"number":19,"asked_at":null,"deadline":null,"credited_until":0.0,"call_at":null,"reminded":0,"lands_at":null,"late":false,"chosen":[],"queued":"","wants_hint":false,"hint":"","hint_reason":null}}],"watchers":[[3,6,false,false]],"speakers":[],"have_sat":[4,5,1],"handovers":[],"results":[],"moments":[],"deals":1,"moves":15,"decisions":19,"next_deal_at":null,"tea":null,"tea_in_deal":null,"finished_at":null,"rematch":null,"rematch_by":null,"leavers":[],"admits_nobody":false,"closing":null,"restored":0,"restored_moves":0,"was_stopped":false,"set_back":0.0}');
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
INSERT INTO "updates" VALUES('telegram','879872294',1.80389160140957498547e+09);
INSERT INTO "updates" VALUES('telegram','879872296',1.80389160144028520586e+09);
INSERT INTO "updates" VALUES('telegram','879872297',1.80389160144842219347e+09);
INSERT INTO "updates" VALUES('telegram','879872298',1.80389160146182632449e+09);
INSERT INTO "updates" VALUES('telegram','879872299',1.80389160147296643251e+09);
INSERT INTO "updates" VALUES('telegram','879872300',1.8038916015972664357e+09);
INSERT INTO "updates" VALUES('vk','570e4e8d215a25992b587179993507d0c2125ca5',1.80389160148800063131e+09);
INSERT INTO "updates" VALUES('vk','a426e162f1de88dd162fed4197904671544a4c7d',1.80389160148162055012e+09);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('screens',11);
INSERT INTO "sqlite_sequence" VALUES('circles',1);
INSERT INTO "sqlite_sequence" VALUES('people',5);
INSERT INTO "sqlite_sequence" VALUES('chats',4);
INSERT INTO "sqlite_sequence" VALUES('notices',14);
INSERT INTO "sqlite_sequence" VALUES('accounts',4);
INSERT INTO "sqlite_sequence" VALUES('sessions',2);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
INSERT INTO "sqlite_sequence" VALUES('mail',3);
COMMIT;
PRAGMA user_version = 5;
PRAGMA journal_mode = WAL;

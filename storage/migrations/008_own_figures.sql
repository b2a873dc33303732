-- A person's own figures are running totals, so that reading them takes no longer with more games.
-- Triggers keep the totals in step with the rows behind them, however those come and go.

-- ## Totals

-- No row stands for 0, so nothing is left of someone whose games have all gone.
CREATE TABLE totals (
    person_id INTEGER NOT NULL REFERENCES people,
    game TEXT NOT NULL,  -- empty for the whole club's: the games in their history, and Authority
    measure TEXT NOT NULL,
    kind TEXT NOT NULL,  -- which moment, verdict or slip; otherwise empty
    amount INTEGER NOT NULL,
    PRIMARY KEY (person_id, game, measure, kind)
) WITHOUT ROWID;

-- A row inserted here is added to its total.
CREATE VIEW adding AS SELECT * FROM totals;
CREATE TRIGGER adding_to_a_total INSTEAD OF INSERT ON adding BEGIN
    INSERT INTO totals VALUES (new.person_id, new.game, new.measure, new.kind, new.amount)
        ON CONFLICT DO UPDATE SET amount = amount + new.amount;
    DELETE FROM totals WHERE amount = 0
        AND (person_id, game, measure, kind) = (new.person_id, new.game, new.measure, new.kind);
END;

-- ## Finished games, for those who remember them

-- What each adds to a person's totals.
CREATE TABLE game_amounts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    game TEXT NOT NULL,
    measure TEXT NOT NULL,
    kind TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (person_id, table_id, measure, kind)
) WITHOUT ROWID;
CREATE INDEX game_amounts_table ON game_amounts (table_id, person_id);
CREATE TRIGGER amount_added AFTER INSERT ON game_amounts BEGIN
    INSERT INTO adding VALUES (new.person_id, new.game, new.measure, new.kind, new.amount);
END;
CREATE TRIGGER amount_gone AFTER DELETE ON game_amounts BEGIN
    INSERT INTO adding VALUES (old.person_id, old.game, old.measure, old.kind, -old.amount);
END;
CREATE TRIGGER amount_handed_over AFTER UPDATE OF person_id ON game_amounts BEGIN
    INSERT INTO adding VALUES
        (old.person_id, old.game, old.measure, old.kind, -old.amount),
        (new.person_id, new.game, new.measure, new.kind, new.amount);
END;

-- Their own deals in the order played, for the trend.
CREATE TABLE deal_scores (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    game TEXT NOT NULL,
    at REAL NOT NULL,  -- when the game ended
    deal INTEGER NOT NULL,
    points INTEGER NOT NULL,
    share INTEGER NOT NULL,  -- an even one of what the whole table scored, in sixtieths
    PRIMARY KEY (person_id, game, at, table_id, deal)
) WITHOUT ROWID;
CREATE INDEX deal_scores_table ON deal_scores (table_id, person_id);

-- Tables whose figures the club has yet to work out from their cards.
CREATE TABLE uncounted (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    set_aside INTEGER NOT NULL DEFAULT 0  -- until the next start
);
INSERT INTO uncounted (table_id)
    SELECT id FROM tables
    WHERE EXISTS (SELECT 1 FROM finishers WHERE table_id = tables.id AND remembered)
        OR EXISTS (SELECT 1 FROM judgements WHERE table_id = tables.id);

-- ## Decisions that the master has judged, in a game that is in play or that they remember

CREATE TABLE decisions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- of the move
    person_id INTEGER NOT NULL REFERENCES people,
    game TEXT NOT NULL,
    verdict TEXT NOT NULL,
    slip TEXT,  -- the habit that a poor move broke, if it is plain which
    at REAL NOT NULL,  -- when the move was made
    PRIMARY KEY (table_id, deal, number)
) WITHOUT ROWID;
CREATE INDEX decisions_person ON decisions (person_id, verdict, at);
CREATE TRIGGER decision_added AFTER INSERT ON decisions BEGIN
    INSERT INTO adding VALUES (new.person_id, new.game, 'verdict', new.verdict, 1);
    INSERT INTO adding SELECT new.person_id, new.game, 'slip', new.slip, 1 WHERE new.slip NOT NULL;
END;
CREATE TRIGGER decision_gone AFTER DELETE ON decisions BEGIN
    INSERT INTO adding VALUES (old.person_id, old.game, 'verdict', old.verdict, -1);
    INSERT INTO adding SELECT old.person_id, old.game, 'slip', old.slip, -1 WHERE old.slip NOT NULL;
END;
CREATE TRIGGER decision_changed AFTER UPDATE OF person_id, verdict, slip ON decisions BEGIN
    INSERT INTO adding VALUES
        (old.person_id, old.game, 'verdict', old.verdict, -1),
        (new.person_id, new.game, 'verdict', new.verdict, 1);
    INSERT INTO adding SELECT old.person_id, old.game, 'slip', old.slip, -1 WHERE old.slip NOT NULL;
    INSERT INTO adding SELECT new.person_id, new.game, 'slip', new.slip, 1 WHERE new.slip NOT NULL;
END;

-- ## Histories and partners

-- The games that a person remembers having finished with another.
CREATE TABLE shared_games (
    person_id INTEGER NOT NULL REFERENCES people,
    other INTEGER NOT NULL REFERENCES people,
    games INTEGER NOT NULL,
    last_table INTEGER NOT NULL,
    last_at REAL NOT NULL,
    PRIMARY KEY (other, person_id)
) WITHOUT ROWID;
CREATE INDEX shared_games_person ON shared_games (person_id, games);
INSERT INTO shared_games
    SELECT mine.person_id, theirs.person_id, count(*), table_id, max(mine.at)
    FROM finishers AS mine JOIN finishers AS theirs USING (table_id)
    JOIN people ON people.id = theirs.person_id
    WHERE mine.remembered AND theirs.person_id != mine.person_id AND NOT forgotten
    GROUP BY 1, 2;
INSERT INTO totals
    SELECT person_id, '', 'games', '', count(*) FROM finishers WHERE remembered GROUP BY 1;

-- A row inserted here is a game more (1) or less (-1) that the person remembers with the other.
CREATE VIEW sharing (person_id, other, games, table_id, at) AS SELECT * FROM shared_games;
CREATE TRIGGER sharing_a_game INSTEAD OF INSERT ON sharing WHEN new.games > 0 BEGIN
    INSERT INTO shared_games VALUES (new.person_id, new.other, 1, new.table_id, new.at)
        ON CONFLICT DO UPDATE SET games = games + 1,
            last_table = iif(new.at >= last_at, new.table_id, last_table),
            last_at = max(last_at, new.at);
END;
CREATE TRIGGER sharing_one_less INSTEAD OF INSERT ON sharing WHEN new.games < 0 BEGIN
    DELETE FROM shared_games WHERE (person_id, other, games) = (new.person_id, new.other, 1);
    UPDATE shared_games SET games = games - 1 WHERE (person_id, other) = (new.person_id, new.other);
    UPDATE shared_games SET (last_table, last_at) = (
        SELECT table_id, at FROM finishers AS mine
        WHERE person_id = new.person_id AND remembered AND EXISTS (
            SELECT 1 FROM finishers WHERE table_id = mine.table_id AND person_id = new.other)
        ORDER BY at DESC, table_id DESC LIMIT 1)
    WHERE (person_id, other, last_table) = (new.person_id, new.other, new.table_id);
END;

CREATE TRIGGER finisher_added AFTER INSERT ON finishers BEGIN
    INSERT INTO adding VALUES (new.person_id, '', 'games', '', new.remembered);
    INSERT INTO sharing
        SELECT new.person_id, person_id, new.remembered, table_id, new.at FROM finishers
        WHERE table_id = new.table_id AND person_id != new.person_id;
    INSERT INTO sharing
        SELECT person_id, new.person_id, remembered, table_id, at FROM finishers
        WHERE table_id = new.table_id AND person_id != new.person_id;
END;
CREATE TRIGGER finisher_gone AFTER DELETE ON finishers BEGIN
    INSERT INTO adding VALUES (old.person_id, '', 'games', '', -old.remembered);
    INSERT INTO sharing
        SELECT old.person_id, person_id, -old.remembered, table_id, old.at FROM finishers
        WHERE table_id = old.table_id;
    INSERT INTO sharing
        SELECT person_id, old.person_id, -remembered, table_id, at FROM finishers
        WHERE table_id = old.table_id;
END;
CREATE TRIGGER finisher_forgets AFTER UPDATE OF remembered ON finishers
WHEN old.remembered AND NOT new.remembered BEGIN
    INSERT INTO adding VALUES (old.person_id, '', 'games', '', -1);
    INSERT INTO sharing
        SELECT old.person_id, person_id, -1, table_id, old.at FROM finishers
        WHERE table_id = old.table_id AND person_id != old.person_id;
    DELETE FROM game_amounts WHERE table_id = old.table_id AND person_id = old.person_id;
    DELETE FROM deal_scores WHERE table_id = old.table_id AND person_id = old.person_id;
    DELETE FROM decisions WHERE table_id = old.table_id AND person_id = old.person_id;
END;

-- ## Authority

INSERT INTO totals SELECT receiver, '', 'authority', '', count(*) FROM thanks GROUP BY 1;
CREATE TRIGGER thanks_added AFTER INSERT ON thanks BEGIN
    INSERT INTO adding VALUES (new.receiver, '', 'authority', '', 1);
END;
CREATE TRIGGER thanks_gone AFTER DELETE ON thanks BEGIN
    INSERT INTO adding VALUES (old.receiver, '', 'authority', '', -1);
END;
CREATE TRIGGER thanks_handed_over AFTER UPDATE OF receiver ON thanks BEGIN
    INSERT INTO adding VALUES
        (old.receiver, '', 'authority', '', -1), (new.receiver, '', 'authority', '', 1);
END;

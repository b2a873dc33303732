-- JSON: those of the last year, the latest last.
ALTER TABLE people ADD COLUMN holidays TEXT NOT NULL DEFAULT '[]';

-- An erasure that was cut off has left a copy of a table, which must match it. It begins again.
DROP TRIGGER IF EXISTS spare_insert;
DROP TRIGGER IF EXISTS spare_update;
DROP TRIGGER IF EXISTS spare_delete;
DROP TABLE IF EXISTS spare;

ALTER TABLE watchers RENAME TO in_sight;

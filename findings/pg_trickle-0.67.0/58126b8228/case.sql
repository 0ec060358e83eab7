-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (reindex_drift_threshold int, lsn int);
INSERT INTO items VALUES (5, 1);
-- view v1
SELECT reindex_drift_threshold, lsn FROM items;
-- view v2
SELECT reindex_drift_threshold FROM v1;
-- step
DELETE FROM items;

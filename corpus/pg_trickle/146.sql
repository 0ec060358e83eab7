-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.deep_join_l0_scan_threshold = '1';
SET pg_trickle.merge_strategy = 'merge';
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO notes VALUES (3, 2, 1, 2, 'B', 'a'), (1, -1, 2, 1, 'B', 'B'), (2, 1, 3, 2, 'B', 'a'), (5, 1, 1, 1, 'ab', 'B'), (4, 0, 2, 2, 'a', 'ab');
-- view v1 DIFFERENTIAL
SELECT sid, jsonb_agg(coalesce(body, 'ab') ORDER BY coalesce(body, 'ab')) AS c1 FROM notes GROUP BY sid;
-- view v2 DIFFERENTIAL
SELECT nid, w, tag, nid * 2 AS c1 FROM notes WHERE sid IS DISTINCT FROM u;
-- step
DELETE FROM notes WHERE body = 'a';
-- step
INSERT INTO notes VALUES (3, 2, 1, 2, 'B', 'a'), (2, 1, 3, 2, 'B', 'a');
-- step
-- skip: v1
-- reconnect
UPDATE notes SET tag = 'ab';
-- step
BEGIN;
INSERT INTO notes VALUES (8, 2, 3, 3, 'b', 'b');
DELETE FROM notes WHERE u = 1;
INSERT INTO notes VALUES (3, 2, 2, 1, 'a', 'a');
COMMIT;
-- step
DELETE FROM notes WHERE nid = 2;
UPDATE notes SET sid = 2;
-- step
UPDATE notes SET sid = 1 WHERE nid = 4;
DELETE FROM notes WHERE nid = 3;
INSERT INTO notes VALUES (5, 0, 3, 2, 'a', 'ab');

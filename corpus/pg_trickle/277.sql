-- engine: pg_trickle
-- origin: grown
-- transitions: | from_null |  |  |  |
-- setup
SET pg_trickle.merge_strategy = 'merge';
SET pg_trickle.aggregate_fast_path = 'off';
SET pg_trickle.merge_join_strategy = 'nested_loop';
SET pg_trickle.auto_index = 'off';
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text);
INSERT INTO notes VALUES (1, 0, 3, 0, 'ab'), (2, NULL, 2, -1, 'ab'), (4, 1, 2, 0, 'b');
-- view v1 DIFFERENTIAL
SELECT nid, sid, u, w FROM notes AS r1 UNION ALL SELECT nid, sid, u, w FROM notes AS r2 WHERE w <= 0;
-- step
UPDATE notes SET sid = sid + 1 WHERE nid = 1;
DELETE FROM notes WHERE nid = 1;
UPDATE notes SET w = 1 WHERE nid = 4;
UPDATE notes SET w = 2 WHERE nid = 4;
-- step
UPDATE notes SET sid = 2;
DELETE FROM notes WHERE sid = 2;
INSERT INTO notes VALUES (2, 2, 1, -1, NULL), (3, 2, NULL, 2, NULL);
-- step
UPDATE notes SET w = 1 WHERE nid = 3;
INSERT INTO notes VALUES (3, -1, NULL, 1, NULL), (6, NULL, 0, 2, 'B') ON CONFLICT (nid) DO NOTHING;
UPDATE notes SET u = 3 WHERE u = 1;
-- step
DELETE FROM notes WHERE nid = 6;
UPDATE notes SET sid = sid WHERE sid = 2;
UPDATE notes SET w = 2 WHERE nid BETWEEN 2 AND 3;
-- step
INSERT INTO notes VALUES (5, 1, 2, NULL, 'a');
-- step
DELETE FROM notes WHERE nid = 5;

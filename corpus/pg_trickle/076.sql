-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  | rollback |  |  |  |  |  | rollback |  |  |  |  |  |  | truncate |  |  |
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
-- step
-- skip: v2
UPDATE notes SET sid = sid + -1 WHERE nid = 8;
-- step
BEGIN;
DELETE FROM notes WHERE sid = 0;
ROLLBACK;
DELETE FROM notes WHERE body = 'ab';
-- step
INSERT INTO notes VALUES (2, 3, 2, 0, 'ab', 'B');
-- step
INSERT INTO notes VALUES (6, -1, 2, 0, 'ab', 'B');
INSERT INTO notes VALUES (3, 3, 3, 2, 'ab', 'b'), (5, 3, 2, 1, 'B', 'a'), (7, 3, 1, 0, 'ab', 'b');
UPDATE notes SET tag = 'a' WHERE body = 'b';
-- step
INSERT INTO notes VALUES (4, 1, 0, 2, 'b', 'a');
UPDATE notes SET tag = 'B' WHERE sid = 3;
-- step
DELETE FROM notes WHERE nid = 4;
-- step
INSERT INTO notes VALUES (4, 1, 0, 2, 'b', 'a');
-- step
BEGIN;
MERGE INTO notes USING (VALUES (CAST(7 AS int), CAST(3 AS int), CAST(1 AS int), CAST(1 AS int), CAST('B' AS text), CAST('b' AS text)), (-1, 0, 1, 1, 'B', 'B')) AS new_rows(nid, sid, u, w, tag, body) ON notes.nid = new_rows.nid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u, new_rows.w, new_rows.tag, new_rows.body);
INSERT INTO notes VALUES (7, 3, 2, 0, 'B', 'B');
ROLLBACK;
UPDATE notes SET u = 2 WHERE body = 'b';
-- step
BEGIN;
UPDATE notes SET sid = 0 WHERE nid = 8;
-- drop: v2
COMMIT;
-- step
DELETE FROM notes WHERE w = 1;
-- step
INSERT INTO notes VALUES (1, 2, 2, 1, 'ab', 'B'), (5, 3, 2, 1, 'B', 'a');
-- step
UPDATE notes SET sid = sid + 1 WHERE nid BETWEEN 1 AND 8;
-- step
UPDATE notes SET body = 'ab' WHERE nid = 8;
INSERT INTO notes VALUES (12, 0, 2, 3, 'B', 'b');
DELETE FROM notes WHERE nid = 3;
-- step
DELETE FROM notes WHERE nid = 7;
-- step
TRUNCATE notes;
INSERT INTO notes VALUES (1, 2, 3, 0, 'b', 'ab'), (3, 2, -1, 2, 'B', 'B');
INSERT INTO notes VALUES (6, 3, 2, -1, 'a', 'ab');
-- step
DELETE FROM notes WHERE nid = 1;
COPY notes FROM STDIN (FORMAT csv);
-- copy: 5,0,1,-1,"B","B"
-- copy: 4,2,1,3,"ab","b"
-- copy: 2,2,1,1,"ab","b"
-- step
UPDATE notes SET body = 'b' WHERE u = 2;
-- refresh
-- step
DELETE FROM notes WHERE body = 'b';

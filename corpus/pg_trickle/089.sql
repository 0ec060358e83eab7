-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  | to_null | key_changed |  |  |  |  |  |  |  |  |  |  | to_null | key_changed |  |  |  |  |  |  | from_null
-- setup
CREATE TABLE region (r_regionkey int PRIMARY KEY, r_name text, r_comment text);
INSERT INTO region VALUES (1, 'B', NULL), (5, 'ab', 'a'), (4, 'ab', 'ab'), (2, 'b', 'a');
-- view v1 IMMEDIATE
SELECT r_regionkey, r_name, r_comment, CAST(r_regionkey AS text) AS c1 FROM region AS r1 WHERE NOT (r_regionkey <> ALL (SELECT r_regionkey FROM region AS r2)) OR r_regionkey IS DISTINCT FROM 1;
-- step
INSERT INTO region VALUES (6, 'ab', 'a');
-- step
INSERT INTO region VALUES (9, 'B', 'a');
-- step
DELETE FROM region WHERE r_regionkey = 5;
-- step
COPY region FROM STDIN (FORMAT csv);
-- copy: 3,"a","ab"
-- copy: 8,"ab","B"
-- step
WITH written AS (DELETE FROM region WHERE r_regionkey = 1 RETURNING 1) INSERT INTO region VALUES (7, 'a', 'b');
-- step
UPDATE region SET r_comment = 'a' WHERE r_regionkey = 3;
-- step
INSERT INTO region VALUES (1, 'B', 'a');
-- step
DELETE FROM region WHERE r_regionkey = 9;
-- step
BEGIN;
UPDATE region SET r_name = 'a' WHERE r_name = 'b';
-- step
SAVEPOINT p;
UPDATE region SET r_name = 'a' WHERE r_regionkey = 4;
-- step
DELETE FROM region WHERE r_regionkey = 4;
-- step
-- refresh
ROLLBACK TO p;
INSERT INTO region VALUES (3, 'a', 'B'), (10, 'a', 'a') ON CONFLICT (r_regionkey) DO UPDATE SET r_comment = excluded.r_comment;
-- step
COMMIT;
INSERT INTO region VALUES (9, 'ab', 'B');
-- step
INSERT INTO region VALUES (5, 'a', 'B');
-- step
UPDATE region SET r_comment = 'ab' WHERE r_comment = 'B';
-- step
-- repair: v1
DELETE FROM region WHERE r_name = 'B';
-- step
INSERT INTO region VALUES (1, 'B', 'a');
-- step
-- fails
INSERT INTO region VALUES (0, 'a', 'b'), (13, 'B', 'B'), (NULL, 'a', 'b');
INSERT INTO region VALUES (5, NULL, 'ab'), (12, 'B', 'b') ON CONFLICT (r_regionkey) DO UPDATE SET r_name = excluded.r_name;
-- step
UPDATE region SET r_regionkey = 14 WHERE r_regionkey = 10;
-- step
INSERT INTO region VALUES (15, 'b', 'b');
-- step
-- refresh
DELETE FROM region WHERE r_regionkey BETWEEN 1 AND 14;
-- step
BEGIN;
DELETE FROM region WHERE r_regionkey = 15;
-- step
INSERT INTO region VALUES (1, 'b', 'ab');
-- step
UPDATE region SET r_comment = 'B' WHERE r_regionkey = 1;
-- step
ROLLBACK;
-- step
UPDATE region SET r_name = r_name WHERE r_regionkey = 15;
INSERT INTO region VALUES (4, 'B', 'B'), (5, 'ab', 'ab'), (1, NULL, 'b'), (2, 'a', 'ab');
-- step
COPY region FROM STDIN (FORMAT csv);
-- copy: 7,"B","B"
-- copy: 3,"B","ab"
-- copy: 9,"ab","a"
-- step
INSERT INTO region VALUES (0, 'b', 'ab'), (-1, 'b', 'ab'), (11, 'b', 'B'), (10, 'b', 'ab');
-- step
UPDATE region SET r_name = r_name WHERE r_regionkey = 9;
UPDATE region SET r_comment = 'b' WHERE r_regionkey = 10;
-- step
UPDATE region SET r_name = NULL WHERE r_regionkey = 1;
UPDATE region SET r_name = NULL WHERE r_name = 'b';
-- step
UPDATE region SET r_regionkey = 12 WHERE r_regionkey = 4;
-- step
DELETE FROM region WHERE r_regionkey = 12;
-- step
INSERT INTO region VALUES (4, 'ab', 'ab');
-- step
BEGIN;
UPDATE region SET r_comment = 'B' WHERE r_regionkey = 1;
-- step
DELETE FROM region WHERE r_regionkey = 1;
-- step
SAVEPOINT p;
-- fails
INSERT INTO region VALUES (8, NULL, 'b'), (13, NULL, NULL), (2, 'a', 'ab');
ROLLBACK TO p;
COMMIT;
-- step
COPY region FROM STDIN (FORMAT csv);
-- copy: 8,"a","a"
-- copy: 1,,
-- copy: 6,,"ab"
-- step
MERGE INTO region USING (VALUES (CAST(15 AS int), CAST('B' AS text), CAST('b' AS text)), (16, 'ab', 'b')) AS new_rows(r_regionkey, r_name, r_comment) ON region.r_regionkey = new_rows.r_regionkey WHEN MATCHED THEN UPDATE SET r_name = new_rows.r_name WHEN NOT MATCHED THEN INSERT VALUES (new_rows.r_regionkey, new_rows.r_name, new_rows.r_comment);

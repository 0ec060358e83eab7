-- engine: pg_trickle
-- origin: grown
-- transitions: first_match several_tables to_null | first_match several_tables |  |  |  |  |  | to_null | several_tables | first_match from_null several_tables to_null |  | first_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (id int PRIMARY KEY, x int, s text);
CREATE TABLE notes (nid int, sid int, w int, tag text, notes_code1 text, PRIMARY KEY (tag, notes_code1));
INSERT INTO stock VALUES (1, 2, 'ab'), (4, 3, 'a'), (3, 3, 'a'), (2, 0, 'a'), (7, 2, 'a');
INSERT INTO notes VALUES (3, 0, 2, 'B', 'k2'), (3, 1, 0, 'B', 'k3'), (2, 2, 0, 'ab', 'k1');
-- view v1 IMMEDIATE
SELECT x FROM stock AS r1 UNION SELECT x FROM stock AS r2 WHERE s LIKE 'a%';
-- view v2 DIFFERENTIAL
SELECT nid, w, tag, CAST(sid AS text) AS c1, CAST(nid AS text) AS c2 FROM notes WHERE nid > 2 AND w < nid;
-- step
ALTER TABLE notes DROP CONSTRAINT notes_pkey;
UPDATE notes SET w = w WHERE tag = 'B';
ALTER TABLE notes ADD PRIMARY KEY (tag, notes_code1);
UPDATE stock SET x = 1 WHERE id = 1;
-- refresh
WITH written AS (UPDATE stock SET s = 'a', x = NULL WHERE id = 1 RETURNING 1) UPDATE notes SET sid = 3 WHERE w = 2;
-- step
BEGIN;
INSERT INTO stock VALUES (-1, NULL, 'a');
SAVEPOINT p;
UPDATE notes SET nid = 0 WHERE nid = 2;
INSERT INTO stock VALUES (10, NULL, 'b'), (6, 3, 'b'), (9, 1, 'b'), (5, 3, 'b');
ROLLBACK TO p;
INSERT INTO stock VALUES (10, NULL, 'a'), (5, 2, 'b');
COMMIT;
-- step
-- skip: v1
INSERT INTO stock VALUES (8, 2, 'a');
-- step
-- skip: v1
UPDATE stock SET s = 'B' WHERE s = 'a';
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1
INSERT INTO notes VALUES (3, 3, 2, 'B', 'k2'), (3, 1, 0, 'B', 'k3');
-- step
-- skip: v1
INSERT INTO notes VALUES (1, 2, 1, 'k1', 'k1');
WITH written AS (DELETE FROM notes WHERE tag = 'B' AND notes_code1 = 'k3' RETURNING 1) INSERT INTO notes VALUES (0, 3, 0, 'k1', 'k5');
UPDATE notes SET sid = 1 WHERE tag = 'ab' AND notes_code1 = 'k1';
DELETE FROM notes WHERE tag = 'ab' AND notes_code1 = 'k1';
DELETE FROM notes WHERE tag = 'B' AND notes_code1 = 'k2';
-- step
-- skip: v1
DELETE FROM notes WHERE sid = 3;
-- step
BEGIN;
UPDATE stock SET x = NULL WHERE s = 'B';
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (9, NULL, 'a'), (6, NULL, 'b'), ('oops', 2, NULL);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1
BEGIN;
DELETE FROM notes WHERE w = 1;
INSERT INTO stock VALUES (11, 2, 'B'), (13, NULL, 'a');
COMMIT;
COPY notes FROM STDIN (FORMAT csv);
-- copy: 3,3,1,"k4","k3"
-- copy: 3,,1,"k1","k2"
-- step
-- skip: v2
UPDATE stock SET s = NULL, x = 3 WHERE id = 13;
INSERT INTO notes VALUES (NULL, 2, 2, 'k5', 'k4');
INSERT INTO notes VALUES (3, NULL, NULL, 'k5', 'k5');
-- step
-- skip: v1
WITH written AS (DELETE FROM notes WHERE tag = 'k4' AND notes_code1 = 'k3' RETURNING 1) INSERT INTO notes VALUES (1, 2, NULL, 'k8', 'k6');
-- step
-- skip: v2
UPDATE stock SET x = 0 WHERE id = 13;

-- engine: turso
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  |  |  |  |  | key_changed | key_changed |  |  |  |
-- setup
CREATE TABLE region (r_regionkey int PRIMARY KEY, r_name text, r_comment text);
INSERT INTO region VALUES (3, 'ab', 'a'), (2, 'b', 'B');
-- view v1
SELECT DISTINCT r_name FROM region;
-- step
INSERT INTO region VALUES (6, 'a', 'a');
-- step
UPDATE region SET r_name = 'ab' WHERE r_regionkey = 2;
-- step
INSERT INTO region VALUES (4, 'B', 'ab');
-- step
UPDATE region SET r_name = 'a' WHERE r_name = 'B';
-- step
DELETE FROM region WHERE r_regionkey = 6;
DELETE FROM region WHERE r_regionkey = 2;
BEGIN;
INSERT INTO region VALUES (5, 'b', 'B');
-- step
DELETE FROM region WHERE r_regionkey = 5;
-- step
INSERT INTO region VALUES (5, 'b', 'B');
-- step
COMMIT;
INSERT INTO region VALUES (6, 'B', 'ab');
-- step
DELETE FROM region WHERE r_name = 'ab';
-- step
INSERT INTO region VALUES (3, 'ab', 'a');
-- step
INSERT INTO region VALUES (2, 'b', 'ab');
-- step
DELETE FROM region WHERE r_name = 'a';
-- step
INSERT INTO region VALUES (8, 'ab', 'a');
-- step
INSERT INTO region VALUES (7, 'b', 'ab');
UPDATE region SET r_regionkey = 4 WHERE r_regionkey = 3;
UPDATE region SET r_name = 'ab' WHERE r_regionkey = 5;
INSERT INTO region VALUES (1, 'b', 'ab');
INSERT INTO region VALUES (3, 'b', 'B');
INSERT INTO region VALUES (11, 'a', 'ab');
-- step
DELETE FROM region WHERE r_regionkey = 8;
INSERT INTO region VALUES (12, 'B', 'B');
UPDATE region SET r_regionkey = 8 WHERE r_regionkey = 5;
INSERT INTO region VALUES (5, 'a', 'a');
INSERT INTO region VALUES (13, 'ab', 'B');
UPDATE region SET r_regionkey = 15 WHERE r_regionkey = 7;
INSERT INTO region VALUES (7, 'a', 'b');
DELETE FROM region WHERE r_regionkey BETWEEN 1 AND 6;
UPDATE region SET r_name = 'B' WHERE r_name = 'a';
-- step
BEGIN;
DELETE FROM region WHERE r_name = 'B';
-- step
-- fails
DELETE FROM v1;
ROLLBACK;
-- step
BEGIN;
INSERT INTO region VALUES (-1, 'B', 'b');
INSERT INTO region VALUES (4, 'B', 'B'), (2, 'B', 'ab');
UPDATE region SET r_name = 'a', r_comment = 'b' WHERE r_regionkey = 15;
-- step
ROLLBACK;

-- engine: pg_trickle
-- origin: grown
-- transitions: | several_tables |  |  | several_tables | several_tables |  | several_tables |  | from_null several_tables | several_tables to_null | from_null several_tables
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE region (r_regionkey int PRIMARY KEY, r_name text);
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_comment text);
INSERT INTO region VALUES (1, 'a');
INSERT INTO nation VALUES (1, 'a'), (3, 'b');
-- view v1 DIFFERENTIAL
WITH w1 AS (SELECT r_regionkey, r_name FROM region AS r3) SELECT r_regionkey, r_name, EXISTS(SELECT 1 FROM nation AS r2) AS c1 FROM w1 AS r1 WHERE r_regionkey < 2;
-- step
UPDATE nation SET n_comment = 'a' WHERE n_nationkey = 3;
UPDATE region SET r_name = 'B' WHERE r_regionkey = 1;
UPDATE region SET r_name = 'b' WHERE r_regionkey = 1;
-- step
-- switch: v1 FULL
INSERT INTO nation VALUES (4, 'B');
INSERT INTO nation VALUES (7, 'b');
DELETE FROM region WHERE r_regionkey = 1;
INSERT INTO nation VALUES (2, 'ab');
-- step
INSERT INTO region VALUES (1, 'ab');
-- step
INSERT INTO region VALUES (2, 'a');
-- step
UPDATE region SET r_name = 'ab' WHERE r_regionkey = 2;
UPDATE nation SET n_comment = 'b' WHERE n_comment = 'a';
UPDATE region SET r_name = 'b' WHERE r_name = 'ab';
-- step
INSERT INTO region VALUES (3, 'b');
DELETE FROM nation WHERE n_nationkey = 1;
INSERT INTO region VALUES (4, 'ab'), (6, 'ab'), (7, 'ab'), (5, 'ab');
INSERT INTO nation VALUES (1, 'b');
DELETE FROM region WHERE r_regionkey = 1;
-- step
COPY region FROM STDIN (FORMAT csv);
-- copy: 0,
-- copy: 1,"ab"
-- copy: 10,"b"
-- step
UPDATE nation SET n_comment = n_comment WHERE n_nationkey = 4;
BEGIN;
DELETE FROM nation WHERE n_nationkey = 4;
DELETE FROM nation WHERE n_nationkey = 3;
UPDATE region SET r_name = 'b' WHERE r_regionkey = 7;
ROLLBACK;
-- step
DELETE FROM nation WHERE n_comment = 'b';
UPDATE region SET r_name = 'b' WHERE r_regionkey = 6;
DELETE FROM region WHERE r_regionkey = 6;
-- step
DELETE FROM nation WHERE n_nationkey = 4;
INSERT INTO nation VALUES (4, 'B');
DELETE FROM region WHERE r_name = 'b';
INSERT INTO nation VALUES (3, 'a');
BEGIN;
DELETE FROM nation WHERE n_nationkey = 4;
DELETE FROM region WHERE r_name = 'ab';
UPDATE region SET r_name = 'b' WHERE r_regionkey = 0;
COMMIT;
-- step
UPDATE region SET r_name = NULL WHERE r_regionkey = 0;
DELETE FROM nation WHERE n_nationkey = 2;
INSERT INTO nation VALUES (2, 'a');
UPDATE nation SET n_comment = NULL WHERE n_comment = 'a';
-- step
BEGIN;
UPDATE region SET r_name = 'ab' WHERE r_regionkey = 0;
INSERT INTO region VALUES (1, 'b');
DELETE FROM nation WHERE n_nationkey = 2;
COMMIT;

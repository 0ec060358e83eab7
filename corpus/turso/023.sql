-- engine: turso
-- origin: grown
-- transitions: | first_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match | first_match last_match |  |  |  |  |  |  | first_match several_tables | first_match several_tables | several_tables | several_tables | several_tables | last_match several_tables | first_match last_match several_tables | first_match | to_null | to_null | to_null | first_match from_null several_tables to_null | first_match from_null several_tables | last_match several_tables | last_match several_tables |  |  | rollback several_tables | rollback several_tables | rollback several_tables
-- setup
CREATE TABLE supplier (s_suppkey int, s_name text, s_phone text, s_comment text);
CREATE TABLE customer (c_custkey int, c_name text, c_address text, c_nationkey int, c_phone text);
INSERT INTO supplier VALUES (3, 'a', 'ab', NULL), (0, 'a', 'B', 'ab'), (1, 'B', 'B', 'a'), (4, 'a', 'B', 'a');
INSERT INTO customer VALUES (NULL, 'B', 'B', 2, 'a'), (1, 'ab', 'b', 3, NULL), (0, 'B', 'a', 3, 'a'), (1, 'B', 'B', 2, 'a'), (8, 'ab', 'B', 0, 'a'), (1, 'B', 'B', 2, 'a');
-- view v1
SELECT r1.c_custkey, r1.c_name, r1.c_phone FROM customer AS r1 UNION SELECT r2.s_suppkey, r2.s_phone, r2.s_name FROM supplier AS r2;
-- view v3
SELECT c_custkey, c_name, c_phone FROM customer;
-- step
UPDATE customer SET c_custkey = 7 WHERE c_custkey = 8;
-- step
-- reconnect
INSERT INTO customer VALUES (3, 'ab', 'ab', 2, 'B');
-- step
DELETE FROM customer WHERE c_phone = 'B';
-- step
-- skip: v3
INSERT INTO supplier VALUES (5, 'B', 'B', 'B');
-- step
INSERT INTO customer VALUES (4, 'b', 'a', NULL, 'B');
-- step
DELETE FROM customer WHERE c_custkey = 1;
-- step
INSERT INTO customer VALUES (1, 'ab', 'b', 3, NULL), (1, 'B', 'B', 2, 'a'), (1, 'B', 'B', 2, 'a');
-- step
DELETE FROM customer WHERE c_custkey = 7;
-- step
-- skip: v3
UPDATE customer SET c_nationkey = 2 WHERE c_custkey = 1;
-- step
-- skip: v1, v3
UPDATE customer SET c_address = 'a' WHERE c_custkey = 1;
-- step
INSERT INTO customer VALUES (9, 'a', 'a', 0, 'B');
-- step
UPDATE customer SET c_address = 'ab' WHERE c_custkey = 4;
INSERT INTO customer VALUES (9, 'ab', 'a', 0, 'ab');
-- step
INSERT INTO customer VALUES (NULL, 'ab', 'a', 1, NULL);
-- step
-- skip: v1
INSERT INTO customer VALUES (1, 'B', 'ab', 2, 'B');
-- step
-- skip: v3
INSERT INTO supplier VALUES (1, 'ab', 'ab', 'B');
-- step
INSERT INTO customer VALUES (13, 'a', 'ab', -1, 'a');
-- step
-- skip: v3
INSERT INTO supplier VALUES (1, 'B', 'B', 'a'), (1, 'B', 'B', 'a'), (8, NULL, NULL, 'b');
-- step
INSERT INTO customer VALUES (0, NULL, 'a', 0, 'a');
-- step
BEGIN;
INSERT INTO supplier VALUES (3, 'a', 'ab', NULL);
DELETE FROM customer WHERE c_address = 'a';
-- step
UPDATE customer SET c_phone = c_phone WHERE c_custkey = 1;
COMMIT;
INSERT INTO customer VALUES (1, 'ab', 'ab', NULL, 'B');
-- step
-- skip: v1
UPDATE customer SET c_name = 'ab' WHERE c_custkey = 1;
-- step
BEGIN;
UPDATE customer SET c_phone = NULL WHERE c_custkey = 4;
-- step
INSERT INTO customer VALUES (-1, 'a', 'a', 3, NULL);
-- step
INSERT INTO customer VALUES (2, NULL, 'a', -1, 'B');
-- step
-- skip: v3
COMMIT;
UPDATE supplier SET s_phone = 'a' WHERE s_suppkey = 8;
-- step
INSERT INTO customer VALUES (8, 'B', NULL, 2, 'a');
-- step
-- skip: v3
DELETE FROM supplier WHERE s_suppkey = 4;
-- step
DELETE FROM customer WHERE c_custkey = 4;
-- step
DELETE FROM customer WHERE c_custkey = 2;
-- step
DELETE FROM customer WHERE c_custkey = 13;
-- step
BEGIN;
UPDATE customer SET c_phone = 'B' WHERE c_custkey IS NULL;
-- step
INSERT INTO supplier VALUES (NULL, 'B', NULL, 'ab');
-- step
ROLLBACK;

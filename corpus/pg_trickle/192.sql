-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  |  | from_null | to_null | to_null |  |  |  | from_null to_null | from_null to_null | from_null to_null |  | rollback | rollback | rollback |  |  |  |  |  |  |  |  |  |  |  |  |  |  | to_null | to_null | to_null | to_null |  |  |  |  |  |  |  |  | from_null to_null | from_null to_null |  | rollback | rollback | rollback | to_null | to_null | from_null | to_null | to_null | to_null | to_null | to_null |  |  | from_null | from_null |
-- setup
SET pg_trickle.auto_index = 'off';
SET pg_trickle.compact_threshold = '0';
CREATE TABLE customer (c_custkey int PRIMARY KEY, c_address text, c_nationkey int, c_mktsegment text);
INSERT INTO customer VALUES (3, 'B', 1, 'b'), (4, 'b', 0, 'B'), (6, NULL, NULL, 'ab'), (7, 'a', 1, 'a'), (5, 'b', 1, 'B');
-- view v1 IMMEDIATE
SELECT c_custkey, c_address, c_nationkey, c_mktsegment FROM (SELECT c_custkey, c_address, c_nationkey, c_mktsegment FROM customer) AS r2 WHERE c_address IS DISTINCT FROM c_mktsegment;
-- step
DELETE FROM customer WHERE c_custkey = 4;
-- step
INSERT INTO customer VALUES (4, 'b', 0, NULL);
-- step
INSERT INTO customer VALUES (9, 'B', 1, 'b');
-- step
DELETE FROM customer WHERE c_custkey = 6;
-- step
INSERT INTO customer VALUES (6, NULL, NULL, 'ab');
-- step
BEGIN;
MERGE INTO customer USING (VALUES (CAST(5 AS int), CAST('b' AS text), CAST(2 AS int), CAST('B' AS text)), (-1, 'ab', 0, 'b')) AS new_rows(c_custkey, c_address, c_nationkey, c_mktsegment) ON customer.c_custkey = new_rows.c_custkey WHEN MATCHED THEN UPDATE SET c_nationkey = new_rows.c_nationkey WHEN NOT MATCHED THEN INSERT VALUES (new_rows.c_custkey, new_rows.c_address, new_rows.c_nationkey, new_rows.c_mktsegment);
-- step
SAVEPOINT p;
-- fails
INSERT INTO customer VALUES (1, 'a', 1, 'a'), (2, NULL, 2, 'b'), (5, 'b', 2, 'B');
ROLLBACK TO p;
COMMIT;
-- step
DELETE FROM customer WHERE c_mktsegment = 'B';
-- step
INSERT INTO customer VALUES (5, 'b', 2, 'B');
-- step
DELETE FROM customer WHERE c_custkey = 7;
UPDATE customer SET c_nationkey = 1 WHERE c_nationkey = 0;
-- step
UPDATE customer SET c_nationkey = 1 WHERE c_custkey = 6;
-- step
INSERT INTO customer VALUES (1, 'B', 3, 'a');
-- step
UPDATE customer SET c_nationkey = NULL WHERE c_custkey = 1;
-- step
INSERT INTO customer VALUES (7, 'b', 3, NULL);
-- step
INSERT INTO customer VALUES (2, NULL, 1, 'ab');
-- step
UPDATE customer SET c_nationkey = c_nationkey + 1 WHERE c_custkey = 6;
-- step
UPDATE customer SET c_nationkey = NULL, c_address = 'b' WHERE c_custkey = -1;
-- step
UPDATE customer SET c_mktsegment = 'b', c_nationkey = 1 WHERE c_custkey = 7;
-- step
INSERT INTO customer VALUES (8, 'b', NULL, 'b');
INSERT INTO customer VALUES (13, 'B', -1, 'B');
DELETE FROM customer WHERE c_address = 'b';
-- step
UPDATE customer SET c_mktsegment = 'a' WHERE c_custkey = 6;
-- step
BEGIN;
DELETE FROM customer WHERE c_nationkey = 2;
-- step
UPDATE customer SET c_address = 'b' WHERE c_address = 'B';
-- step
-- refresh
ROLLBACK;
DELETE FROM customer WHERE c_custkey = 3;
-- step
DELETE FROM customer WHERE c_custkey = 2;
-- step
INSERT INTO customer VALUES (2, NULL, 1, 'ab');
-- step
INSERT INTO customer VALUES (3, 'a', 2, 'ab');
-- step
DELETE FROM customer WHERE c_mktsegment = 'B';
-- refresh
INSERT INTO customer VALUES (8, NULL, 3, 'B');
-- step
BEGIN;
DELETE FROM customer WHERE c_custkey = 6;
-- step
SAVEPOINT p;
DELETE FROM customer WHERE c_custkey = 3;
-- step
ROLLBACK TO p;
INSERT INTO customer VALUES (6, NULL, 0, 'ab');
-- step
COMMIT;
DELETE FROM customer WHERE c_address = 'B';
-- step
INSERT INTO customer VALUES (4, 'b', 0, 'b');
INSERT INTO customer VALUES (5, 'ab', 1, NULL);
-- step
INSERT INTO customer VALUES (5, 'ab', 3, NULL), (9, 'a', 3, 'b') ON CONFLICT (c_custkey) DO UPDATE SET c_nationkey = excluded.c_nationkey;
-- step
INSERT INTO customer VALUES (7, 'a', 0, 'b');
-- step
INSERT INTO customer VALUES (11, 'B', NULL, 'B');
COPY customer FROM STDIN (FORMAT csv);
-- copy: 12,"a",1,"ab"
-- step
WITH written AS (DELETE FROM customer WHERE c_custkey BETWEEN 7 AND 8 RETURNING 1) INSERT INTO customer VALUES (-1, 'b', -1, NULL);
-- step
INSERT INTO customer VALUES (13, 'a', 2, 'ab');
-- step
BEGIN;
COPY customer FROM STDIN (FORMAT csv);
-- copy: 7,"ab",-1,"B"
-- copy: 10,"b",-1,
-- copy: 8,"ab",2,"b"
-- step
DELETE FROM customer WHERE c_custkey BETWEEN -1 AND 7;
-- step
UPDATE customer SET c_mktsegment = NULL WHERE c_address = 'ab';
-- step
COMMIT;
UPDATE customer SET c_address = 'B' WHERE c_custkey = 13;
-- step
UPDATE customer SET c_address = 'b' WHERE c_custkey = 8;
-- step
UPDATE customer SET c_mktsegment = c_mktsegment WHERE c_custkey = 13;
INSERT INTO customer VALUES (4, NULL, 3, NULL);
DELETE FROM customer WHERE c_custkey BETWEEN 11 AND 12;
-- step
INSERT INTO customer VALUES (6, NULL, 3, NULL);
INSERT INTO customer VALUES (2, 'B', 1, 'a');
-- step
UPDATE customer SET c_mktsegment = 'a' WHERE c_custkey = 13;
-- step
DELETE FROM customer;
-- step
-- switch: v1 DIFFERENTIAL
INSERT INTO customer VALUES (4, NULL, -1, 'B'), (-1, NULL, -1, 'b'), (2, NULL, -1, 'B');
-- step
DELETE FROM customer WHERE c_custkey = 4;
-- step
UPDATE customer SET c_mktsegment = 'a' WHERE c_custkey = 2;
-- step
UPDATE customer SET c_address = 'a' WHERE c_custkey = -1;
-- step
UPDATE customer SET c_nationkey = NULL WHERE c_custkey = -1;
-- step
DELETE FROM customer WHERE c_custkey = 2;
-- step
BEGIN;
UPDATE customer SET c_mktsegment = 'B' WHERE c_custkey = -1;
-- step
DELETE FROM customer WHERE c_custkey = -1;
-- step
-- refresh
ROLLBACK;
UPDATE customer SET c_address = 'ab' WHERE c_custkey = -1;
-- step
UPDATE customer SET c_address = NULL WHERE c_custkey = -1;
-- step
INSERT INTO customer VALUES (2, 'B', 0, NULL);
-- step
INSERT INTO customer VALUES (-1, 'b', NULL, 'b'), (5, 'ab', 1, 'B') ON CONFLICT (c_custkey) DO UPDATE SET c_address = excluded.c_address;
-- step
BEGIN;
DELETE FROM customer WHERE c_custkey = 5;
-- step
SAVEPOINT p;
UPDATE customer SET c_address = NULL WHERE c_custkey = 2;
-- step
INSERT INTO customer VALUES (6, 'b', -1, 'a');
-- step
-- refresh
ROLLBACK TO p;
UPDATE customer SET c_address = NULL WHERE c_nationkey IS NULL;
-- step
COMMIT;
-- step
UPDATE customer SET c_nationkey = c_nationkey + 2 WHERE c_custkey = -1;
-- step
DELETE FROM customer WHERE c_custkey = 2;
-- step
UPDATE customer SET c_address = 'ab' WHERE c_custkey = -1;
-- step
INSERT INTO customer VALUES (3, 'B', 2, 'B');
UPDATE customer SET c_mktsegment = 'a' WHERE c_address = 'B';
-- step
UPDATE customer SET c_nationkey = c_nationkey + 1 WHERE c_mktsegment = 'a';

-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: first_match | first_match from_null | first_match | first_match | first_match | first_match rollback |  | first_match key_changed to_null | first_match from_null to_null | to_null | first_match from_null | first_match | first_match | first_match |  | first_match key_changed | first_match | first_match from_null to_null | first_match from_null to_null | first_match | first_match |  | first_match | to_null
-- setup
CREATE TABLE supplier (s_suppkey int CHECK (s_suppkey <> -7), s_address text PRIMARY KEY, s_phone text, s_acctbal numeric(15, 2));
INSERT INTO supplier VALUES (2, 'k4', 'a', NULL), (2, 'k3', 'B', -0.50), (NULL, 'k5', NULL, NULL);
-- view v1 AUTO
SELECT r1.s_address, r1.s_phone FROM supplier AS r1 UNION SELECT r2.s_address, r2.s_phone FROM supplier AS r2 WHERE NOT ((r2.s_acctbal <= 0.50));
-- step
DELETE FROM supplier WHERE s_address = 'k4';
WITH written AS (DELETE FROM supplier WHERE s_address = 'k5' RETURNING 1) INSERT INTO supplier VALUES (2, 'k2', 'ab', 0.50);
WITH written AS (DELETE FROM supplier RETURNING 1) INSERT INTO supplier VALUES (1, 'k5', NULL, NULL);
-- step
UPDATE supplier SET s_phone = 'ab' WHERE s_address = 'k5';
-- step
DELETE FROM supplier WHERE s_address = 'k5';
INSERT INTO supplier VALUES (NULL, 'k1', 'b', 1.00);
-- step
INSERT INTO supplier VALUES (-1, 'k2', 'b', NULL);
-- step
UPDATE supplier SET s_acctbal = 1.50, s_phone = 'a' WHERE s_address = 'k1';
-- step
BEGIN;
DELETE FROM supplier WHERE s_address = 'k1';
INSERT INTO supplier VALUES (1, 'k1', 'b', 1.50);
-- refresh
ROLLBACK;
INSERT INTO supplier VALUES (NULL, 'k3', 'a', NULL), (1, 'B', 'a', 0.50);
-- step
UPDATE supplier SET s_phone = 'b' WHERE s_address = 'k1';
-- step
BEGIN;
UPDATE supplier SET s_acctbal = 1.50 WHERE s_address = 'B';
UPDATE supplier SET s_acctbal = -1.50 WHERE s_address = 'B';
UPDATE supplier SET s_acctbal = 0.00 WHERE s_address = 'B';
SAVEPOINT p;
UPDATE supplier SET s_phone = NULL WHERE s_address = 'k3';
ROLLBACK TO p;
UPDATE supplier SET s_address = 'k5' WHERE s_address = 'k3';
COMMIT;
-- step
UPDATE supplier SET s_acctbal = 0.50 WHERE s_acctbal IS NULL;
DELETE FROM supplier WHERE s_address = 'k1';
INSERT INTO supplier VALUES (NULL, 'k1', 'b', 1.50);
INSERT INTO supplier VALUES (2, 'k4', 'a', NULL);
DELETE FROM supplier WHERE s_phone = 'b';
UPDATE supplier SET s_acctbal = NULL WHERE s_address = 'B';
-- step
UPDATE supplier SET s_phone = NULL WHERE s_phone = 'a';
-- step
UPDATE supplier SET s_phone = 'b' WHERE s_address = 'k5';
-- step
INSERT INTO supplier VALUES (3, 'k2', NULL, 2.25), (-1, 'k1', 'b', 1.00);
-- step
INSERT INTO supplier VALUES (2, 'k9', NULL, NULL), (1, 'k3', NULL, NULL);
-- step
INSERT INTO supplier VALUES (2, 'k9', NULL, NULL), (3, 'k8', NULL, 1.50) ON CONFLICT (s_address) DO NOTHING;
-- step
UPDATE supplier SET s_phone = s_phone WHERE s_address = 'B';
-- step
INSERT INTO supplier VALUES (-1, 'k7', 'b', -0.50), (2, 'k12', 'b', NULL);
DELETE FROM supplier WHERE s_phone = 'b';
UPDATE supplier SET s_address = 'k5' WHERE s_address = 'k4';
-- step
-- fails
INSERT INTO supplier VALUES (2, 'k7', NULL, 2.25), (3, 'k4', NULL, 10.00), ('oops', 'k1', NULL, -0.50);
INSERT INTO supplier VALUES (-1, 'k10', 'a', 10.00);
-- step
BEGIN;
INSERT INTO supplier VALUES (NULL, 'k4', 'B', 2.25);
UPDATE supplier SET s_phone = 'a' WHERE s_phone IS NULL;
-- step
UPDATE supplier SET s_phone = NULL WHERE s_address = 'k8';
ROLLBACK;
-- step
DELETE FROM supplier WHERE s_phone IS NULL;
-- step
INSERT INTO supplier VALUES (1, 'B', NULL, NULL), (2, 'k5', NULL, NULL), (3, 'k2', NULL, 2.25), (2, 'k9', NULL, NULL), (1, 'k3', NULL, NULL), (3, 'k8', NULL, 1.50);
-- step
-- alter: v1
SELECT r1.s_address, r1.s_phone FROM supplier AS r1 UNION SELECT r2.s_address, r2.s_phone FROM supplier AS r2 WHERE NOT ((r2.s_acctbal <= 0.50));
DELETE FROM supplier WHERE s_address = 'k3';
-- step
INSERT INTO supplier VALUES (NULL, 'k6', 'ab', 1.00);
INSERT INTO supplier VALUES (3, 'k1', NULL, NULL);
-- step
BEGIN;
DELETE FROM supplier WHERE s_acctbal = 1.50;

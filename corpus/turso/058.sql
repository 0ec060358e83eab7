-- engine: turso
-- origin: grown
-- transitions: |  |  |  |  | to_null |  |  |  | from_null to_null | from_null to_null | from_null to_null
-- setup
CREATE TABLE region (r_regionkey int, r_name text, r_comment text);
INSERT INTO region VALUES (4, 'ab', 'b'), (5, 'a', 'b'), (6, 'B', 'B'), (4, NULL, 'a'), (7, NULL, NULL);
-- view v1
SELECT r_regionkey, r_name, r_comment, (r_regionkey IS NULL) IS DISTINCT FROM (r_comment IS NOT NULL) AS c1 FROM region;
-- step
BEGIN;
UPDATE region SET r_name = 'ab' WHERE r_name = 'a';
-- step
DELETE FROM region WHERE r_regionkey = 4;
-- step
DELETE FROM region WHERE r_comment IS NULL;
-- step
COMMIT;
INSERT INTO region VALUES (NULL, 'b', NULL);
-- step
UPDATE region SET r_name = 'b' WHERE r_comment = 'b';
-- step
UPDATE region SET r_comment = NULL WHERE r_regionkey = 5;
-- step
DELETE FROM region WHERE r_comment = 'B';
-- step
INSERT INTO region VALUES (6, 'B', 'B');
-- step
DELETE FROM region WHERE r_regionkey = 6;
-- step
UPDATE region SET r_name = 'a' WHERE r_regionkey IS NULL;
-- step
DELETE FROM region WHERE r_regionkey IS NULL;
-- step
UPDATE region SET r_name = NULL WHERE r_regionkey = 5;

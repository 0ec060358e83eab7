-- engine: pg_trickle
-- origin: grown
-- options: write_and_refresh
-- transitions: |  | to_null | from_null |  |
-- setup
SET pg_trickle.analyze_before_delta = 'off';
CREATE TABLE region (r_regionkey int, r_name text, r_comment text);
-- view v1 DIFFERENTIAL
SELECT r_regionkey, r_name, r_comment, avg(r_regionkey) OVER (ORDER BY r_comment GROUPS BETWEEN 1 PRECEDING AND CURRENT ROW) AS c1 FROM region;
-- step
-- fails
INSERT INTO region VALUES (1, NULL, 'ab'), (2, 'ab', 'B'), ('oops', 'b', 'b');
INSERT INTO region VALUES (3, 'ab', 'B');
-- step
BEGIN;
DELETE FROM region WHERE r_name = 'ab';
INSERT INTO region VALUES (4, NULL, 'ab');
COMMIT;
-- step
UPDATE region SET r_comment = NULL WHERE r_name IS NULL;
INSERT INTO region VALUES (2, 'b', 'ab');
-- step
UPDATE region SET r_comment = 'ab' WHERE r_regionkey = 4;
WITH written AS (DELETE FROM region WHERE r_regionkey BETWEEN 2 AND 4 RETURNING 1) INSERT INTO region VALUES (4, NULL, 'B');
UPDATE region SET r_name = 'a' WHERE r_regionkey = 4;
-- step
UPDATE region SET r_name = 'b' WHERE r_name = 'a';
-- step
INSERT INTO region VALUES (1, 'B', 'b');

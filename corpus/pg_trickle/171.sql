-- engine: pg_trickle
-- origin: grown
-- transitions: to_null |  |  |  |  |  |  |  |  |  |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int);
CREATE INDEX ON stock (k);
INSERT INTO stock VALUES (4, 1), (1, 2);
-- view v1 DIFFERENTIAL
SELECT id, k FROM stock;
-- view v2 DIFFERENTIAL
SELECT id, k FROM v1;
-- step
UPDATE stock SET k = NULL WHERE k = 1;
INSERT INTO stock VALUES (2, 3), (6, 1);
-- step
DELETE FROM stock WHERE k = 2;
-- step
INSERT INTO stock VALUES (1, 2);
-- step
UPDATE stock SET k = 2 WHERE id = 2;
-- step
UPDATE stock SET k = 2 WHERE id = 6;
-- step
DELETE FROM stock WHERE k IS NULL;
INSERT INTO stock VALUES (0, 2);
INSERT INTO stock VALUES (4, 1);
-- step
INSERT INTO stock VALUES (9, NULL);
-- step
INSERT INTO stock VALUES (5, NULL);
-- step
COPY stock FROM STDIN (FORMAT csv);
-- copy: 3,1
-- copy: 11,
-- copy: 10,2
DELETE FROM stock WHERE id = 0;
UPDATE stock SET k = 1 WHERE id = 2;
-- step
UPDATE stock SET k = 2 WHERE k = 1;
INSERT INTO stock VALUES (8, 0);
-- step
BEGIN;
UPDATE stock SET k = k WHERE id = 4;
UPDATE stock SET k = k WHERE id = 2;
INSERT INTO stock VALUES (14, NULL);
ROLLBACK;
-- step
INSERT INTO stock VALUES (12, 1);

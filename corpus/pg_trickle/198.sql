-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  | to_null | to_null |  |  | to_null | rollback
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, f float8);
INSERT INTO stock VALUES (2, 2, 1.0), (3, 2, 2.25);
-- view v1 IMMEDIATE
SELECT id, k, f FROM stock AS r1 WHERE k = 2;
-- step
DELETE FROM stock WHERE k = 2;
-- step
INSERT INTO stock VALUES (2, 2, 1.0), (3, 2, 2.25);
-- step
INSERT INTO stock VALUES (5, 2, 2.25);
-- step
INSERT INTO stock VALUES (1, 2, 0.5);
-- step
DELETE FROM stock WHERE id = 3;
-- step
INSERT INTO stock VALUES (3, 2, 1.0);
-- step
UPDATE stock SET k = -1 WHERE id = 5;
-- step
INSERT INTO stock VALUES (2, NULL, 1.0), (6, NULL, 1.0) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
DELETE FROM stock WHERE id = 2;
INSERT INTO stock VALUES (4, 2, 0.5);
-- step
INSERT INTO stock VALUES (7, 2, 1.0);
-- step
UPDATE stock SET k = NULL WHERE id = 5;
UPDATE stock SET k = 2 WHERE k = 2;
COPY stock FROM STDIN (FORMAT csv);
-- copy: 2,3,1.0
-- copy: -1,0,0.5
-- step
BEGIN;
INSERT INTO stock VALUES (11, 2, 0.5), (0, 2, NULL);

-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |
-- setup
SET pg_trickle.cdc_trigger_mode = 'row';
CREATE TABLE stock (id int, k int, PRIMARY KEY (id, k));
-- view v1 DIFFERENTIAL
SELECT id, k FROM stock;
-- step
INSERT INTO stock VALUES (2, 2);
-- step
DELETE FROM stock WHERE k = 2;
-- step
INSERT INTO stock VALUES (1, 1);
-- step
DELETE FROM stock WHERE id = 1 AND k = 1;
INSERT INTO stock VALUES (2, 3);
-- step
COPY stock FROM STDIN (FORMAT csv);
-- copy: 1,4
-- copy: 2,4
-- copy: 4,3
-- step
BEGIN;
DELETE FROM stock WHERE id = 1 AND k = 4;
INSERT INTO stock VALUES (3, 7);
COMMIT;

-- engine: pg_trickle
-- origin: grown
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, s text);
CREATE TABLE stock (id int PRIMARY KEY, f float8);
INSERT INTO stock VALUES (4, -1.5), (3, 1.0), (1, 0.5), (2, 1.0), (7, 1.0);
-- view v1 IMMEDIATE
SELECT * FROM stock AS r1 WHERE NOT EXISTS(SELECT * FROM items AS r2 WHERE id = r1.id);
-- step
DELETE FROM stock WHERE id = 1;
-- step
INSERT INTO stock VALUES (5, -1.5);

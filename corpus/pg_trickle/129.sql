-- engine: pg_trickle
-- origin: grown
-- options: partition_by=LIST:3, write_and_refresh
-- transitions: |  |  |  |
-- setup
SET pg_trickle.unlogged_buffers = 'on';
SET pg_trickle.analyze_before_delta = 'off';
SET pg_trickle.template_cache = 'off';
SET pg_trickle.planner_aggressive = 'off';
CREATE TABLE stock (id int, k int, x int, s text);
CREATE INDEX ON stock (id);
INSERT INTO stock VALUES (NULL, 1, NULL, NULL), (5, -1, 0, 'a'), (1, NULL, -1, 'ab'), (3, 2, 2, 'ab'), (5, -1, 0, 'a');
-- view v1 DIFFERENTIAL
SELECT id, k, s, x, sum(x) OVER (PARTITION BY x) AS c1 FROM stock;
-- step
UPDATE stock SET id = 2 WHERE id = 3;
-- step
INSERT INTO stock SELECT g % 1000000, g % 17, g % 21, 'b' FROM generate_series(1000, 1199) AS numbers(g);
-- step
DELETE FROM stock WHERE id BETWEEN 1156 AND 1158;
-- step
INSERT INTO stock VALUES (44, -1, NULL, 'a');
-- step
INSERT INTO stock VALUES (1, 3, 1, 'a');

-- COUNT with a join lacks a row after UPDATE (three tables; a group key not selected)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE nation (n_nationkey int, n_name int);
CREATE TABLE customer (c_custkey int, c_nationkey int);
CREATE TABLE orders (o_custkey int);
INSERT INTO nation VALUES (3, 2);
INSERT INTO customer VALUES (4, 3);
INSERT INTO orders VALUES (4), (4);
CREATE MATERIALIZED VIEW v3 AS SELECT count(*) AS revenue FROM customer JOIN orders ON customer.c_custkey = orders.o_custkey JOIN nation ON customer.c_nationkey = nation.n_nationkey GROUP BY nation.n_name;
UPDATE nation SET n_name = 1;
UPDATE nation SET n_name = 2;

-- These two must give the same rows.
SELECT * FROM v3;
SELECT count(*) AS revenue FROM customer JOIN orders ON customer.c_custkey = orders.o_custkey JOIN nation ON customer.c_nationkey = nation.n_nationkey GROUP BY nation.n_name;

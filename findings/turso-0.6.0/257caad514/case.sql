-- engine: turso
-- origin: tpch/q10
-- setup
CREATE TABLE nation (n_nationkey int, n_name int);
CREATE TABLE customer (c_custkey int, c_nationkey int);
CREATE TABLE orders (o_custkey int);
INSERT INTO nation VALUES (3, 2);
INSERT INTO customer VALUES (4, 3);
INSERT INTO orders VALUES (4), (4);
-- view v3
SELECT count(*) AS revenue FROM customer JOIN orders ON customer.c_custkey = orders.o_custkey JOIN nation ON customer.c_nationkey = nation.n_nationkey GROUP BY nation.n_name;
-- step
UPDATE nation SET n_name = 1;
UPDATE nation SET n_name = 2;

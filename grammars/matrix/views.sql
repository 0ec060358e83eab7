-- One view for each row of `deltafuzz matrix`, named as that row is. Each must have one right answer.
CREATE VIEW "Filter and projection" AS SELECT id, qty + 1 AS more FROM sale WHERE qty > 1;
CREATE VIEW "DISTINCT" AS SELECT DISTINCT shop FROM sale;
CREATE VIEW "DISTINCT ON" AS SELECT DISTINCT ON (shop) id, shop FROM sale ORDER BY shop, id;
CREATE VIEW "COUNT" AS SELECT shop, count(*) AS n FROM sale GROUP BY shop;
CREATE VIEW "SUM" AS SELECT shop, sum(qty) AS total FROM sale GROUP BY shop;
CREATE VIEW "AVG" AS SELECT shop, avg(qty) AS mean FROM sale GROUP BY shop;
CREATE VIEW "MIN and MAX" AS SELECT shop, min(qty) AS least, max(qty) AS most FROM sale GROUP BY shop;
CREATE VIEW "COUNT(DISTINCT)" AS SELECT shop, count(DISTINCT item) AS n FROM sale GROUP BY shop;
CREATE VIEW "ARRAY_AGG" AS SELECT shop, array_agg(id ORDER BY id) AS ids FROM sale GROUP BY shop;
CREATE VIEW "PERCENTILE_CONT" AS
    SELECT shop, percentile_cont(0.5) WITHIN GROUP (ORDER BY qty) AS middle FROM sale GROUP BY shop;
CREATE VIEW "HAVING" AS SELECT shop, count(*) AS n FROM sale GROUP BY shop HAVING count(*) > 1;
CREATE VIEW "GROUPING SETS" AS SELECT shop, count(*) AS n FROM sale GROUP BY ROLLUP (shop);
CREATE VIEW "Window: rank" AS SELECT id, shop, qty, rank() OVER (PARTITION BY shop ORDER BY qty) AS place FROM sale;
CREATE VIEW "Window: LAG" AS SELECT id, qty, lag(qty) OVER (ORDER BY id) AS earlier FROM sale;
CREATE VIEW "Window in an expression" AS SELECT id, shop, 1 + count(*) OVER (PARTITION BY shop) AS n FROM sale;
CREATE VIEW "Volatile function" AS SELECT id, qty, 0 * random() < 2 AS certain FROM sale;
CREATE VIEW "Stable function as group key" AS
    SELECT stable_double(qty) AS twice, count(*) AS n FROM sale GROUP BY stable_double(qty);
CREATE VIEW "ORDER BY" AS SELECT id, qty FROM sale ORDER BY qty, id;
CREATE VIEW "ORDER BY with LIMIT" AS SELECT id, qty FROM sale ORDER BY qty, id LIMIT 3;
CREATE VIEW "LIMIT alone" AS SELECT id, qty FROM sale LIMIT 1000;
CREATE VIEW "TABLESAMPLE" AS SELECT id, qty FROM sale TABLESAMPLE BERNOULLI (100);
CREATE VIEW "CTE" AS WITH big AS (SELECT id, qty FROM sale WHERE qty > 1) SELECT id, qty FROM big;
CREATE VIEW "Recursive CTE" AS
    WITH RECURSIVE below AS (
        SELECT id FROM node WHERE parent IS NULL OR parent = 0
        UNION SELECT node.id FROM node JOIN below ON node.parent = below.id)
    SELECT id FROM below;
CREATE VIEW "Inner join" AS SELECT s.id, p.id AS shop, p.size FROM sale s JOIN shop p ON s.shop = p.id;
CREATE VIEW "LEFT JOIN" AS SELECT s.id, s.shop, p.id AS found, p.size FROM sale s LEFT JOIN shop p ON s.shop = p.id;
CREATE VIEW "FULL JOIN" AS SELECT s.id, s.shop, p.id AS found, p.size FROM sale s FULL JOIN shop p ON s.shop = p.id;
CREATE VIEW "Range join" AS SELECT s.id, b.id AS band FROM sale s JOIN band b ON s.qty BETWEEN b.low AND b.high;
CREATE VIEW "Aggregate over a join" AS
    SELECT p.town, count(*) AS n FROM sale s JOIN shop p ON s.shop = p.id GROUP BY p.town;
CREATE VIEW "Six-table join" AS
    SELECT l.tax, m.rating, count(*) AS n
    FROM sale s JOIN shop p ON s.shop = p.id JOIN item i ON s.item = i.id JOIN town t ON p.town = t.id
        JOIN maker m ON i.maker = m.id JOIN land l ON t.land = l.id
    GROUP BY l.tax, m.rating;
CREATE VIEW "EXISTS" AS SELECT id, size FROM shop WHERE EXISTS (SELECT 1 FROM sale WHERE sale.shop = shop.id);
CREATE VIEW "NOT EXISTS" AS SELECT id, size FROM shop WHERE NOT EXISTS (SELECT 1 FROM sale WHERE sale.shop = shop.id);
CREATE VIEW "NOT IN, nullable" AS SELECT id, size FROM shop WHERE id NOT IN (SELECT shop FROM sale);
CREATE VIEW "NOT IN, nullable, two columns" AS
    SELECT id, shop, qty FROM sale WHERE (shop, qty) NOT IN (SELECT low, high FROM band);
CREATE VIEW "Scalar subquery" AS SELECT id, qty FROM sale WHERE qty >= (SELECT max(size) FROM shop);
CREATE VIEW "LATERAL function" AS SELECT s.id, g.n FROM sale s, LATERAL generate_series(1, s.qty) AS g(n);
CREATE VIEW "LATERAL aggregate" AS
    SELECT p.id, x.n FROM shop p LEFT JOIN LATERAL (SELECT count(*) AS n FROM sale s WHERE s.shop = p.id) x ON true;
CREATE VIEW "LATERAL within LATERAL" AS
    SELECT p.id, x.sale, x.price FROM shop p, LATERAL (
        SELECT s.id AS sale, y.price FROM sale s, LATERAL (SELECT i.price FROM item i WHERE i.id = s.item) y
        WHERE s.shop = p.id) x;
CREATE VIEW "UNION ALL" AS SELECT id, qty FROM sale UNION ALL SELECT id, price AS qty FROM item;
CREATE VIEW "UNION" AS SELECT qty FROM sale UNION SELECT price AS qty FROM item;
CREATE VIEW "INTERSECT" AS SELECT qty FROM sale INTERSECT SELECT price AS qty FROM item;
CREATE VIEW "EXCEPT" AS SELECT qty FROM sale EXCEPT SELECT price AS qty FROM item;
CREATE VIEW "Keyless source" AS SELECT shop, qty FROM keyless;
CREATE VIEW "Unlogged source" AS SELECT id, qty FROM fleeting;
CREATE VIEW "Partitioned source" AS SELECT id, qty FROM parted;
CREATE VIEW "Plain view as source" AS SELECT id, qty FROM large_sale;
CREATE VIEW "jsonb as group key" AS SELECT doc, count(*) AS n FROM tagged GROUP BY doc;
CREATE VIEW "bytea as group key" AS SELECT blob, count(*) AS n FROM tagged GROUP BY blob;
CREATE VIEW "jsonb as primary key" AS SELECT doc, qty FROM by_doc;
CREATE VIEW "bytea as primary key" AS SELECT blob, qty FROM by_blob;

-- view sold
SELECT ss_store_sk, count(*) AS sales FROM store_sales GROUP BY ss_store_sk;
-- view returned
SELECT sr_store_sk, count(*) AS returns FROM store_returns GROUP BY sr_store_sk;
-- view balance
SELECT ss_store_sk, sales, returns FROM sold JOIN returned ON ss_store_sk = sr_store_sk;

-- view daily
SELECT ss_store_sk, ss_sold_date_sk, count(*) AS sales, sum(ss_quantity) AS quantity
FROM store_sales GROUP BY ss_store_sk, ss_sold_date_sk;
-- view by_store
SELECT ss_store_sk, sum(sales) AS sales, sum(quantity) AS quantity FROM daily GROUP BY ss_store_sk;

WITH spending AS (
    SELECT ss_store_sk AS shop, ss_customer_sk AS buyer, sum(ss_net_paid) AS paid
    FROM store_sales GROUP BY ss_store_sk, ss_customer_sk)
SELECT own.shop, own.buyer, own.paid
FROM spending AS own
WHERE own.paid > (SELECT 1.2 * avg(others.paid) FROM spending AS others WHERE others.shop = own.shop);

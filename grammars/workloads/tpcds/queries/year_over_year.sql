WITH yearly AS (
    SELECT ss_customer_sk AS buyer, d_year, sum(ss_net_paid) AS paid
    FROM store_sales JOIN date_dim ON ss_sold_date_sk = d_date_sk
    GROUP BY ss_customer_sk, d_year)
SELECT later.buyer, later.d_year, later.paid - earlier.paid AS growth
FROM yearly AS earlier JOIN yearly AS later ON earlier.buyer = later.buyer AND earlier.d_year + 1 = later.d_year
WHERE later.paid > earlier.paid;

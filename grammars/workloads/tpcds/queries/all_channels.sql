SELECT channel, d_year, sum(paid) AS paid
FROM (
    SELECT 'store' AS channel, ss_sold_date_sk AS sold, ss_net_paid AS paid FROM store_sales
    UNION ALL SELECT 'catalog' AS channel, cs_sold_date_sk AS sold, cs_net_paid AS paid FROM catalog_sales
    UNION ALL SELECT 'web' AS channel, ws_sold_date_sk AS sold, ws_net_paid AS paid FROM web_sales) AS sales
    JOIN date_dim ON sold = d_date_sk
GROUP BY channel, d_year;

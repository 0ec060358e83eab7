SELECT s_store_name, d_year,
    sum(CASE WHEN d_weekend = 'Y' THEN ss_net_paid ELSE 0 END) AS weekends,
    sum(CASE WHEN d_weekend = 'N' THEN ss_net_paid ELSE 0 END) AS weekdays
FROM store_sales JOIN date_dim ON ss_sold_date_sk = d_date_sk JOIN store ON ss_store_sk = s_store_sk
GROUP BY s_store_name, d_year;

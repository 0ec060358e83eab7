SELECT d_year, i_brand, sum(ss_ext_sales_price) AS revenue
FROM store_sales JOIN date_dim ON ss_sold_date_sk = d_date_sk JOIN item ON ss_item_sk = i_item_sk
WHERE d_moy = 11 AND i_manager_id <= 50
GROUP BY d_year, i_brand;

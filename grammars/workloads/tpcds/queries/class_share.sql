SELECT i_category, i_class, revenue, sum(revenue) OVER (PARTITION BY i_category) AS category_revenue,
    rank() OVER (PARTITION BY i_category ORDER BY revenue DESC) AS place
FROM (
    SELECT i_category, i_class, sum(ss_ext_sales_price) AS revenue
    FROM store_sales JOIN item ON ss_item_sk = i_item_sk
    GROUP BY i_category, i_class) AS classes;

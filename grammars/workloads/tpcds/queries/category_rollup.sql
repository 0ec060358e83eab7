SELECT i_category, i_class, sum(ss_net_paid) AS paid, count(*) AS sales
FROM store_sales JOIN item ON ss_item_sk = i_item_sk
GROUP BY ROLLUP (i_category, i_class);

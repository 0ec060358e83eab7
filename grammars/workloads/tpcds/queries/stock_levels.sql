SELECT w_warehouse_name, i_category, avg(inv_quantity_on_hand) AS mean, min(inv_quantity_on_hand) AS lowest
FROM inventory JOIN warehouse ON inv_warehouse_sk = w_warehouse_sk JOIN item ON inv_item_sk = i_item_sk
GROUP BY w_warehouse_name, i_category
HAVING count(*) > 10;

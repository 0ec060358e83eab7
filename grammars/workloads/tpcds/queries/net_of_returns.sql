SELECT ss_store_sk, count(sr_ticket_number) AS returned, sum(ss_quantity - coalesce(sr_return_quantity, 0)) AS kept
FROM store_sales LEFT JOIN store_returns ON ss_item_sk = sr_item_sk AND ss_ticket_number = sr_ticket_number
GROUP BY ss_store_sk;

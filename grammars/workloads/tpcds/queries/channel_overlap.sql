SELECT coalesce(shop.item, web.item) AS item, shop.quantity AS in_stores, web.quantity AS on_the_web
FROM (SELECT ss_item_sk AS item, sum(ss_quantity) AS quantity FROM store_sales GROUP BY ss_item_sk) AS shop
    FULL JOIN (SELECT ws_item_sk AS item, sum(ws_quantity) AS quantity FROM web_sales GROUP BY ws_item_sk) AS web
    ON shop.item = web.item;

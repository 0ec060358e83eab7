-- Each cycle moves one ticket or order in 331 to its negated number, and hands it to the next customer. So the
-- tables keep their size however long this goes on. Items and customers with keys from :own come and go.

-- rf1
INSERT INTO item (i_item_sk, i_item_id, i_current_price, i_brand, i_class, i_category, i_manager_id)
SELECT k, 'item' || k, 9000, 'own brand', 'pop', 'Music', 1 FROM (VALUES (:own), (:own + 100)) AS sets(k);
INSERT INTO customer (c_customer_sk, c_customer_id, c_current_cdemo_sk, c_current_addr_sk, c_last_name)
SELECT k, 'customer' || k, 1, 1, 'Own' FROM (VALUES (:own), (:own + 100)) AS sets(k);
INSERT INTO store_sales
SELECT ss_sold_date_sk, ss_sold_time_sk, ss_item_sk, ss_customer_sk + 1, ss_cdemo_sk, ss_hdemo_sk, ss_addr_sk,
    ss_store_sk, ss_promo_sk, -ss_ticket_number, ss_quantity, ss_wholesale_cost, ss_list_price, ss_sales_price,
    ss_ext_discount_amt, ss_ext_sales_price, ss_ext_wholesale_cost, ss_ext_list_price, ss_ext_tax, ss_coupon_amt,
    ss_net_paid, ss_net_paid_inc_tax, ss_net_profit
FROM store_sales WHERE abs(ss_ticket_number) % 331 = :cycle % 331;
INSERT INTO store_returns
SELECT sr_returned_date_sk, sr_return_time_sk, sr_item_sk, sr_customer_sk + 1, sr_cdemo_sk, sr_hdemo_sk, sr_addr_sk,
    sr_store_sk, sr_reason_sk, -sr_ticket_number, sr_return_quantity, sr_return_amt, sr_return_tax,
    sr_return_amt_inc_tax, sr_fee, sr_return_ship_cost, sr_refunded_cash, sr_reversed_charge, sr_store_credit,
    sr_net_loss
FROM store_returns WHERE abs(sr_ticket_number) % 331 = :cycle % 331;
INSERT INTO catalog_sales
SELECT cs_sold_date_sk, cs_sold_time_sk, cs_ship_date_sk, cs_bill_customer_sk + 1, cs_bill_cdemo_sk, cs_bill_hdemo_sk,
    cs_bill_addr_sk, cs_ship_customer_sk + 1, cs_ship_cdemo_sk, cs_ship_hdemo_sk, cs_ship_addr_sk, cs_call_center_sk,
    cs_catalog_page_sk, cs_ship_mode_sk, cs_warehouse_sk, cs_item_sk, cs_promo_sk, -cs_order_number, cs_quantity,
    cs_wholesale_cost, cs_list_price, cs_sales_price, cs_ext_discount_amt, cs_ext_sales_price, cs_ext_wholesale_cost,
    cs_ext_list_price, cs_ext_tax, cs_coupon_amt, cs_ext_ship_cost, cs_net_paid, cs_net_paid_inc_tax,
    cs_net_paid_inc_ship, cs_net_paid_inc_ship_tax, cs_net_profit
FROM catalog_sales WHERE abs(cs_order_number) % 331 = :cycle % 331;
INSERT INTO catalog_returns
SELECT cr_returned_date_sk, cr_returned_time_sk, cr_item_sk, cr_refunded_customer_sk + 1, cr_refunded_cdemo_sk,
    cr_refunded_hdemo_sk, cr_refunded_addr_sk, cr_returning_customer_sk + 1, cr_returning_cdemo_sk,
    cr_returning_hdemo_sk, cr_returning_addr_sk, cr_call_center_sk, cr_catalog_page_sk, cr_ship_mode_sk,
    cr_warehouse_sk, cr_reason_sk, -cr_order_number, cr_return_quantity, cr_return_amount, cr_return_tax,
    cr_return_amt_inc_tax, cr_fee, cr_return_ship_cost, cr_refunded_cash, cr_reversed_charge, cr_store_credit,
    cr_net_loss
FROM catalog_returns WHERE abs(cr_order_number) % 331 = :cycle % 331;
INSERT INTO web_sales
SELECT ws_sold_date_sk, ws_sold_time_sk, ws_ship_date_sk, ws_item_sk, ws_bill_customer_sk + 1, ws_bill_cdemo_sk,
    ws_bill_hdemo_sk, ws_bill_addr_sk, ws_ship_customer_sk + 1, ws_ship_cdemo_sk, ws_ship_hdemo_sk, ws_ship_addr_sk,
    ws_web_page_sk, ws_web_site_sk, ws_ship_mode_sk, ws_warehouse_sk, ws_promo_sk, -ws_order_number, ws_quantity,
    ws_wholesale_cost, ws_list_price, ws_sales_price, ws_ext_discount_amt, ws_ext_sales_price, ws_ext_wholesale_cost,
    ws_ext_list_price, ws_ext_tax, ws_coupon_amt, ws_ext_ship_cost, ws_net_paid, ws_net_paid_inc_tax,
    ws_net_paid_inc_ship, ws_net_paid_inc_ship_tax, ws_net_profit
FROM web_sales WHERE abs(ws_order_number) % 331 = :cycle % 331;
INSERT INTO web_returns
SELECT wr_returned_date_sk, wr_returned_time_sk, wr_item_sk, wr_refunded_customer_sk + 1, wr_refunded_cdemo_sk,
    wr_refunded_hdemo_sk, wr_refunded_addr_sk, wr_returning_customer_sk + 1, wr_returning_cdemo_sk,
    wr_returning_hdemo_sk, wr_returning_addr_sk, wr_web_page_sk, wr_reason_sk, -wr_order_number, wr_return_quantity,
    wr_return_amt, wr_return_tax, wr_return_amt_inc_tax, wr_fee, wr_return_ship_cost, wr_refunded_cash,
    wr_reversed_charge, wr_account_credit, wr_net_loss
FROM web_returns WHERE abs(wr_order_number) % 331 = :cycle % 331;
INSERT INTO inventory SELECT 2451545, k, 1, 500 FROM (VALUES (:own), (:own + 100)) AS sets(k);

-- rf2
DELETE FROM store_sales
WHERE abs(ss_ticket_number) % 331 = :cycle % 331 AND (ss_ticket_number > 0) = (:cycle / 331 % 2 = 0);
DELETE FROM store_returns
WHERE abs(sr_ticket_number) % 331 = :cycle % 331 AND (sr_ticket_number > 0) = (:cycle / 331 % 2 = 0);
DELETE FROM catalog_sales
WHERE abs(cs_order_number) % 331 = :cycle % 331 AND (cs_order_number > 0) = (:cycle / 331 % 2 = 0);
DELETE FROM catalog_returns
WHERE abs(cr_order_number) % 331 = :cycle % 331 AND (cr_order_number > 0) = (:cycle / 331 % 2 = 0);
DELETE FROM web_sales
WHERE abs(ws_order_number) % 331 = :cycle % 331 AND (ws_order_number > 0) = (:cycle / 331 % 2 = 0);
DELETE FROM web_returns
WHERE abs(wr_order_number) % 331 = :cycle % 331 AND (wr_order_number > 0) = (:cycle / 331 % 2 = 0);
DELETE FROM inventory WHERE inv_item_sk >= 2000000000 AND inv_item_sk <> :own;
DELETE FROM customer WHERE c_customer_sk >= 2000000000 AND c_customer_sk <> :own;
DELETE FROM item WHERE i_item_sk >= 2000000000 AND i_item_sk <> :own;

-- rf3
UPDATE store_sales SET ss_ext_sales_price = ss_ext_sales_price + 1, ss_net_paid = ss_net_paid + 1,
    ss_quantity = ss_quantity + 1
WHERE abs(ss_ticket_number) % 331 = (:cycle + 100) % 331;
UPDATE store_returns SET sr_net_loss = sr_net_loss + 1, sr_return_quantity = sr_return_quantity + 1
WHERE abs(sr_ticket_number) % 331 = (:cycle + 100) % 331;
UPDATE catalog_sales SET cs_ext_sales_price = cs_ext_sales_price + 1, cs_net_paid = cs_net_paid + 1,
    cs_quantity = cs_quantity + 1
WHERE abs(cs_order_number) % 331 = (:cycle + 100) % 331;
UPDATE catalog_returns SET cr_net_loss = cr_net_loss + 1, cr_return_quantity = cr_return_quantity + 1
WHERE abs(cr_order_number) % 331 = (:cycle + 100) % 331;
UPDATE web_sales SET ws_ext_sales_price = ws_ext_sales_price + 1, ws_net_paid = ws_net_paid + 1,
    ws_quantity = ws_quantity + 1
WHERE abs(ws_order_number) % 331 = (:cycle + 100) % 331;
UPDATE web_returns SET wr_net_loss = wr_net_loss + 1, wr_return_quantity = wr_return_quantity + 1
WHERE abs(wr_order_number) % 331 = (:cycle + 100) % 331;
UPDATE inventory SET inv_quantity_on_hand = 1000 - inv_quantity_on_hand + 1
WHERE inv_item_sk = :own OR inv_item_sk % 331 = :cycle % 331;
UPDATE item SET i_brand = 'renamed', i_current_price = i_current_price + 1
WHERE i_item_sk = :own OR i_item_sk % 331 = :cycle % 331;
UPDATE customer SET c_last_name = 'Renamed' || :cycle, c_current_addr_sk = c_current_addr_sk % 100 + 1
WHERE c_customer_sk = :own OR c_customer_sk % 31 = :cycle % 31;
UPDATE store SET s_store_name = 'store ' || :cycle WHERE s_store_sk = 1;

-- single
INSERT INTO store_sales (ss_sold_date_sk, ss_item_sk, ss_customer_sk, ss_cdemo_sk, ss_store_sk, ss_ticket_number,
    ss_quantity, ss_ext_sales_price, ss_net_paid)
VALUES (2451865, :own, :own, 1, 1, :own, 5, 90000, 90000);
UPDATE store_sales SET ss_quantity = 6, ss_ext_sales_price = 91000, ss_net_paid = 91000
WHERE ss_item_sk = :own AND ss_ticket_number = :own;
DELETE FROM store_sales WHERE ss_item_sk = :own AND ss_ticket_number = :own;
-- single
INSERT INTO inventory VALUES (2451552, :own, 1, 5);
UPDATE inventory SET inv_quantity_on_hand = 6 WHERE inv_date_sk = 2451552 AND inv_item_sk = :own;
DELETE FROM inventory WHERE inv_date_sk = 2451552 AND inv_item_sk = :own;

-- One query a line, on the small workload's tables, for operators and nestings that generated cases seldom pass with.
SELECT k, sum(x) AS s, count(x) AS c, count(*) AS m FROM items GROUP BY k
SELECT k, x, avg(n) AS a, sum(n) AS s FROM items GROUP BY k, x
SELECT k, min(x) AS lo, max(x) AS hi FROM items GROUP BY k
SELECT k, s, min(x) AS lo, max(n) AS hi FROM items GROUP BY k, s
SELECT min(x) AS lo, max(x) AS hi, count(*) AS c FROM items
SELECT sum(x) AS s, avg(x) AS a, count(x) AS c FROM items
SELECT k, sum(x) FILTER (WHERE x > 1) AS s, count(*) FILTER (WHERE s = 'a') AS c, avg(x) FILTER (WHERE x < 3) AS a FROM items GROUP BY k
SELECT k, min(x) FILTER (WHERE s <> 'a') AS lo, max(x) FILTER (WHERE x < 3) AS hi, count(x) FILTER (WHERE x > 1) AS c FROM items GROUP BY k
SELECT k, sum(CASE WHEN x > 1 THEN x ELSE 0 END) AS s, count(*) AS c FROM items GROUP BY k
SELECT k, sum(x + 1) AS s, avg(x * 2) AS a, count(x + k) AS c FROM items WHERE x < 3 GROUP BY k
SELECT k, coalesce(sum(x), 0) AS s FROM items GROUP BY k
SELECT k, sum(x) * 2 AS s, count(*) + 1 AS c FROM items GROUP BY k
SELECT k, var_pop(x) AS a, stddev_pop(x) AS b FROM items GROUP BY k
SELECT k, var_samp(x) AS a, stddev_samp(x) AS b FROM items GROUP BY k
SELECT var_pop(x) AS a, var_samp(x) FILTER (WHERE k > 1) AS b FROM items
SELECT k, covar_pop(x, id) AS a, covar_samp(x, id) AS b FROM items GROUP BY k
SELECT k, corr(x, id) AS a FROM items GROUP BY k
SELECT k, regr_count(x, id) AS a, regr_avgx(x, id) AS b, regr_avgy(x, id) AS c FROM items GROUP BY k
SELECT k, regr_sxx(x, id) AS a, regr_syy(x, id) AS b, regr_sxy(x, id) AS c FROM items GROUP BY k
SELECT k, regr_slope(x, id) AS a, regr_intercept(x, id) AS b FROM items GROUP BY k
SELECT k, regr_r2(x, id) AS a FROM items GROUP BY k
SELECT k, count(DISTINCT x) AS c, sum(DISTINCT x) AS s FROM items GROUP BY k
SELECT count(DISTINCT x) AS c FROM items
SELECT k, x, bool_and(ok) AS a, bool_or(ok) AS b FROM stock GROUP BY k, x
SELECT k, string_agg(s, ',' ORDER BY s) AS a, array_agg(x ORDER BY x) AS b FROM items GROUP BY k
SELECT k, bit_or(x) AS a, jsonb_agg(x ORDER BY x) AS b FROM items WHERE s <> 'c' GROUP BY k
SELECT k, percentile_disc(0.5) WITHIN GROUP (ORDER BY x) AS p, mode() WITHIN GROUP (ORDER BY x) AS m FROM items GROUP BY k
SELECT k, sum(x) AS s FROM items GROUP BY k HAVING sum(x) > 2
SELECT k, x, count(*) AS c FROM items GROUP BY k, x HAVING count(*) > 1
SELECT k, max(x) AS m, count(*) AS c FROM items GROUP BY k HAVING count(*) >= 2 AND max(x) > 1
SELECT k, avg(x) AS a FROM items GROUP BY k HAVING avg(x) > 1.5
SELECT k, sum(x) AS s FROM items GROUP BY k HAVING sum(x) > (SELECT min(y) FROM sites)
SELECT k % 2 AS g, sum(x) AS s, max(x) AS m FROM items GROUP BY k % 2
SELECT k, x, count(*) AS c FROM items GROUP BY ROLLUP (k, x)
SELECT k, x, sum(n) AS c, grouping(k, x) AS g FROM items GROUP BY CUBE (k, x)
SELECT k FROM items GROUP BY k
SELECT DISTINCT k FROM items
SELECT DISTINCT k, x FROM items WHERE x < 3
SELECT DISTINCT i.k, t.y FROM items i JOIN sites t ON i.k = t.k
SELECT DISTINCT ON (k) k, id, x FROM items ORDER BY k, x, id
SELECT id, k, x FROM items ORDER BY x DESC, id LIMIT 3
SELECT k, sum(x) AS s FROM items GROUP BY k ORDER BY 2, 1 LIMIT 2 OFFSET 1
SELECT id, k, x FROM items
SELECT k, x FROM items WHERE abs(x) > 1 OR k IS NULL
SELECT id, k + x AS t FROM items WHERE k = x
SELECT i.id, t.sid, i.x, t.y FROM items i JOIN sites t ON i.k = t.k
SELECT i.x, t.y FROM items i JOIN sites t ON t.k = i.k AND i.x <= t.y
SELECT i.id, t.sid FROM items i JOIN sites t ON i.x < t.y
SELECT i.id, t.sid, i.x, t.y FROM items i, sites t WHERE i.k = t.k AND t.y > 1
SELECT a.id, b.id AS other, a.x FROM items a JOIN items b ON a.k = b.x
SELECT id, sid, k FROM items JOIN sites USING (k)
SELECT i.id, t.sid, e.nid, e.u FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y
SELECT i.id, t.sid, e.nid, e.u FROM items i JOIN (sites t JOIN notes e ON e.u = t.y) ON i.k = t.k
SELECT i.id, t.sid, e.nid, o.x FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y JOIN stock o ON o.k = e.w
SELECT i.x, count(*) AS c FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y JOIN stock o ON o.k = e.w JOIN items j ON j.k = o.x GROUP BY i.x
SELECT i.x, sum(t.y) AS s, count(*) AS c FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x
SELECT i.x, t.z, min(t.y) AS lo, max(t.y) AS hi, avg(t.y) AS a FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x, t.z
SELECT i.x, sum(e.w) AS s FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y WHERE t.z < 3 GROUP BY i.x
SELECT count(*) AS c, sum(t.y) AS s FROM items i JOIN sites t ON i.k = t.k
SELECT i.id, t.sid, i.x, t.y FROM items i LEFT JOIN sites t ON i.k = t.k
SELECT i.x, t.y FROM items i LEFT JOIN sites t ON i.k = t.k AND t.y > 1
SELECT i.id, t.sid, i.x, t.y FROM items i RIGHT JOIN sites t ON i.k = t.k
SELECT i.id, t.sid, e.nid FROM items i LEFT JOIN sites t ON i.k = t.k LEFT JOIN notes e ON e.u = t.y
SELECT i.id, t.sid, e.nid FROM items i LEFT JOIN (sites t JOIN notes e ON e.u = t.y) ON i.k = t.k
SELECT i.id, t.sid, e.nid FROM items i JOIN sites t ON i.k = t.k LEFT JOIN notes e ON e.u = t.y
SELECT i.id, t.sid, e.nid FROM items i LEFT JOIN sites t ON i.k = t.k JOIN notes e ON e.u = i.x
SELECT i.x, count(t.y) AS c, sum(t.y) AS s, count(*) AS m FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.x
SELECT i.x, max(t.y) AS m FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.x
SELECT i.id, t.sid, i.x, t.y FROM items i FULL JOIN sites t ON i.k = t.k
SELECT i.k AS ik, t.k AS tk, i.x, t.y FROM items i FULL JOIN sites t ON i.k = t.k
SELECT i.id, t.sid, e.nid FROM items i FULL JOIN sites t ON i.k = t.k FULL JOIN notes e ON e.u = t.y
SELECT i.id, t.sid, e.nid FROM items i FULL JOIN (sites t JOIN notes e ON e.u = t.y) ON i.k = t.k
SELECT i.id, t.sid, e.nid FROM items i FULL JOIN sites t ON i.k = t.k JOIN notes e ON e.u = i.x
SELECT i.x, sum(t.y) AS s, count(*) AS c FROM items i FULL JOIN sites t ON i.k = t.k GROUP BY i.x
SELECT i.x, coalesce(sum(t.y), 0) AS s, min(t.y) AS m FROM items i FULL JOIN sites t ON i.k = t.k GROUP BY i.x
SELECT count(*) AS c, sum(t.y) AS s FROM items i FULL JOIN sites t ON i.k = t.k
SELECT i.id, i.k, i.x FROM items i WHERE EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k)
SELECT i.id, i.k, i.x FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k)
SELECT i.id, i.k, i.x FROM items i WHERE EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k AND t.y = i.x)
SELECT i.id, i.k, i.x FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k AND t.y = i.x)
SELECT i.id, i.x FROM items i WHERE EXISTS (SELECT 1 FROM sites t WHERE t.y < i.x)
SELECT i.id, i.x FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.y < i.x)
SELECT i.id, i.x FROM items i WHERE i.k IN (SELECT t.k FROM sites t WHERE t.y > 1)
SELECT i.id, i.x FROM items i WHERE i.k NOT IN (SELECT t.y FROM sites t WHERE t.y > 1)
SELECT i.id, i.x FROM items i WHERE i.x > ALL (SELECT t.y FROM sites t WHERE t.z = 1)
SELECT i.id, i.x FROM items i WHERE i.x = 1 OR EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k)
SELECT i.id, i.x FROM items i WHERE i.k IN (SELECT t.k FROM sites t GROUP BY t.k HAVING count(*) > 1)
SELECT i.id, e.nid FROM items i JOIN notes e ON e.u = i.x WHERE EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k)
SELECT i.id, e.nid FROM items i JOIN notes e ON e.u = i.x WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k)
SELECT i.id FROM items i WHERE EXISTS (SELECT 1 FROM sites t JOIN notes e ON e.u = t.y WHERE t.k = i.k)
SELECT i.id FROM items i WHERE EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) AND NOT EXISTS (SELECT 1 FROM notes e WHERE e.u = i.x)
SELECT i.x, count(*) AS c, max(i.k) AS m FROM items i WHERE EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) GROUP BY i.x
SELECT i.x, count(*) AS c, max(i.k) AS m FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) GROUP BY i.x
SELECT q.id, e.nid FROM (SELECT i.id, i.x FROM items i WHERE EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k)) q JOIN notes e ON e.u = q.x
SELECT q.id, e.nid FROM notes e LEFT JOIN (SELECT i.id, i.x FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k)) q ON e.u = q.x
SELECT id, x, (SELECT max(y) FROM sites) AS m FROM items
SELECT id, x, (SELECT count(*) FROM sites WHERE y > 1) AS m FROM items WHERE x < 3
SELECT id, x FROM items WHERE x >= (SELECT avg(y) FROM sites)
SELECT i.id, i.x, (SELECT sum(t.y) FROM sites t WHERE t.k = i.k) AS m FROM items i
SELECT i.id, i.x FROM items i WHERE i.x = (SELECT min(t.y) FROM sites t WHERE t.k = i.k)
SELECT i.id, q.sid, q.y FROM items i, LATERAL (SELECT t.sid, t.y FROM sites t WHERE t.k = i.k) q
SELECT i.id, i.k, q.y FROM items i LEFT JOIN LATERAL (SELECT t.y FROM sites t WHERE t.k = i.k ORDER BY t.y LIMIT 1) q ON true
SELECT i.id, i.k, q.c FROM items i, LATERAL (SELECT count(*) AS c FROM sites t WHERE t.k = i.k) q
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT sum(t.y) AS c FROM sites t WHERE t.y < i.x) q
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q
SELECT i.id, i.x, g.v FROM items i, LATERAL generate_series(1, i.x) AS g(v)
SELECT i.id, i.k, i.x, g.v, g.o FROM items i, LATERAL unnest(ARRAY[i.k, i.x]) WITH ORDINALITY AS g(v, o)
SELECT i.id, g.value FROM items i, jsonb_array_elements_text(jsonb_build_array(i.k, i.x)) AS g
SELECT id, k, x, row_number() OVER (PARTITION BY k ORDER BY x, id) AS r FROM items
SELECT id, k, x, rank() OVER (PARTITION BY k, s ORDER BY x DESC) AS r FROM items
SELECT id, x, sum(x) OVER (ORDER BY id) AS r FROM items
SELECT k, x, count(*) OVER (PARTITION BY k) AS r FROM items
SELECT id, k, x, lag(x) OVER (PARTITION BY k ORDER BY id) AS r, sum(x) OVER (PARTITION BY k ORDER BY id ROWS 1 PRECEDING) AS t FROM items
SELECT id, k, x, sum(x) OVER (PARTITION BY k) AS r, count(*) OVER (PARTITION BY x) AS t FROM items
SELECT k, sum(x) AS s, rank() OVER (ORDER BY sum(x)) AS r FROM items GROUP BY k
SELECT k, x, count(*) AS c, rank() OVER (PARTITION BY k ORDER BY count(*)) AS r FROM items GROUP BY k, x
SELECT i.id, t.sid, i.x, t.y, rank() OVER (PARTITION BY i.x ORDER BY t.y) AS r FROM items i JOIN sites t ON i.k = t.k
SELECT id, k, x FROM (SELECT id, k, x, row_number() OVER (PARTITION BY k ORDER BY x, id) AS r FROM items) q WHERE r <= 2
SELECT k, x FROM items UNION ALL SELECT k, x FROM stock
SELECT id, x FROM items WHERE x > 1 UNION ALL SELECT id, x FROM items WHERE k > 1
SELECT k, x FROM items UNION SELECT k, x FROM stock
SELECT k FROM items UNION SELECT k FROM stock UNION SELECT k FROM sites
SELECT k FROM items INTERSECT SELECT k FROM stock
SELECT k, x FROM items INTERSECT ALL SELECT k, x FROM stock
SELECT k FROM items INTERSECT ALL SELECT k FROM stock
SELECT k FROM items EXCEPT SELECT k FROM stock
SELECT k, x FROM items EXCEPT SELECT k, x FROM stock
SELECT k FROM items EXCEPT ALL SELECT k FROM stock
SELECT k, count(*) AS c, sum(x) AS s FROM (SELECT k, x FROM items UNION ALL SELECT k, x FROM stock) q GROUP BY k
SELECT k, count(*) AS c FROM items GROUP BY k UNION ALL SELECT k, count(*) AS c FROM stock GROUP BY k
SELECT c, count(*) AS m FROM (SELECT k, count(*) AS c FROM items GROUP BY k) q GROUP BY c
SELECT c, count(*) AS m FROM (SELECT k, x, sum(id) AS c FROM items GROUP BY k, x) q GROUP BY c
SELECT max(c) AS m FROM (SELECT k, max(x) AS c FROM items GROUP BY k) q
SELECT c, count(*) AS m FROM (SELECT i.id, count(t.sid) AS c FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.id) q GROUP BY c
SELECT q.k, q.c, t.sid FROM (SELECT k, sum(x) AS c FROM items GROUP BY k) q JOIN sites t ON t.k = q.k
SELECT t.sid, q.k, q.c FROM sites t LEFT JOIN (SELECT k, min(x) AS c FROM items GROUP BY k) q ON t.k = q.k
SELECT t.sid, q.k, q.c FROM sites t JOIN (SELECT k, count(*) AS c FROM items GROUP BY k HAVING count(*) > 1) q ON t.k = q.k
SELECT a.k, a.c, b.d FROM (SELECT k, sum(x) AS c FROM items GROUP BY k) a FULL JOIN (SELECT k, sum(y) AS d FROM sites GROUP BY k) b ON a.k = b.k
SELECT k, c FROM (SELECT k, avg(x) AS c FROM items GROUP BY k) q WHERE c > 1
SELECT count(*) AS c FROM (SELECT DISTINCT k FROM items) q
WITH w AS (SELECT id, k, x FROM items WHERE x < 3) SELECT a.id, b.id AS other FROM w a JOIN w b ON a.k = b.x
WITH w (g, c) AS (SELECT k, count(*) FROM items GROUP BY k) SELECT t.sid, w.g, w.c FROM sites t JOIN w ON w.g = t.k
WITH w AS (SELECT k, x FROM items) SELECT k, max(x) AS m, sum(x) AS s FROM w GROUP BY k
WITH RECURSIVE w AS (SELECT id, k, 0 AS depth FROM items WHERE k IS NULL UNION ALL SELECT c.id, c.k, w.depth + 1 FROM items c JOIN w ON c.k = w.id WHERE w.depth < 3) SELECT id, k, depth FROM w
WITH RECURSIVE w AS (SELECT id, k, x FROM items WHERE x = 1 AND id < 4 UNION ALL SELECT c.id, c.k, c.x FROM items c JOIN w ON c.k = w.id WHERE c.id > 3 AND w.id < 4) SELECT id, k, x FROM w
WITH RECURSIVE w AS (SELECT id, k FROM items WHERE k IS NULL UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w
WITH RECURSIVE w AS (SELECT k, x FROM items UNION SELECT w.k, c.x FROM w JOIN items c ON c.k = w.x) SELECT k, x FROM w
WITH RECURSIVE w AS (SELECT sid AS id, y AS k FROM sites WHERE y = 1 UNION SELECT c.id, c.k FROM items c JOIN w ON c.k = w.id) SELECT id, k FROM w
WITH RECURSIVE w AS (SELECT id, x FROM items UNION ALL SELECT id, x + 1 FROM w WHERE x < 3) SELECT id, x FROM w
WITH RECURSIVE w (id, x) AS (SELECT id, x FROM items UNION ALL SELECT id, x + 1 FROM w WHERE x < 3) SELECT x, count(*) AS c FROM w GROUP BY x
WITH RECURSIVE w AS (SELECT id, k, x FROM items WHERE k IS NULL UNION SELECT c.id, c.k, t.y FROM w JOIN items c ON c.k = w.id LEFT JOIN sites t ON t.k = c.x) SELECT id, k, x FROM w
SELECT i.id, t.sid, e.nid, o.id AS oid, j.id AS jid FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.k JOIN stock o ON o.k = t.k LEFT JOIN items j ON j.x = e.nid
SELECT i.id, t.sid, e.nid, o.id AS oid, j.id AS jid FROM items i JOIN items j ON j.id = i.id JOIN sites t ON i.k = t.k JOIN stock o ON o.k = t.k LEFT JOIN notes e ON e.u = i.x
SELECT i.id, t.sid, e.nid, o.id AS oid, j.id AS jid FROM items i JOIN items j ON j.id = i.id JOIN sites t ON i.k = t.k JOIN stock o ON o.k = t.k FULL JOIN notes e ON e.u = i.x
SELECT a.id, a.x, t.sid, t.y FROM items a JOIN items b ON b.id = a.id JOIN items c ON c.id = a.id JOIN items e ON e.id = a.id LEFT JOIN sites t ON t.k = a.k
SELECT a.id, a.x, t.sid, t.y FROM items a JOIN items b ON b.id = a.id JOIN items c ON c.id = a.id JOIN items e ON e.id = a.id FULL JOIN sites t ON t.k = a.k
SELECT a.id, a.x, t.sid, t.y FROM items a JOIN items b ON b.id = a.id JOIN items c ON c.id = a.id JOIN items e ON e.id = a.id FULL JOIN (sites t JOIN sites t2 ON t2.sid = t.sid JOIN sites t3 ON t3.sid = t.sid JOIN sites t4 ON t4.sid = t.sid) ON t.k = a.k
SELECT a.id, a.x, t.sid, t.y FROM items a JOIN items b ON b.id = a.id JOIN items c ON c.id = a.id JOIN items e ON e.id = a.id LEFT JOIN (sites t JOIN sites t2 ON t2.sid = t.sid JOIN sites t3 ON t3.sid = t.sid JOIN sites t4 ON t4.sid = t.sid) ON t.k = a.k
SELECT a.id, a.x, t.sid, t.y FROM items a JOIN items b ON b.id = a.id JOIN items c ON c.id = a.id JOIN items e ON e.id = a.id JOIN sites t ON t.k = a.k
SELECT i.id FROM items i WHERE EXISTS (SELECT 1 FROM sites t JOIN notes e ON e.u = t.y LEFT JOIN stock o ON o.k = t.y WHERE t.k = i.k AND o.k IS NULL)
SELECT q.id, e.nid, t.sid FROM (SELECT i.id, i.x FROM items i WHERE EXISTS (SELECT 1 FROM stock o WHERE o.k = i.k)) q JOIN notes e ON e.u = q.x FULL JOIN sites t ON t.k = e.u
SELECT id FROM items EXCEPT SELECT id FROM stock WHERE x = 1 AND k = 1
SELECT k, x FROM items EXCEPT SELECT k, x FROM stock WHERE x = 1 AND k = 1
SELECT k FROM items EXCEPT ALL SELECT k FROM stock WHERE x = 1 AND k = 1
SELECT id FROM items EXCEPT ALL SELECT id FROM stock WHERE x = 1 AND k = 1
SELECT k FROM items INTERSECT SELECT k FROM items WHERE k IS NOT NULL OR x IS NOT NULL
SELECT k FROM items INTERSECT ALL SELECT k FROM items WHERE k IS NOT NULL OR x IS NOT NULL
SELECT id, k, (SELECT max(y) FROM sites) AS m, x + 1 AS n FROM items WHERE k IS NOT NULL
SELECT k, s, count(*) AS c FROM items WHERE x <= (SELECT max(y) FROM sites) GROUP BY k, s
SELECT k, x, rank() OVER (PARTITION BY k ORDER BY x) AS r FROM items
SELECT x, r FROM (SELECT x, sum(x) OVER (PARTITION BY k) AS r FROM items) q

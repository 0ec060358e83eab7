# GROUP BY has a row too many after DELETE (many rows)
import signal, sqlite3, tempfile, turso

path = tempfile.mkdtemp() + "/repro.db"
reference = sqlite3.connect(":memory:", isolation_level=None)  # takes the same SQL, with plain views


def connect():
    return turso.connect(path, experimental_features="views", isolation_level=None)


def run(sql, fails=False):
    signal.alarm(10)
    try:
        cursor = db.execute(sql)
        cursor.fetchall()
    except turso.Error:
        if fails is False:
            raise
    else:
        assert not fails, "the statement was not refused"
        reference.execute(sql.replace("CREATE MATERIALIZED VIEW", "CREATE VIEW", 1))
        return cursor.rowcount


db = connect()
run('CREATE TABLE t1 (a int)')
run('INSERT INTO t1 VALUES (1), (2), (3), (4), (5), (6), (7), (8), (9), (10), (11), (12), (13), (14), (15), (16), (17), (18), (19), (20), (21), (22), (23), (24), (25), (26), (27), (28), (29), (30), (31), (32), (33), (34), (35), (36), (37), (38), (39), (40), (41), (42), (43), (44), (45), (46), (47), (48), (49), (50), (51), (52), (53), (54), (55), (56), (57), (58), (59), (60), (61), (62), (63), (64), (65), (66), (67), (68), (69), (70), (71), (72), (73), (74), (75), (76), (77), (78), (79), (80), (81), (82), (83), (84), (85), (86), (87), (88), (89), (90), (91), (92), (93)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 GROUP BY a')
run('DELETE FROM t1')

expected, actual = reference.execute('SELECT a FROM t1 GROUP BY a').fetchall(), db.execute('SELECT * FROM v1').fetchall()
print("Expected:", expected, "\nActual:  ", actual)
reference.execute("CREATE TEMP TABLE actual_rows (c0)")
reference.executemany("INSERT INTO actual_rows VALUES (?)", actual)
assert not reference.execute('WITH expected__(c1) AS (SELECT a FROM t1 GROUP BY a),\n    actual__(c1) AS (SELECT * FROM actual_rows)\nSELECT sum(weight) AS surplus, c1 FROM (SELECT 1 AS weight, c1 FROM expected__ UNION ALL SELECT -1, c1 FROM actual__) AS sides\n    GROUP BY c1 HAVING sum(weight) <> 0').fetchall(), "the rows differ"

# A join lacks a row after INSERT (three tables)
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
run('CREATE TABLE t1 (a int PRIMARY KEY)')
run('CREATE TABLE t2 (b int PRIMARY KEY, c int, d int)')
run('CREATE TABLE t3 (e int PRIMARY KEY, f int)')
run('CREATE TABLE t4 (g int PRIMARY KEY, h int, i int)')
run('CREATE TABLE t5 (j int PRIMARY KEY, k int, l int)')
run('CREATE TABLE t6 (m int PRIMARY KEY, n int)')
run('INSERT INTO t1 VALUES (2)')
run('INSERT INTO t2 VALUES (2, 1, 2), (3, 1, 6), (4, 1, 6)')
run('INSERT INTO t3 VALUES (2, 3), (3, 3), (8, 1)')
run('INSERT INTO t4 VALUES (1, 0, 3), (2, -1, 3), (3, -1, 1), (4, 1, 1), (5, -1, 1)')
run('INSERT INTO t5 VALUES (1, 2, 0), (2, -1, 0), (3, 6, 0), (4, 1, -1), (5, 4, 1), (6, 4, -1), (7, 1, 0), (8, 2, -1), (9, -1, 1)')
run('INSERT INTO t6 VALUES (1, 2), (2, -1), (4, 1), (5, 4)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT t4.g, t5.j, t6.m, t3.e, t2.b, t1.a FROM t4 JOIN t5 ON t4.h = t5.l JOIN t6 ON t6.n = t5.k JOIN t3 ON t4.i = t3.f JOIN t2 ON t3.f = t2.c JOIN t1 ON t2.d = t1.a')
run('INSERT INTO t3 VALUES (1, 1)')

expected, actual = reference.execute('SELECT t4.g, t5.j, t6.m, t3.e, t2.b, t1.a FROM t4 JOIN t5 ON t4.h = t5.l JOIN t6 ON t6.n = t5.k JOIN t3 ON t4.i = t3.f JOIN t2 ON t3.f = t2.c JOIN t1 ON t2.d = t1.a').fetchall(), db.execute('SELECT * FROM v1').fetchall()
print("Expected:", expected, "\nActual:  ", actual)
reference.execute("CREATE TEMP TABLE actual_rows (c0, c1, c2, c3, c4, c5)")
reference.executemany("INSERT INTO actual_rows VALUES (?, ?, ?, ?, ?, ?)", actual)
assert not reference.execute('WITH expected__(c1, c2, c3, c4, c5, c6) AS (SELECT t4.g, t5.j, t6.m, t3.e, t2.b, t1.a FROM t4 JOIN t5 ON t4.h = t5.l JOIN t6 ON t6.n = t5.k JOIN t3 ON t4.i = t3.f JOIN t2 ON t3.f = t2.c JOIN t1 ON t2.d = t1.a),\n    actual__(c1, c2, c3, c4, c5, c6) AS (SELECT * FROM actual_rows)\nSELECT sum(weight) AS surplus, c1, c2, c3, c4, c5, c6 FROM (SELECT 1 AS weight, c1, c2, c3, c4, c5, c6 FROM expected__ UNION ALL SELECT -1, c1, c2, c3, c4, c5, c6 FROM actual__) AS sides\n    GROUP BY c1, c2, c3, c4, c5, c6 HAVING sum(weight) <> 0').fetchall(), "the rows differ"

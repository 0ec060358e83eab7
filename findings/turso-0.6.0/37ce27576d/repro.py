# COUNT gives 2, not 4, after INSERT, with a join (three tables; a group key not selected)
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
run('CREATE TABLE t2 (b int, c int, d int)')
run('CREATE TABLE t3 (e int, f int, g int)')
run('CREATE TABLE t4 (h int, i int)')
run('INSERT INTO t1 VALUES (1), (2)')
run('INSERT INTO t2 VALUES (4, 0, 3), (5, -1, 3), (6, -1, 2), (7, 1, 1), (8, -1, 1), (9, -1, 1), (10, -1, 1), (11, 0, 2)')
run('INSERT INTO t3 VALUES (2, 0, 3), (-1, 0, 4), (6, 0, 4), (1, -1, 2), (4, 1, 6), (4, -1, 5), (1, 0, 1), (2, -1, 7)')
run('INSERT INTO t4 VALUES (2, 2), (3, -1), (4, 6), (5, 1), (6, 4), (8, 2), (9, 6), (10, -1)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT count(*) AS c1 FROM t2 JOIN t3 ON t2.c = t3.f JOIN t4 ON t4.i = t3.e JOIN t1 ON t2.d = t1.a GROUP BY t3.g')
run('INSERT INTO t2 VALUES (1, 0, 2)')

expected, actual = reference.execute('SELECT count(*) AS c1 FROM t2 JOIN t3 ON t2.c = t3.f JOIN t4 ON t4.i = t3.e JOIN t1 ON t2.d = t1.a GROUP BY t3.g').fetchall(), db.execute('SELECT * FROM v1').fetchall()
print("Expected:", expected, "\nActual:  ", actual)
reference.execute("CREATE TEMP TABLE actual_rows (c0)")
reference.executemany("INSERT INTO actual_rows VALUES (?)", actual)
assert not reference.execute('WITH expected__(c1) AS (SELECT count(*) AS c1 FROM t2 JOIN t3 ON t2.c = t3.f JOIN t4 ON t4.i = t3.e JOIN t1 ON t2.d = t1.a GROUP BY t3.g),\n    actual__(c1) AS (SELECT * FROM actual_rows)\nSELECT sum(weight) AS surplus, c1 FROM (SELECT 1 AS weight, c1 FROM expected__ UNION ALL SELECT -1, c1 FROM actual__) AS sides\n    GROUP BY c1 HAVING sum(weight) <> 0').fetchall(), "the rows differ"

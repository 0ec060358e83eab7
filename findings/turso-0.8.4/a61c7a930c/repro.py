# DISTINCT with UNION ALL panics on INSERT (a renamed column)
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
run('CREATE TABLE t1 (a int, b int)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT DISTINCT r1.b FROM t1 AS r1 UNION ALL SELECT r2.a AS b FROM t1 AS r2')
db.close()
reference.rollback()
db = connect()
run('INSERT INTO t1 VALUES (1, 1)')
run('INSERT INTO t1 VALUES (2, 2)')

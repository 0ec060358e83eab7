# A join panics on UPDATE and ROLLBACK and INSERT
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
run('CREATE TABLE t2 (a int)')
run('CREATE TABLE t3 (c int)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT t1.a FROM t3 JOIN t1 ON t3.c = t1.b')
run('BEGIN')
run('UPDATE t2 SET a = 0')
run('ROLLBACK')
run('INSERT INTO t3 VALUES (1)')

# SUM with UNION fails after UPDATE: Internal error: Invalid data in materialized view: expected a positive weight, found -1 (a renamed column; a quoted name)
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
run('CREATE TABLE "Items" (a int, b int)')
run('CREATE TABLE t2 (a int)')
run('INSERT INTO "Items" VALUES (7, 1)')
run('INSERT INTO t2 VALUES (7)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT sum("Items".a) AS c1 FROM "Items" UNION SELECT t2.a AS c1 FROM t2')
run('UPDATE "Items" SET b = -3')
run('UPDATE "Items" SET b = 2')
run('SELECT * FROM v1')

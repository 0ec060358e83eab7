"""An adapter for a toy engine. After each write, a trigger deletes and inserts the rows by which a view is out."""

from fuzzer.plugin import Case, Engine, View, identifiers, quote_body, quote_name, table_definitions


class Mirror(Engine):
    name = "mirror"
    modes = ("IMMEDIATE",)
    hidden_prefix = "__mirror_"
    count_column = "__mirror_count"

    def create_sql(self, case: Case, view: View, mode: str) -> list[str]:
        if "tablesample" in identifiers(view.query):
            return ["DO $$ BEGIN RAISE 'mirror cannot sample' USING ERRCODE = '0A000'; END $$"]
        table, truth = quote_name(view.name), f"SELECT * FROM ({view.query}) AS q"
        body = f"""BEGIN
            DELETE FROM {table} AS v WHERE v.ctid IN (
                SELECT place FROM (SELECT ctid AS place, CAST(ROW(s.*) AS text) AS image FROM {table} AS s) AS stored
                WHERE image IN (SELECT CAST(ROW(d.*) AS text) FROM (TABLE {table} EXCEPT ALL {truth}) AS d));
            INSERT INTO {table} {truth} EXCEPT ALL TABLE {table};
            RETURN NULL;
        END"""
        return [
            f"CREATE TABLE {table} AS {view.query}",
            f"CREATE FUNCTION {view.name}_mend() RETURNS trigger LANGUAGE plpgsql AS {quote_body(body)}",
            *(
                f"CREATE TRIGGER {view.name}_mend AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE "
                f"ON {quote_name(source)} EXECUTE FUNCTION {view.name}_mend()"
                for source in table_definitions(case)
            ),
        ]

    def drop_sql(self, name: str) -> str:
        return f"DROP TABLE {quote_name(name)}; DROP FUNCTION {name}_mend CASCADE"

-- Small queries are grown on these tables. A case keeps only the columns that it needs.
-- items and stock share their column names; sites and notes share only one each.
CREATE TABLE items (
    id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date
);
CREATE TABLE stock (
    id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean
);
CREATE TABLE sites (
    sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint
);
CREATE TABLE notes (
    nid int PRIMARY KEY, sid int REFERENCES sites, u int, w int, tag text, body text
);

-- The texts of rules that levels share, in UTF-8. A stored level holds only the hash. There is a row for each game, not
-- for each level, so this index on hashes stays small.
create table if not exists mechanics (
    hash    varchar primary key,
    content bytea not null
);

-- The mechanics to which the levels of a section refer.
create table if not exists section_mechanics (
    section_id bigint not null references section (id),
    hash       varchar not null references mechanics (hash),
    primary key (section_id, hash)
);

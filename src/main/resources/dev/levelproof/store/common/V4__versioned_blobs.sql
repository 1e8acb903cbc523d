-- From here on, new values of the details columns state their version. The old ones stay as they are. A Levelproof that
-- cannot read the new ones sees this migration, and refuses the database.

-- The digest was of a request's bytes, which now differ between versions; requests are compared instead. The column
-- stays, because H2 drops one by copying its table, in steps that a kill could part.
alter table run alter column command_digest drop not null;

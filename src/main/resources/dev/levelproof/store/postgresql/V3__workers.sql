-- What a manager and its workers say to each other; see docs/workers.md. Nothing here outlives a run for long.

-- The columns that Spring Integration's JdbcChannelMessageStore expects. The region is the version of Levelproof.
create table int_channel_message (
    message_id       char(36) not null,
    group_key        char(36) not null,
    region           varchar not null,
    created_date     bigint not null,
    message_priority bigint,
    message_sequence bigint generated always as identity,
    message_content  bytea not null,
    primary key (region, group_key, created_date, message_sequence)
);

-- At most one row: the job execution whose requests are wanted, and the server process that held its lock.
create table manager (
    execution_id bigint primary key,
    run_id       bigint not null,
    version      varchar not null,
    lock_holder  integer not null
);

-- A worker renews its row every second.
create table worker (
    id      uuid primary key,
    name    varchar not null,
    version varchar not null,
    threads integer not null,
    seen_at timestamp with time zone not null
);

-- What is new about runs and results stands in tables of its own. H2 adds a column by copying its table, in steps that
-- a kill could part.

create table if not exists run_origin (
    run_id     bigint primary key references run (id) on delete cascade,
    label      varchar,
    git_commit varchar,
    git_branch varchar
);

-- The names of difficulty factors, numbered from 1 without gaps.
create table if not exists factor (
    id   integer primary key,
    name varchar not null
);

-- More of what a result's details hold. A row for each factor would double the database, so the arrays have a place
-- for each id of factor: its measure in hundredths and its points in tenths, or null.
create table if not exists result_extra (
    id              bigint primary key,
    fingerprint     varchar not null,
    level_id        varchar,
    factor_measures bigint array not null,
    factor_points   integer array not null
);

create table if not exists note (
    result_id bigint not null,
    place     integer not null,
    name      varchar not null,
    content   varchar not null,
    primary key (result_id, place)
);

-- Players' results belong to the board that was played. Where several levels had that board, level_name is the Id or
-- else the title of the one that is meant; otherwise it is empty. A board has rows of one of these kinds only.
create table if not exists playtest (
    fingerprint varchar not null,
    level_name  varchar not null,
    plays       bigint not null,
    wins        bigint not null,
    primary key (fingerprint, level_name)
);

-- As before, outer joins hold H2 to the order of the tables.

create or replace view runs as
select id as run_id, started_at, finished_at, seconds, version, paths,
       case when shard_count > 1 then shard_index || '/' || shard_count end as shard,
       lower(fail_on) as fail_on, failing + faults = 0 as passed,
       solved + dead_start + unsolvable + undecided + invalid as levels,
       solved, dead_start, unsolvable, undecided, invalid, cached, failing, faults, mean_difficulty,
       label, git_commit, git_branch
from run
left join run_origin o on o.run_id = id
where finished_at is not null;

create or replace view all_results as
select s.run_id, s.first_ordinal + r.ordinal_offset as ordinal, r.id as result_id,
       r.pack, r.level_index, r.line, r.title, r.game, r.verdict,
       r.pushes, r.moves, r.bombs, r.optimal, r.difficulty, r.band, r.solution, r.board,
       r.judged_in <> s.run_id as cached,
       case when r.judged_in = s.run_id then r.seconds else cast(0 as double precision) end as seconds,
       x.fingerprint, x.level_id
from run_section s
left join result r on r.id between s.section_id * 1000 and s.section_id * 1000 + 999
left join result_extra x on x.id = r.id
where s.run_id in (select id from run where finished_at is not null);

create or replace view all_notes as
select s.run_id, n.result_id, r.pack, r.level_index, r.title, n.name, n.content
from run_section s
left join note n on n.result_id between s.section_id * 1000 and s.section_id * 1000 + 999
left join result r on r.id = n.result_id
where s.run_id in (select id from run where finished_at is not null) and n.name is not null;

-- H2 fails on a place beyond an array's end, and only "case" is sure not to look there.
create or replace view all_factors as
select s.run_id, x.id as result_id, r.pack, r.level_index, r.title, f.name,
       cast(x.factor_measures[f.id] / 100.0 as double precision) as measure,
       cast(x.factor_points[f.id] / 10.0 as double precision) as points
from run_section s
left join result_extra x on x.id between s.section_id * 1000 and s.section_id * 1000 + 999
left join result r on r.id = x.id
left join factor f on case when f.id <= cardinality(x.factor_points) then x.factor_points[f.id] end is not null
where s.run_id in (select id from run where finished_at is not null) and f.name is not null;

create or replace view all_playtests as
select r.run_id, r.result_id, r.pack, r.level_index, r.title, r.level_id, r.fingerprint, r.verdict, r.difficulty, r.band,
       p.plays, p.wins, cast(p.plays - p.wins as double precision) / cast(p.plays as double precision) as failure_rate
from all_results r
left join playtest p on p.fingerprint = r.fingerprint
    and (p.level_name = '' or p.level_name = coalesce(r.level_id, r.title))
where p.plays is not null;

create or replace view results as
select * from all_results where run_id = (select max(id) from run where finished_at is not null);

create or replace view notes as
select * from all_notes where run_id = (select max(id) from run where finished_at is not null);

create or replace view factors as
select * from all_factors where run_id = (select max(id) from run where finished_at is not null);

create or replace view playtests as
select * from all_playtests where run_id = (select max(id) from run where finished_at is not null);

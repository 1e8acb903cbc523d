-- The world of each result whose world is not its pack.
create table if not exists result_world (
    id    bigint primary key,
    world varchar not null
);

-- As before, outer joins hold H2 to the order of the tables.

create or replace view all_results as
select s.run_id, s.first_ordinal + r.ordinal_offset as ordinal, r.id as result_id,
       r.pack, r.level_index, r.line, r.title, r.game, r.verdict,
       r.pushes, r.moves, r.bombs, r.optimal, r.difficulty, r.band, r.solution, r.board,
       r.judged_in <> s.run_id as cached,
       case when r.judged_in = s.run_id then r.seconds else cast(0 as double precision) end as seconds,
       x.fingerprint, x.level_id, coalesce(w.world, r.pack) as world
from run_section s
left join result r on r.id between s.section_id * 1000 and s.section_id * 1000 + 999
left join result_extra x on x.id = r.id
left join result_world w on w.id = r.id
where s.run_id in (select id from run where finished_at is not null);

create or replace view all_findings as
select s.run_id, f.result_id, r.pack, r.level_index, r.title, r.verdict,
       f.line, f.rule, f.severity, f.message, f.cells, f.excuse, coalesce(w.world, r.pack) as world
from run_section s
left join finding f on f.result_id between s.section_id * 1000 and s.section_id * 1000 + 999
left join result r on r.id = f.result_id
left join result_world w on w.id = f.result_id
where s.run_id in (select id from run where finished_at is not null) and f.rule is not null;

create or replace view results as
select * from all_results where run_id = (select max(id) from run where finished_at is not null);

create or replace view findings as
select * from all_findings where run_id = (select max(id) from run where finished_at is not null);

create or replace view worlds as
select run_id, world, count(*) as levels,
       count(*) filter (where verdict = 'SOLVED') as solved,
       count(*) filter (where verdict = 'DEAD_START') as dead_start,
       count(*) filter (where verdict = 'UNSOLVABLE') as unsolvable,
       count(*) filter (where verdict = 'UNKNOWN') as undecided,
       count(*) filter (where verdict = 'INVALID') as invalid,
       min(difficulty) as min_difficulty,
       cast(round(cast(avg(difficulty) as numeric(20, 10)), 1) as double precision) as mean_difficulty,
       max(difficulty) as max_difficulty
from results
group by run_id, world;

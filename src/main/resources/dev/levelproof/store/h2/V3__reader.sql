-- `levelproof query` runs as this user. H2 lets only administrators reach files, and this one may only read views.
create user if not exists reader password '';
grant select on runs, packs, results, findings, all_results, all_findings to reader;

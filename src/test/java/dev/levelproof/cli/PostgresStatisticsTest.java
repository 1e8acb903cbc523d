package dev.levelproof.cli;

class PostgresStatisticsTest extends PostgresFixture implements StatisticsContract {}

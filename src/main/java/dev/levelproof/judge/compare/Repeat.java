package dev.levelproof.judge.compare;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Source;

/** Where the level stands that another repeats, wholly or nearly, and the finding that says so. */
public record Repeat(Source earlier, Finding finding) {}

/** Settings and levelproof.toml, free of picocli. */
@NullMarked
package dev.levelproof.config;

import org.jspecify.annotations.NullMarked;

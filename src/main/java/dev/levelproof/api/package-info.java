/** The supported way to use Levelproof from Java. It starts at {@link dev.levelproof.api.Levelproof}. */
@NullMarked
package dev.levelproof.api;

import org.jspecify.annotations.NullMarked;

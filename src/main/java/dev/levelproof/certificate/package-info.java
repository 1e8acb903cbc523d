/**
 * Checks certificates that Sokoban levels are lost, as docs/internals/certificates.md specifies. It uses no other part
 * of Levelproof, so a fault in a search cannot hide itself here. It is written to be read, not to be fast.
 */
@NullMarked
package dev.levelproof.certificate;

import org.jspecify.annotations.NullMarked;

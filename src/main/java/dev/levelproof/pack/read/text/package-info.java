/** Reads XSB, SOK and other plain text. */
@NullMarked
package dev.levelproof.pack.read.text;

import org.jspecify.annotations.NullMarked;

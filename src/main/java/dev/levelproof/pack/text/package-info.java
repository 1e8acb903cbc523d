/** XSB, SOK and bomb text: boards with titles, notes and solutions written around them. */
@NullMarked
package dev.levelproof.pack.text;

import org.jspecify.annotations.NullMarked;

/** What the user has said about one pack. */
@NullMarked
package dev.levelproof.pack.settings;

import org.jspecify.annotations.NullMarked;

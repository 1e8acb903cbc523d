/** Files to levels and back. Other packages use only the classes here, and none of the sub-packages. */
@NullMarked
package dev.levelproof.pack;

import org.jspecify.annotations.NullMarked;

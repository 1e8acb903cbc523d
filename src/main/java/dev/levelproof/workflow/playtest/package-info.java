/** Players' results: from a spreadsheet to the levels of a stored run. */
@NullMarked
package dev.levelproof.workflow.playtest;

import org.jspecify.annotations.NullMarked;

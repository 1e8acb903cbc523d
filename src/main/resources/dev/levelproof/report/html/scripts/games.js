// All that the other scripts need of each game.

/**
 * `unit` is what a row's length counts, in the singular and the plural. `scene` makes the level's stage, and `sketch`
 * its thumbnail. `leap` says what Shift with an arrow key steps by, where it does more than the arrow key alone.
 */
const GAMES = {
  sokoban: { unit: ["push", "pushes"], scene: sokobanScene, sketch: sokobanSketch, leap: "by push" },
  bomb: { unit: ["bomb", "bombs"], scene: bombScene, sketch: bombLayout },
};

// What --review finds in a Sokoban level: a mark for each rule, and a shortcut beside the stored solution.

/** By rule, which is also the id of its sprite, the label of its switch. */
const DESIGN_MARKS = {
  shortcut: "Shortcut",
  "unused-floor": "Unused floor",
  "idle-box": "Idle boxes",
  "near-duplicate": "Cells that differ",
};

/** An overlay, or null, for each rule of design, after the one for all the other rules. */
function findingOverlays({ findings }) {
  const cellsOf = (test) => cellsAtFault({ findings: findings.filter(({ rule }) => test(rule)) });
  const ofDesign = ([own, label]) =>
    markedCells(
      own,
      label,
      cellsOf((rule) => rule === own),
    );
  const atFault = cellsOf((rule) => !Object.hasOwn(DESIGN_MARKS, rule));
  return [markedCells("fault", "Cells at fault", atFault), ...Object.entries(DESIGN_MARKS).map(ofDesign)];
}

function shortcutPlayers(level) {
  const player = (lurd, title, shown) =>
    playerOf(
      { ...level, ...shown, lurd, optimal: null },
      { title, banner: `${title}: ${count([...lurd].filter(isPush).length, "push", "pushes")}` },
    );
  return [
    player(level.shortcut.lurd, "Shortcut", {}),
    player(level.shortcut.stored, "Stored solution", { findings: [] }),
  ];
}

// What --review finds in a level: a mark for each rule, and the solutions that prove the findings.

/** By rule, which is also the id of its sprite, the label of its switch. */
const DESIGN_MARKS = {
  shortcut: "Shortcut",
  "unused-floor": "Unused floor",
  "idle-box": "Idle boxes",
  "near-duplicate": "Cells that differ",
  "unfair-start": "Unequal starts",
};

/** By each rule that says that some cells are not needed, the title of a solution that proves it. */
const PROOF_TITLES = {
  "unused-floor": "Solution without the unused floor",
  "idle-box": "Solution without the idle boxes",
};

const cellsOfRule = (findings, wanted) => cellsAtFault({ findings: findings.filter(({ rule }) => rule === wanted) });

/** Leaves out the cells that only a rule of design names. */
const nonDesignFaults = ({ findings }) =>
  cellsAtFault({ findings: findings.filter(({ rule }) => !Object.hasOwn(DESIGN_MARKS, rule)) });

/** An overlay, or null, for each rule of design, after the one for all the other rules. */
function findingOverlays({ findings }) {
  const ofDesign = ([own, label]) => markedCells(own, label, cellsOfRule(findings, own), { atStartOnly: false });
  const atFault = nonDesignFaults({ findings });
  return [markedCells("fault", "Cells at fault", atFault), ...Object.entries(DESIGN_MARKS).map(ofDesign)];
}

/** Whether the player never steps on a cell. A box that stands there or passes over it would be followed. */
function keepsOff(level, lurd, cells) {
  const grid = gridOf(level);
  const avoided = new Set(cells.map(cellName));
  let cell = grid.holding("@+")[0];
  return [...lurd.toLowerCase()].every((letter) => !avoided.has(cellName((cell = stepped(cell, STEPS[letter])))));
}

/**
 * A shortcut stands beside the stored solution. Cells are marked as not needed only under a solution that keeps off
 * them, and the one that proves the finding is added if no other does.
 */
function reviewPlayers(level) {
  const { findings, stored } = level;
  const isTrueOf = (lurd, { rule }) =>
    !Object.hasOwn(PROOF_TITLES, rule) || keepsOff(level, lurd, cellsOfRule(findings, rule));
  const claims = findings.filter(({ rule, solution }) => solution && Object.hasOwn(PROOF_TITLES, rule));
  const shortcut = stored && findings.find(({ rule }) => rule === "shortcut")?.solution;
  if (!shortcut && level.lurd != null && claims.every((claim) => isTrueOf(level.lurd, claim))) return [playerOf(level)];

  function player(title, lurd, marked, optimal = null) {
    const shown = { ...level, lurd, optimal, findings: marked.filter((finding) => isTrueOf(lurd, finding)) };
    return playerOf(shown, { title, banner: `${title}: ${count(countPushes(lurd), "push", "pushes")}` });
  }
  const players = shortcut ? [player("Shortcut", shortcut, findings), player("Stored solution", stored, [])] : [];
  for (const claim of claims) {
    if (players.some((other) => other.level.findings.includes(claim))) continue;
    const marked = findings.filter(({ rule }) => players.length === 0 || Object.hasOwn(PROOF_TITLES, rule));
    players.push(player(PROOF_TITLES[claim.rule], claim.solution, marked, "pushes"));
  }
  return players.length > 0 ? players : [playerOf(level)];
}

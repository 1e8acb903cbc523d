// The one-cell repair of a lost Sokoban level.

/** By edit, what a symbol becomes when the thing is taken from its cell. Putting the thing down is the reverse. */
const WITHOUT = {
  REMOVE_WALL: { "#": " " },
  MOVE_BOX: { $: " ", "*": "." },
  MOVE_GOAL: { ".": " ", "*": "$", "+": "@" },
  MOVE_PLAYER: { "@": " ", "+": "." },
};

/** The level with its repair made, for a player to show. Nothing that was proved of the broken board is kept. */
function repairedLevel(level) {
  const { edit, cell, to, lurd } = level.repair;
  const board = [...level.rows];
  function change([row, col], changed) {
    const symbols = [...board[row].padEnd(col + 1)];
    symbols[col] = changed(symbols[col]);
    board[row] = symbols.join("");
  }
  change(cell, (symbol) => WITHOUT[edit][symbol]);
  if (to) change(to, (symbol) => Object.keys(WITHOUT[edit]).find((full) => WITHOUT[edit][full] === symbol));
  return { game: level.game, rows: board, notes: level.notes, lurd, findings: [], ...NO_EXPLANATION };
}

function repairCard({ repair }, { repaired, href }) {
  if (!repair) return null;
  const onclick = () => goTo(href({ view: !repaired && "repaired" }));
  return card(
    repair.undo ? "The last edit broke it" : "One edit makes it solvable",
    html("p", { class: "sentence" }, `${repair.description}.`),
    html(
      "p",
      { class: "aside" },
      repair.undo ? "The level's earlier solution then works again." : "Proved by solving the edited level.",
    ),
    html(
      "button",
      { id: "repair-switch", class: repaired ? null : "primary", onclick },
      repaired ? "Show the level as it is" : "Show the repaired level",
    ),
  );
}

// A Sokoban level as a scene: a board with overlays that can show any of `length` + 1 frames. Here a frame is a move.

const SOKOBAN_SYMBOLS = "#@+$*. ";

const isPush = (letter) => letter < "a";

const countPushes = (lurd) => [...lurd].filter(isPush).length;

/** By its word in the note "Win:". */
const WIN_CONDITIONS = {
  boxes: "leave no box off a goal",
  goals: "put a box on every goal",
  pits: "fill every pit with a box",
  exit: "stand on an exit",
};

function sokobanScene(grid, level) {
  const layout = sokobanLayout(grid, level);
  const lurd = level.lurd ?? "";
  const under = deadSquares(grid, level);
  const over = sokobanOverlays(level);
  const actors = new Actors(grid, layout, lurd);
  const pushes = [...lurd].flatMap((letter, i) => (isPush(letter) ? [i + 1] : []));
  return {
    element: boardPicture(
      grid,
      layout,
      under?.element,
      pieces("goal", layout.goals),
      pieces("exit", layout.exits),
      straySymbols(grid, symbolsOf(grid, level)),
      actors.elements,
      over.map(({ element }) => element),
    ),
    grid,
    premise: level.win && sokobanPremise(level.win, layout),
    key: sokobanKey(layout),
    overlays: under ? [under, ...over] : over,
    length: lurd.length,
    stops: pushes,
    frameMs: 130,
    show: (frame) => actors.goTo(frame),
    pointOfInterest: () => (lurd === "" && cellsAtFault(level)[0]) || actors.playerCell,
    caption: (frame) =>
      `Move ${frame} of ${lurd.length} · push ${pushes.filter((push) => push <= frame).length} of ${pushes.length}` +
      (frame === lurd.length ? " · Won" : ""),
  };
}

function sokobanPremise(win, { boxes, goals, pits }) {
  const spare = [
    boxes.length > 0 && !win.includes("boxes") && "boxes may be left over",
    goals.length > 0 && !win.includes("goals") && "goals may stay empty",
    pits.length > 0 && !win.includes("pits") && "pits may stay open",
  ].filter(Boolean);
  const conditions = listOf(win.map((word) => WIN_CONDITIONS[word]));
  return `To win, ${conditions}${spare.length > 0 ? `; ${listOf(spare)}` : ""}.`;
}

function sokobanKey({ pits, exits }) {
  const item = (name, label) => ({ sample: piece(name, [0, 0]), label });
  return [
    pits.length > 0 && [item("pit", "Pit"), item("pit-filled", "Filled pit")],
    exits.length > 0 && item("exit", "Exit"),
  ]
    .filter(Boolean)
    .flat();
}

/** Text has no way to show floor at its edge, so an edge that is a wall is drawn as one. */
function sokobanText(level) {
  const { width } = gridOf(level);
  const wall = "#".repeat(width + 2);
  const board = edgeIsWall(level) ? [wall, ...level.rows.map((row) => `#${row.padEnd(width)}#`), wall] : level.rows;
  return [...board.map((row) => row || "-"), ...ruleNoteLines(level)];
}

/** Pits and exits are symbols only under a Win: note. Without it, they are among the unknown symbols. */
function symbolsOf(grid, { findings }) {
  const unknown = findings.filter(({ rule }) => rule === "unknown-symbol").flatMap(({ cells }) => cells);
  return SOKOBAN_SYMBOLS + (unknown.some((cell) => "^E".includes(grid.at(cell))) ? "" : "^E");
}

const edgeIsWall = (level) => level.notes?.findLast(([key]) => /^edge$/i.test(key))?.[1].toLowerCase() === "wall";

function sokobanLayout(grid, level) {
  const known = (symbol) => (symbolsOf(grid, level).includes(symbol) ? grid.holding(symbol) : []);
  const layout = {
    pits: known("^"),
    exits: known("E"),
    walls: grid.holding("#"),
    goals: grid.holding(".*+"),
    boxes: grid.holding("$*"),
    players: grid.holding("@+"),
  };
  layout.floor = level.inside == null ? likelyFloor(grid, layout, edgeIsWall(level)) : grid.unpack(level.inside);
  return layout;
}

/**
 * The floor of a board whose inside is not known, because it is invalid or edited: what the pieces can reach without
 * leaving the span of the walls, so that a gap does not flood the surroundings, or the grid if its edge is a wall.
 */
function likelyFloor(grid, { walls, goals, boxes, players }, toTheEdge) {
  const ends = (flags) => (toTheEdge ? [0, flags.length - 1] : [flags.indexOf(true), flags.lastIndexOf(true)]);
  const across = range(grid.height).map((row) => ends(range(grid.width).map((col) => grid.at([row, col]) !== " ")));
  const down = range(grid.width).map((col) => ends(range(grid.height).map((row) => grid.at([row, col]) !== " ")));
  const within = (value, [first, last] = [1, 0]) => first <= value && value <= last;
  const seen = new Set(walls.map(cellName));
  const floor = [];
  function reach(cell) {
    const [row, col] = cell;
    if (seen.has(cellName(cell)) || !(within(col, across[row]) || within(row, down[col]))) return;
    seen.add(cellName(cell));
    floor.push(cell);
  }
  [...players, ...boxes, ...goals].forEach(reach);
  for (const cell of floor) Object.values(STEPS).forEach((step) => reach(stepped(cell, step)));
  return floor;
}

function deadSquares(grid, level) {
  const dead = grid.unpack(level.dead ?? "");
  return dead.length === 0
    ? null
    : overlay("dead", "Dead squares", area([[0, 0]], "hatched"), area(dead, "hatched"), { atStartOnly: false });
}

function sokobanOverlays(level) {
  return [
    markedCells("lost", "Lost boxes", level.lostBoxes),
    markedCells("lost", "Lost goals", level.lostGoals),
    markedCells("lost-room", "Lost room", level.lostRoom),
    ...findingOverlays(level),
    level.repair && repairOverlay(level.repair),
  ].filter(Boolean);
}

function repairOverlay({ cell, to }) {
  const arrow = to && svg("path", { class: "arrow", d: `M${centre(cell)}L${centre(to)}` });
  return overlay("repair", "Repair", piece("repair", [0, 0]), [piece("repair", to ?? cell), arrow]);
}

/**
 * The boxes, the pits and the player. A move can be undone from its letter and from whether it filled a pit, so any
 * frame is reached by stepping.
 */
class Actors {
  #frame = 0;

  /** By the key of each pit that has been filled, the frame in which that happened and the box that filled it. */
  #filled = new Map();

  constructor(grid, { goals, boxes, pits, players }, lurd) {
    this.grid = grid;
    this.lurd = lurd;
    this.goals = new Set(goals.map((cell) => grid.key(cell)));
    this.boxes = new Map(boxes.map((cell) => [grid.key(cell), piece(this.#boxLook(cell), cell)]));
    this.pits = new Map(pits.map((cell) => [grid.key(cell), piece("pit", cell)]));
    this.players = pieces("player", players);
    this.playerCell = players[0];
    this.elements = [...this.pits.values(), ...this.boxes.values(), ...this.players];
  }

  goTo(frame) {
    while (this.#frame < frame) this.#move(this.#frame++, 1);
    while (this.#frame > frame) this.#move(--this.#frame, -1);
  }

  #move(frame, direction) {
    const letter = this.lurd[frame];
    const step = STEPS[letter.toLowerCase()];
    if (isPush(letter)) {
      const from = stepped(this.playerCell, step);
      const to = stepped(from, step, direction);
      this.#reopen(this.grid.key(from), frame);
      const box = place(this.boxes.get(this.grid.key(from)), to);
      box.setAttribute("href", `#${this.#boxLook(to)}`);
      this.boxes.delete(this.grid.key(from));
      this.boxes.set(this.grid.key(to), box);
      this.#fill(this.grid.key(to), frame);
    }
    this.playerCell = stepped(this.playerCell, step, direction);
    place(this.players[0], this.playerCell);
  }

  /** An open pit takes the box that has come onto it. */
  #fill(key, frame) {
    if (!this.pits.has(key) || this.#filled.has(key)) return;
    const box = this.boxes.get(key);
    this.#filled.set(key, { frame, box });
    this.boxes.delete(key);
    box.classList.add("off");
    this.pits.get(key).setAttribute("href", "#pit-filled");
  }

  /** A pit gives its box back when the move that filled it is undone. */
  #reopen(key, frame) {
    if (this.#filled.get(key)?.frame !== frame) return;
    const { box } = this.#filled.get(key);
    this.#filled.delete(key);
    this.boxes.set(key, box);
    box.classList.remove("off");
    this.pits.get(key).setAttribute("href", "#pit");
  }

  #boxLook(cell) {
    return this.goals.has(this.grid.key(cell)) ? "box-home" : "box";
  }
}

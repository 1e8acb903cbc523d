// A Sokoban level as a scene: a board with overlays that can show any of `length` + 1 frames. Here a frame is a move.

const SOKOBAN_SYMBOLS = "#@+$*. ";

const isPush = (letter) => letter < "a";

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
      straySymbols(grid, SOKOBAN_SYMBOLS),
      actors.elements,
      over.map(({ element }) => element),
    ),
    grid,
    overlays: under ? [under, ...over] : over,
    length: lurd.length,
    stops: pushes,
    frameMs: 130,
    show: (frame) => actors.goTo(frame),
    pointOfInterest: () => (lurd === "" && cellsAtFault(level)[0]) || actors.playerCell,
    caption: (frame) =>
      `Move ${frame} of ${lurd.length} · push ${pushes.filter((push) => push <= frame).length} of ${pushes.length}`,
  };
}

function sokobanLayout(grid, level) {
  const layout = {
    walls: grid.holding("#"),
    goals: grid.holding(".*+"),
    boxes: grid.holding("$*"),
    players: grid.holding("@+"),
  };
  layout.floor = level.inside == null ? likelyFloor(grid, layout) : grid.unpack(level.inside);
  return layout;
}

/**
 * The floor of a board whose inside is not known, because it is invalid or edited: what the pieces can reach without
 * leaving the span of the walls, so that a gap does not flood the surroundings.
 */
function likelyFloor(grid, { walls, goals, boxes, players }) {
  const ends = (flags) => [flags.indexOf(true), flags.lastIndexOf(true)];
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
    ...findingOverlays(level),
    level.repair && repairOverlay(level.repair),
  ].filter(Boolean);
}

function repairOverlay({ cell, to }) {
  const arrow = to && svg("path", { class: "arrow", d: `M${centre(cell)}L${centre(to)}` });
  return overlay("repair", "Repair", piece("repair", [0, 0]), [piece("repair", to ?? cell), arrow]);
}

/** The boxes and the player. A move can be undone from its letter alone, so any frame is reached by stepping. */
class Actors {
  #frame = 0;

  constructor(grid, { goals, boxes, players }, lurd) {
    this.grid = grid;
    this.lurd = lurd;
    this.goals = new Set(goals.map((cell) => grid.key(cell)));
    this.boxes = new Map(boxes.map((cell) => [grid.key(cell), piece(this.#boxLook(cell), cell)]));
    this.players = pieces("player", players);
    this.playerCell = players[0];
    this.elements = [...this.boxes.values(), ...this.players];
  }

  goTo(frame) {
    while (this.#frame < frame) this.#move(this.lurd[this.#frame++], 1);
    while (this.#frame > frame) this.#move(this.lurd[--this.#frame], -1);
  }

  #move(letter, direction) {
    const step = STEPS[letter.toLowerCase()];
    if (isPush(letter)) {
      const from = stepped(this.playerCell, step);
      const to = stepped(from, step, direction);
      const box = place(this.boxes.get(this.grid.key(from)), to);
      box.setAttribute("href", `#${this.#boxLook(to)}`);
      this.boxes.delete(this.grid.key(from));
      this.boxes.set(this.grid.key(to), box);
    }
    this.playerCell = stepped(this.playerCell, step, direction);
    place(this.players[0], this.playerCell);
  }

  #boxLook(cell) {
    return this.goals.has(this.grid.key(cell)) ? "box-home" : "box";
  }
}

// Draws boards of any game as SVG, from the pieces in sprites.jte. A cell is [row, column].

const CELL = 10;
const CORNER = 2;
const WALL_HEIGHT = 1.5;

/** Only a level that is invalid for its size is larger. */
const MOST_CELLS_DRAWN = 100_000;

const STEPS = { l: [0, -1], u: [-1, 0], r: [0, 1], d: [1, 0] };

const stepped = ([row, col], [down, right], times = 1) => [row + down * times, col + right * times];

const centre = ([row, col]) => `${(col + 0.5) * CELL} ${(row + 0.5) * CELL}`;

/** The characters of a board. */
class Grid {
  constructor(rows) {
    this.rows = rows;
    this.height = rows.length;
    this.width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  }

  get isDrawable() {
    return this.width > 0 && this.width * this.height <= MOST_CELLS_DRAWN;
  }

  at([row, col]) {
    return this.rows[row]?.[col] ?? " ";
  }

  /** Numbers cells row by row. */
  key([row, col]) {
    return row * this.width + col;
  }

  cells(test) {
    const found = [];
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        if (test([row, col])) found.push([row, col]);
      }
    }
    return found;
  }

  holding(symbols) {
    return this.cells((cell) => symbols.includes(this.at(cell)));
  }

  /** The cells of a set that PictureJson.java has packed. */
  unpack(base64) {
    const bytes = atob(base64);
    return this.cells((cell) => (bytes.charCodeAt(this.key(cell) >> 3) >> (this.key(cell) & 7)) & 1);
  }
}

const gridOf = (level) => new Grid(level.tiles ?? level.rows);

/** Each cell once. The best spot out of reach is no fault, and has a mark of its own. */
function cellsAtFault({ findings }) {
  const cells = findings.filter(({ rule }) => rule !== "best-spot-unreachable").flatMap(({ cells }) => cells);
  return [...new Map(cells.map((cell) => [cellName(cell), cell])).values()];
}

/** One path for many cells, so that a large board is still a few elements. */
function area(cells, className) {
  const outline = cells.map(([row, col]) => `M${col * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`);
  return svg("path", { class: className, d: outline.join("") });
}

function place(element, [row, col]) {
  element.style.transform = `translate(${col * CELL}px, ${row * CELL}px)`;
  return element;
}

const piece = (name, cell) => place(svg("use", { href: `#${name}`, class: "piece" }), cell);

const pieces = (name, cells) => cells.map((cell) => piece(name, cell));

const writing = (text, cell, className) =>
  place(svg("text", { x: CELL / 2, y: CELL / 2, class: className }, text), cell);

/** Symbols that mean nothing in the game are shown as they were typed. An emoji is two UTF-16 units, shown once. */
function straySymbols(grid, known) {
  const isStray = (cell) => !known.includes(grid.at(cell)) && !/[\udc00-\udfff]/.test(grid.at(cell));
  return grid
    .cells(isStray)
    .map(([row, col]) => writing(String.fromCodePoint(grid.rows[row].codePointAt(col)), [row, col], "stray"));
}

/** Walls with their outer corners rounded. Those with no wall below end `raised` above the cell's lower edge. */
function wallOutline(grid, walls, className, raised) {
  const keys = new Set(walls.map((cell) => grid.key(cell)));
  const isWall = (cell) => grid.at(cell) === "#" && keys.has(grid.key(cell)); // A key alone wraps round at the edges.
  function outline([row, col]) {
    const isOpen = (down, right) => !isWall([row + down, col + right]);
    const [above, below, left, right] = [isOpen(-1, 0), isOpen(1, 0), isOpen(0, -1), isOpen(0, 1)];
    const [a, b, c, d] = [above && left, above && right, below && right, below && left].map((round) => round * CORNER);
    const height = CELL - below * raised;
    return (
      `M${col * CELL} ${row * CELL + a}q0 -${a} ${a} -${a}h${CELL - a - b}q${b} 0 ${b} ${b}` +
      `v${height - b - c}q0 ${c} -${c} ${c}h-${CELL - c - d}q-${d} 0 -${d} -${d}z`
    );
  }
  return svg("path", { class: className, d: walls.map(outline).join("") });
}

const NO_GROUND = Object.freeze({ floor: [], walls: [] });

function boardPicture(grid, { floor, walls }, ...layers) {
  return svg(
    "svg",
    {
      class: "board",
      role: "img",
      "aria-label": `Board of ${grid.height} rows and ${grid.width} columns`,
      viewBox: `${-CORNER} ${-CORNER} ${grid.width * CELL + 2 * CORNER} ${grid.height * CELL + 2 * CORNER}`,
    },
    area(floor, "floor"),
    wallOutline(grid, walls, "wall-side", 0),
    wallOutline(grid, walls, "wall", WALL_HEIGHT),
    layers,
  );
}

/**
 * Marks over a board that the reader can switch off.
 * @param sample what stands for it in the key
 * @param atStartOnly whether it is true only before the first move
 */
function overlay(name, label, sample, marks, { atStartOnly = true } = {}) {
  const element = svg("g", { class: atStartOnly ? "at-start" : null, "data-overlay": name }, marks);
  return { name, label, sample, element };
}

/** An overlay of one piece on each cell, or null if there are no cells. */
const markedCells = (name, label, cells, options) =>
  cells.length === 0 ? null : overlay(name, label, piece(name, [0, 0]), pieces(name, cells), options);

/** The lines of the notes without which the level would be another. */
const ruleNoteLines = ({ notes }) => notes.filter(([, , isRule]) => isRule).map(([key, value]) => `${key}: ${value}`);

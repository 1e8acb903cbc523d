// A level's starting position in small, with marks on some cells.

/** Beyond this a piece is a few pixels, and fifty boards with an element for each piece would be slow to draw. */
const MOST_CELLS_IN_DETAIL = 600;

const isDetailed = (grid) => grid.width * grid.height <= MOST_CELLS_IN_DETAIL;

/** `things` has the cells of each piece by its name. */
const drawnSmall = (grid, things) =>
  Object.entries(things).map(([name, cells]) => (isDetailed(grid) ? pieces(name, cells) : area(cells, `flat-${name}`)));

function thumbnailOf(level, marks = { fault: nonDesignFaults(level) }) {
  const grid = gridOf(level);
  return grid.isDrawable ? GAMES[level.game].thumbnail(grid, level, marks) : icon("invalid");
}

/** Makes thumbnails from a function that gives a level's floor, its walls and the cells of each piece. */
const thumbnailBy = (sketch) => (grid, level, marks) => {
  const { floor, walls, ...things } = sketch(grid, level);
  return boardPicture(grid, { floor, walls }, drawnSmall(grid, { ...things, ...marks }));
};

function sokobanSketch(grid, level) {
  const { floor, walls, goals, pits, exits, players } = sokobanLayout(grid, level);
  const boxes = { box: grid.holding("$"), "box-home": grid.holding("*") };
  return { floor, walls, goal: goals, pit: pits, exit: exits, ...boxes, player: players };
}

/** A link to a level that shows its board, its title and where it stands. */
const levelTeaser = (level) =>
  html(
    "a",
    { class: "teaser", href: levelLink(level.pack, level) },
    html("span", { class: "thumbnail" }, thumbnailOf(level)),
    html("span", { class: "text" }, html("strong", {}, titleOf(level)), sourceOf(level)),
  );

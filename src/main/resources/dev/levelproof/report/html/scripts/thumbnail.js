// A level's starting position in small, with the cells at fault.

/** Beyond this a piece is a few pixels, and fifty boards with an element for each piece would be slow to draw. */
const MOST_CELLS_IN_DETAIL = 600;

function thumbnailOf(level) {
  const grid = gridOf(level);
  if (!grid.isDrawable) return icon("invalid");
  const { floor, walls, ...things } = GAMES[level.game].sketch(grid, level);
  const detailed = grid.width * grid.height <= MOST_CELLS_IN_DETAIL;
  const draw = ([name, cells]) => (detailed ? pieces(name, cells) : area(cells, `flat-${name}`));
  return boardPicture(grid, { floor, walls }, Object.entries({ ...things, fault: cellsAtFault(level) }).map(draw));
}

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

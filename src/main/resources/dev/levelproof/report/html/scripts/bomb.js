// A bomb map as a scene. Frame 0 is the heat map, then each bomb goes off in a frame, and the last shows what is left.

const BOMB_SYMBOLS = "#.GB ";

/** Besides floor and walls, the cells of each piece by its name. */
const bombLayout = (grid, { start }) => ({
  floor: grid.cells((cell) => grid.at(cell) !== "#"),
  walls: grid.holding("#"),
  enemy: grid.holding("G"),
  brick: grid.holding("B"),
  player: start ? [start] : [],
});

function bombScene(grid, level) {
  const plan = level.plan?.map((bomb, i) => ({ ...bomb, ...level.blasts[i] })) ?? [];
  const targets = bombTargets(grid, plan);
  const player = level.start && piece("player", level.start);
  const action = svg("g");
  const [under, over] = bombOverlays(grid, level);
  const length = plan.length === 0 ? 0 : plan.length + 1;

  function show(frame) {
    const bomb = plan[frame - 1];
    const from = plan[frame - 2]?.cell ?? level.start;
    for (const { element, hitIn } of targets) {
      element.classList.toggle("hit", hitIn === frame);
      element.classList.toggle("destroyed", hitIn < frame);
    }
    fill(action, bomb && [blastCross(bomb), walkTrail(from, bomb.walk), piece("bomb", bomb.cell)]);
    // The player stands where the walk to this bomb begins.
    place(player, from).classList.toggle("destroyed", bomb?.walk === "");
  }

  function caption(frame) {
    if (frame === 0) return `Before the first of ${count(plan.length, "bomb")}`;
    if (frame === length) return `Won with ${count(plan.length, "bomb")}`;
    return `Bomb ${frame} of ${plan.length} · ${blastSummary(level.blasts[frame - 1])}`;
  }

  return {
    element: boardPicture(
      grid,
      bombLayout(grid, level),
      under.map(({ element }) => element),
      action,
      targets.map(({ element }) => element),
      straySymbols(grid, BOMB_SYMBOLS),
      player,
      over.map(({ element }) => element),
    ),
    grid,
    overlays: [...under, ...over],
    length,
    stops: [],
    frameMs: 900,
    show,
    caption,
  };
}

function blastSummary({ killed, broken }) {
  return [killed.length > 0 && count(killed.length, "kill"), broken.length > 0 && count(broken.length, "brick")]
    .filter(Boolean)
    .join(", ");
}

/** Enemies and bricks, each with the frame in which it is hit. */
function bombTargets(grid, plan) {
  const frames = new Map(
    plan.flatMap(({ killed, broken }, i) => [...killed, ...broken].map((cell) => [grid.key(cell), i + 1])),
  );
  return grid.holding("GB").map((cell) => ({
    element: piece(grid.at(cell) === "G" ? "enemy" : "brick", cell),
    hitIn: frames.get(grid.key(cell)) ?? Infinity,
  }));
}

function blastCross({ cell, corners: [topLeft, bottomRight] }) {
  const [row, col] = cell;
  const across = `M${centre([row, topLeft[1]])}L${centre([row, bottomRight[1]])}`;
  const down = `M${centre([topLeft[0], col])}L${centre([bottomRight[0], col])}`;
  return ["blast", "blast core"].map((className) => svg("path", { class: className, d: across + down }));
}

function walkTrail(from, walk) {
  const steps = [...walk].map((letter) => `l${STEPS[letter][1] * CELL} ${STEPS[letter][0] * CELL}`);
  return svg("path", { class: "walk", d: `M${centre(from)}${steps.join("")}` });
}

/** Those that lie under the pieces, and those that lie over them. */
function bombOverlays(grid, level) {
  const reachable = new Set(grid.unpack(level.reachable ?? "").map((cell) => grid.key(cell)));
  const isReachable = (cell) => reachable.has(grid.key(cell));
  const cutOff = level.start ? grid.holding(".").filter((cell) => !isReachable(cell)) : [];
  const spot = (name, label, best) => markedCells(name, label, best ? [best.cell] : []);
  return [
    [
      cutOff.length > 0 && overlay("cut-off", "Out of reach", area([[0, 0]], "hatched"), area(cutOff, "hatched")),
      level.kills?.length > 0 && heatMap(level.kills, isReachable),
    ],
    [
      spot("best", "Best spot", level.bestSpot),
      spot("best-unreachable", "Best out of reach", level.bestUnreachable),
      markedCells("fault", "Cells at fault", cellsAtFault(level)),
    ],
  ].map((overlays) => overlays.filter(Boolean));
}

function heatMap(kills, isReachable) {
  const most = kills.reduce((highest, [, , enemies]) => Math.max(highest, enemies), 1);
  function heat([row, col, enemies]) {
    const cell = [row, col];
    if (!isReachable(cell)) return writing(enemies, cell, "out-of-reach");
    const glow = area([cell], "heat");
    glow.style.opacity = 0.08 + 0.87 * (enemies / most) ** 2;
    return [glow, writing(enemies, cell)];
  }
  return overlay("heat", "Kills of a first bomb", [area([[0, 0]], "heat"), writing(most, [0, 0])], kills.map(heat));
}

// A bomb map as a scene. Frame 0 is the heat map. Then each bomb goes off in a frame, and one more shows the last walk
// and what is left. In an arena this is played from each start in turn.

const BOMB_SYMBOLS = "#.GBEX ";

const WITHOUT_RETREAT =
  'This map is played without "Retreat: yes", so blasts do not hurt the player, and the plan takes no cover.';

const bombText = (level) => [...level.rows, "Game: bomb", ...ruleNoteLines(level)];

/** Besides floor and walls, the cells of each piece by its name. */
const bombLayout = (grid, { starts = [] }) => ({
  floor: grid.cells((cell) => grid.at(cell) !== "#"),
  walls: grid.holding("#"),
  enemy: grid.holding("G"),
  brick: grid.holding("BX"),
  exit: grid.holding("EX"),
  player: starts,
});

const isArena = ({ starts }) => starts.length > 1;

const walked = (from, walk) => [...walk].reduce((cell, letter) => stepped(cell, STEPS[letter]), from);

/**
 * The frames from 1 on. In each, the player of `route` goes by `walk` from `from`, places `bomb` unless the route ends
 * here, and is then at `player`. A walk in the data begins with the retreat before it, which has been shown already.
 */
function planFrames({ plan = [], starts }) {
  return plan.flatMap(({ bombs, lastWalk }, route) => {
    let player = starts[route];
    return [...bombs, null].map((bomb, i) => {
      const from = player;
      const walk = (bomb?.walk ?? lastWalk).slice(bombs[i - 1]?.retreat.length ?? 0);
      player = walked(from, walk + (bomb?.retreat ?? ""));
      return { route, start: starts[route], step: i + 1, bomb, from, walk, player };
    });
  });
}

function bombScene(grid, level) {
  const { plan = [], starts = [] } = level;
  const layout = bombLayout(grid, level);
  const frames = planFrames(level);
  const targets = bombTargets(grid, plan);
  const players = pieces("player", starts);
  const action = svg("g");
  const [under, over] = bombOverlays(grid, level);
  const takesNoCover = frames.some(({ bomb }) => bomb?.retreat === "");
  let shown = null;

  function show(frame) {
    shown = frames[frame - 1];
    const { route, step, bomb, from, walk, player } = shown ?? {};
    for (const { element, hitBy } of targets) {
      element.classList.toggle("hit", shown !== undefined && hitBy[route] === step);
      element.classList.toggle("destroyed", hitBy[route] < step);
    }
    fill(
      action,
      bomb && blastCross(bomb),
      shown && walkTrail(from, walk + (bomb?.retreat ?? "")),
      bomb && piece("bomb", bomb.cell),
    );
    // With no retreat to make, the player would stand on the bomb, and is shown where the walk to it begins.
    const staysOnBomb = bomb?.retreat === "";
    players.forEach((element, i) => {
      place(element, i !== route ? starts[i] : staysOnBomb ? from : player);
      element.classList.toggle("destroyed", i === route && staysOnBomb && walk === "");
      element.classList.toggle("waiting", shown !== undefined && i !== route);
    });
  }

  return {
    element: boardPicture(
      grid,
      layout,
      under.map(({ element }) => element),
      action,
      targets.map(({ element }) => element),
      pieces("exit", layout.exit),
      straySymbols(grid, BOMB_SYMBOLS),
      players,
      over.map(({ element }) => element),
    ),
    grid,
    premise: [whatWins(level, layout), takesNoCover && WITHOUT_RETREAT].filter(Boolean).join(" ") || null,
    key: layout.exit.length > 0 ? [{ sample: piece("exit", [0, 0]), label: "Exit" }] : [],
    overlays: [...under, ...over],
    length: frames.length,
    stops: [],
    frameMs: 900,
    show,
    caption: (frame) => bombCaption(frames[frame - 1], level, layout),
    pointOfInterest: () => shown?.bomb?.cell ?? shown?.player ?? cellsAtFault(level)[0] ?? starts[0],
  };
}

/** Null for an invalid map, and for one that is won just by killing every enemy. */
function whatWins(level, { enemy, exit }) {
  const { killsToWin } = level;
  const killsAll = killsToWin === enemy.length;
  if (killsToWin === undefined || (killsAll && exit.length === 0 && !isArena(level))) return null;
  const conditions = [
    killsToWin > 0 && `kill ${killsAll ? "every enemy" : count(killsToWin, "enemy", "enemies")}`,
    isArena(level) && "reach every other start",
    exit.length > 0 && "reach an exit",
  ];
  return `To win, ${listOf(conditions.filter(Boolean))}.`;
}

function bombCaption(frame, level, layout) {
  const { bombs } = level.plan[frame?.route ?? 0];
  const used = count(bombs.length, "bomb");
  if (!frame) {
    return isArena(level) ? `Each of the ${level.starts.length} starts plays alone` : `Before the first of ${used}`;
  }
  const from = isArena(level) && `From ${cellName(frame.start)}`;
  const parts = frame.bomb
    ? [from, `Bomb ${frame.step} of ${bombs.length}`, blastSummary(frame.bomb)]
    : [
        from,
        `${from ? "Reaches every rival" : "Won"} with ${used}`,
        layout.exit.length > 0 && `at the exit ${cellName(frame.player)}`,
        whyEnemiesRemain(bombs, layout.enemy.length, level.killsToWin),
      ];
  return parts.filter(Boolean).join(" · ");
}

function whyEnemiesRemain(bombs, enemies, killsToWin) {
  const left = bombs.reduce((standing, { killed }) => standing - killed.length, enemies);
  const needed = killsToWin === 0 ? "no kill" : `only ${count(killsToWin, "kill")}`;
  return left > 0 && `${count(left, "enemy", "enemies")} left, as the map asks for ${needed}`;
}

function blastSummary({ killed, broken }) {
  return [killed.length > 0 && count(killed.length, "kill"), broken.length > 0 && count(broken.length, "brick")]
    .filter(Boolean)
    .join(", ");
}

/** Enemies and bricks, each with the number of the bomb that hits it on each route. */
function bombTargets(grid, plan) {
  const hits = ({ killed, broken }, i) => [...killed, ...broken].map((cell) => [grid.key(cell), i + 1]);
  const routes = plan.map(({ bombs }) => new Map(bombs.flatMap(hits)));
  return grid.holding("GBX").map((cell) => ({
    element: piece(grid.at(cell) === "G" ? "enemy" : "brick", cell),
    hitBy: routes.map((steps) => steps.get(grid.key(cell))),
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

/** Why no first bomb may go on the best spot that cannot be used. */
function whyNoFirstBomb(level) {
  const exposed = gridOf(level).unpack(level.withoutCover).map(cellName);
  return exposed.includes(cellName(level.bestUnreachable.cell)) ? "without cover" : "out of reach";
}

/** Those that lie under the pieces, and those that lie over them. */
function bombOverlays(grid, level) {
  const keysOf = (cells) => new Set(cells.map((cell) => grid.key(cell)));
  const exposed = grid.unpack(level.withoutCover ?? "");
  const [reachable, forbidden] = [keysOf(grid.unpack(level.reachable ?? "")), keysOf(exposed)];
  const isLegal = (cell) => reachable.has(grid.key(cell)) && !forbidden.has(grid.key(cell));
  const cutOff = level.reachable ? grid.holding(".E").filter((cell) => !reachable.has(grid.key(cell))) : [];
  const shaded = (name, label, cells, className) =>
    cells.length > 0 && overlay(name, label, area([[0, 0]], className), area(cells, className));
  const { bestSpot, bestUnreachable } = level;
  return [
    [
      shaded("cut-off", "Out of reach", cutOff, "hatched"),
      shaded("no-cover", "No cover from a bomb here", exposed, "no-cover"),
      level.kills?.length > 0 && heatMap(level.kills, isLegal),
    ],
    [
      bestSpot && markedCells("best", "Best spot", [bestSpot.cell]),
      bestUnreachable && markedCells("best-unreachable", `Best ${whyNoFirstBomb(level)}`, [bestUnreachable.cell]),
      ...findingOverlays(level),
    ],
  ].map((overlays) => overlays.filter(Boolean));
}

function heatMap(kills, isLegal) {
  const most = kills.reduce((highest, [, , enemies]) => Math.max(highest, enemies), 1);
  function heat([row, col, enemies]) {
    const cell = [row, col];
    if (!isLegal(cell)) return writing(enemies, cell, "out-of-reach");
    const glow = area([cell], "heat");
    glow.style.opacity = 0.08 + 0.87 * (enemies / most) ** 2;
    return [glow, writing(enemies, cell)];
  }
  return overlay("heat", "Kills of a first bomb", [area([[0, 0]], "heat"), writing(most, [0, 0])], kills.map(heat));
}

// The cards that only a bomb map has.

/** Like `movesCard`, for a bomb plan: a line for each frame in which something happens. */
function planCard(level, { jumpTo }) {
  const { plan, optimal, fewestPossible } = level;
  if (!plan) return null;
  const lines = new Map();
  const routes = plan.map(({ bombs }, route) => [
    isArena(level) && html("h3", {}, `From ${cellName(level.starts[route])} · ${count(bombs.length, "bomb")}`),
  ]);
  planFrames(level).forEach((frame, i) => {
    if (frame.bomb || frame.walk !== "") {
      lines.set(i + 1, html("button", { onclick: () => jumpTo(i + 1) }, planLine(frame, level)));
      routes[frame.route].push(lines.get(i + 1));
    }
  });
  const cellsOf = ({ bombs }) => bombs.map(({ cell }) => cellName(cell)).join(" ") || "none";
  const element = card(
    "Plan",
    html(
      "div",
      { class: "figures" },
      lengthFigure(Math.max(...plan.map(({ bombs }) => bombs.length)), "bomb", "bombs", optimal),
      !optimal && figure(number(fewestPossible), "or more are needed"),
      copyButton("Copy plan", () => plan.map(cellsOf).join(" | ")),
    ),
    isArena(level) && html("p", { class: "aside" }, "Each start plays alone. The figure is that of the slowest."),
    html("div", { class: "plan" }, routes),
  );
  function mark(shown) {
    lines.forEach((line, frame) => line.setAttribute("aria-current", frame === shown));
    if (lines.has(shown)) keepInView(lines.get(shown));
  }
  return { element, mark };
}

function planLine({ bomb, step, walk, player }, level) {
  const arrival = isArena(level) ? "to every rival" : "to the exit";
  return [
    html("small", {}, bomb && step),
    html("b", {}, cellName(bomb?.cell ?? player)),
    html("span", {}, bomb ? blastSummary(bomb) : arrival),
    html("small", {}, `walk ${walk.length}`),
  ];
}

function spotsCard(level) {
  const { bestSpot, bestUnreachable } = level;
  const spot = ({ cell, kills }, label) => figure(count(kills, "kill"), `${label} ${cellName(cell)}`);
  if (!bestSpot && !bestUnreachable) return null;
  return card(
    "First bomb",
    html(
      "div",
      { class: "figures" },
      bestSpot && spot(bestSpot, "best, at"),
      bestUnreachable && spot(bestUnreachable, `best ${whyNoFirstBomb(level)}, at`),
    ),
  );
}

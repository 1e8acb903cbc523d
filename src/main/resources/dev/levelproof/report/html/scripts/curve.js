// A world's difficulty in level order. Its distribution stands to the right, on the same scale.

const CHART = { height: 190, top: 10, bottom: 34, left: 28, gap: 14 };

/** Below this many pixels a level, neighbours share a point: their mean, within a band from least to most. */
const PIXELS_A_POINT = 4;

const HISTOGRAM_BINS = 20;

const isSpike = (row) => row.rules.some(({ id }) => id === "difficulty-spike");

/** Drawn at its real width, and again when that changes, so that its text keeps its size. */
function curveOf(world, worldRows) {
  const holder = html("div", { class: "chart", style: `height: ${CHART.height}px` });
  let drawnWidth = 0;
  new ResizeObserver(() => {
    if (holder.clientWidth === 0 || holder.clientWidth === drawnWidth) return;
    drawnWidth = holder.clientWidth;
    fill(holder, drawCurve(world, worldRows, drawnWidth));
  }).observe(holder);
  return holder;
}

function drawCurve(world, worldRows, width) {
  const right = width - (width < 500 ? 76 : 130) - CHART.gap;
  const floor = CHART.height - CHART.bottom;
  const groups = groupRows(worldRows, Math.floor((right - CHART.left) / PIXELS_A_POINT));
  const slot = (right - CHART.left) / groups.length;
  const plot = {
    width,
    right,
    floor,
    slot,
    x: (i) => CHART.left + (i + 0.5) * slot,
    y: (difficulty) => floor - (difficulty / 100) * (floor - CHART.top),
  };
  // A shard lacks some levels of a pack, so only a world of several packs counts its levels anew.
  const isOnePack = worldRows[0].pack === worldRows.at(-1).pack;
  const [first, last] = isOnePack ? [worldRows[0].index, worldRows.at(-1).index] : [1, worldRows.length];
  const points = curvePoints(groups, plot);
  return svg(
    "svg",
    {
      width,
      height: CHART.height,
      role: "group",
      "aria-label": `Difficulty in ${world.name}. The arrow keys go from level to level.`,
      onkeydown: (event) => onCurveKey(event, points.stops),
    },
    bandGuides(plot),
    svg("text", { x: CHART.left, y: CHART.height - 2 }, `level ${number(first)}`),
    svg("text", { x: right, y: CHART.height - 2, class: "end" }, number(last)),
    histogram(worldRows, plot),
    curveLine(groups, plot),
    points.elements,
  );
}

function groupRows(worldRows, most) {
  const size = Math.ceil(worldRows.length / Math.max(1, most));
  return range(Math.ceil(worldRows.length / size)).map((i) => {
    const members = worldRows.slice(i * size, (i + 1) * size);
    const rated = members.filter((row) => row.difficulty !== null).sort((a, b) => a.difficulty - b.difficulty);
    return {
      size,
      easiest: rated[0],
      hardest: rated.at(-1),
      mean: rated.reduce((sum, row) => sum + row.difficulty, 0) / rated.length,
      spike: rated.findLast(isSpike),
      unsolved: members.find((row) => row.verdict !== "SOLVED"),
    };
  });
}

function bandGuides({ width, y }) {
  return [
    range(report.bands.length + 1).map((i) => [
      svg("path", { class: "guide", d: `M${CHART.left} ${Math.round(y(i * BAND_WIDTH)) + 0.5}H${width}` }),
      svg("text", { x: CHART.left - 6, y: y(i * BAND_WIDTH) + 4, class: "end" }, i * BAND_WIDTH),
    ]),
    report.bands.map((band, i) => svg("text", { x: width, y: y((i + 0.5) * BAND_WIDTH) + 4, class: "end" }, band)),
  ];
}

function histogram(worldRows, { width, right, y }) {
  const binWidth = 100 / HISTOGRAM_BINS;
  const bins = range(HISTOGRAM_BINS).fill(0);
  for (const { difficulty } of worldRows) {
    if (difficulty !== null) bins[Math.min(Math.floor(difficulty / binWidth), HISTOGRAM_BINS - 1)]++;
  }
  const x = right + CHART.gap;
  const longest = width - x - 50;
  const bar = (levels, bin) =>
    svg(
      "rect",
      {
        class: "bin",
        x,
        y: y((bin + 1) * binWidth) + 1,
        width: Math.max(2, (levels / Math.max(...bins)) * longest),
        height: y(0) - y(binWidth) - 1,
        rx: 1.5,
      },
      svg("title", {}, `${count(levels, "level")} from ${bin * binWidth} to ${(bin + 1) * binWidth}`),
    );
  return bins.map((levels, bin) => levels > 0 && bar(levels, bin));
}

function curveLine(groups, { x, y }) {
  const outline = (value) => groups.flatMap((group, i) => (group.hardest ? [`${x(i)},${y(value(group))}`] : []));
  const alone = groups[0].size === 1;
  const upper = outline((group) => group.hardest.difficulty);
  const lower = outline((group) => (alone ? 0 : group.easiest.difficulty)).reverse();
  return [
    svg("polygon", { class: "spread", points: [...upper, ...lower].join(" ") }),
    svg("polyline", { class: "curve", points: outline((group) => group.mean).join(" ") }),
  ];
}

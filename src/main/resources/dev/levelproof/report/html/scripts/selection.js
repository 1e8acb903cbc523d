// Which levels the table holds, and in what order.

const FILTERS = ["search", "verdict", "show", "band", "rule", "pack", "world"];

/** What each value of `show` asks of a finding. OverviewBuilder.java counts by the same tests. */
const SHOWN = new Map([
  ["failing", (urgency) => report.failOn !== "never" && isAtLeast(urgency, report.failOn)],
  ["attention", (urgency) => isAtLeast(urgency, "note")],
  ["error", (urgency) => urgency === "error"],
  ["excused", (urgency) => urgency === "excused"],
]);

const VERDICT_ORDER = Object.keys(report.verdicts);

const SORT_KEYS = {
  order: (row) => row.position,
  title: titleOf,
  verdict: (row) => VERDICT_ORDER.indexOf(row.verdict),
  findings: (row) => Math.max(0, ...row.rules.map(({ urgency }) => URGENCIES.indexOf(urgency))),
  length: (row) => row.length,
  difficulty: (row) => row.difficulty,
};

/** The positions of the levels, in order. With no filter and no sort, nothing needs to be loaded. */
async function select(params) {
  if (!params.sort && !FILTERS.some((name) => params[name])) return new Uint32Array(rows.size).map((_, i) => i);
  const chosen = (await packs.slice()).filter(
    (pack) => (!params.pack || pack.name === params.pack) && (!params.world || worldOf(pack) === params.world),
  );
  const offset = chosen[0]?.start ?? 0;
  const loaded = await rows.slice(offset, chosen.length === 0 ? 0 : chosen.at(-1).start + chosen.at(-1).size);
  const matching = [];
  for (const pack of chosen) {
    const isFound = searchIn(pack, params.search ?? "");
    for (let i = pack.start - offset; i < pack.start - offset + pack.size; i++) {
      if (passesFilters(loaded[i], params) && isFound(loaded[i])) matching.push(loaded[i]);
    }
  }
  return sorted(matching, params.sort ?? "order");
}

/** `show` and `rule` must hold of one and the same finding. */
function passesFilters(row, { verdict, show, band, rule }) {
  const isShown = SHOWN.get(show);
  const isWanted = ({ id, urgency }) => (!rule || id === rule) && (!isShown || isShown(urgency));
  return (
    (!verdict || (verdict === "NOT_SOLVED" ? row.verdict !== "SOLVED" : row.verdict === verdict)) &&
    (!band || (row.difficulty !== null && bandOf(row.difficulty) === band)) &&
    (show !== "none" || row.rules.length === 0) &&
    (!(rule || isShown) || row.rules.some(isWanted))
  );
}

/** A leading "-" reverses the sort. Either way, ties keep the input's order and levels without a value come last. */
function sorted(matching, sort) {
  const name = sort.replace(/^-/, "");
  const direction = name === sort ? 1 : -1;
  const keys = matching.map(Object.hasOwn(SORT_KEYS, name) ? SORT_KEYS[name] : SORT_KEYS.order);
  const compare = name === "title" ? new Intl.Collator("en", { numeric: true }).compare : (a, b) => a - b;
  return new Uint32Array(keys.length)
    .map((_, i) => i)
    .sort((a, b) => (keys[a] === null) - (keys[b] === null) || direction * compare(keys[a], keys[b]) || a - b)
    .map((i) => matching[i].position);
}

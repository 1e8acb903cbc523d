// Which levels the table holds, and in what order.

const FILTERS = ["search", "verdict", "show", "band", "rule", "pack"];

const SHOWN = {
  attention: (row) => CONCERNS.indexOf(row.concern) >= CONCERNS.indexOf("note"),
  error: (row) => row.concern === "error",
  excused: (row) => row.concern === "excused",
  none: (row) => row.concern === "none",
};

const VERDICT_ORDER = Object.keys(report.verdicts);

const SORT_KEYS = {
  order: (row) => row.position,
  title: titleOf,
  verdict: (row) => VERDICT_ORDER.indexOf(row.verdict),
  findings: (row) => CONCERNS.indexOf(row.concern),
  length: (row) => row.length,
  difficulty: (row) => row.difficulty,
};

/** The positions of the levels, in order. With no filter and no sort, nothing needs to be loaded. */
async function select(params) {
  if (!params.sort && !FILTERS.some((name) => params[name])) return new Uint32Array(rows.size).map((_, i) => i);
  const chosen = (await packs.slice()).filter(({ name }) => !params.pack || name === params.pack);
  const offset = chosen[0]?.start ?? 0;
  const loaded = await rows.slice(offset, chosen.length === 0 ? 0 : chosen.at(-1).start + chosen.at(-1).size);
  const words = (params.search ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const matching = [];
  for (const pack of chosen) {
    const wordsLeft = words.filter((word) => !pack.name.toLowerCase().includes(word));
    for (let i = pack.start - offset; i < pack.start - offset + pack.size; i++) {
      if (matches(loaded[i], params, wordsLeft)) matching.push(loaded[i]);
    }
  }
  return sorted(matching, params.sort ?? "order");
}

function matches(row, { verdict, show, band, rule }, words) {
  return (
    (!verdict || row.verdict === verdict) &&
    (!Object.hasOwn(SHOWN, show) || SHOWN[show](row)) &&
    (!band || (row.difficulty !== null && bandOf(row.difficulty) === band)) &&
    (!rule || row.rules.includes(rule)) &&
    words.every((word) => titleOf(row).toLowerCase().includes(word) || row.rules.some((id) => id.includes(word)))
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

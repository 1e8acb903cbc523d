// The table's levels as a file for a spreadsheet: all its pages, in its order.

const lengthIn = (unit) => (row) => (GAMES[row.game].unit.includes(unit) ? row.length : null);

const CSV_COLUMNS = {
  pack: (row, pack) => pack.name,
  index: (row) => row.index,
  line: (row) => row.line,
  title: (row) => row.title,
  game: (row) => row.game,
  verdict: (row) => row.verdict,
  findings: (row) => row.rules.map(({ id, urgency }) => `${id} (${urgency})`).join(", "),
  pushes: lengthIn("pushes"),
  moves: (row) => row.moves ?? lengthIn("moves")(row),
  bombs: lengthIn("bombs"),
  optimal: (row) => row.optimal,
  difficulty: (row) => row.difficulty,
  band: (row) => (row.difficulty === null ? null : bandOf(row.difficulty).toLowerCase()),
};

/** Without it, Excel reads the file in the system's legacy encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Text stays text, as in the command line's CSV: no formula, and no control character but white space. */
function csvField(value) {
  if (typeof value !== "string" || value === "") return value ?? "";
  const text = value.replace(/(?![\t\r\n])\p{Cc}/gu, "\uFFFD").replace(/^(?=[=+\-@\t\r])/, "'");
  return `"${text.replaceAll('"', '""')}"`;
}

async function downloadCsv(positions) {
  const [allPacks, allRows] = await Promise.all([packs.slice(), rows.slice()]);
  const packByPosition = new Array(rows.size);
  allPacks.forEach((pack) => packByPosition.fill(pack, pack.start, pack.start + pack.size));
  const columns = Object.values(CSV_COLUMNS);
  const record = (position) => columns.map((valueOf) => csvField(valueOf(allRows[position], packByPosition[position])));
  const lines = [Object.keys(CSV_COLUMNS).join(), ...Array.from(positions, (position) => record(position).join())];
  const href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, lines.join("\r\n"), "\r\n"], { type: "text/csv" }));
  html("a", { href, download: `levelproof-run-${report.run}.csv` }).click();
  URL.revokeObjectURL(href);
}

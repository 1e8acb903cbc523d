// How a level is named and marked, the same in every view. Each colour comes with an icon or a word.

/** Least first, as in Urgency.java. */
const URGENCIES = ["none", "excused", "note", "warning", "error"];

const urgencyOf = ({ severity, excuse }) => (excuse ? "excused" : severity);

const isAtLeast = (urgency, least) => URGENCIES.indexOf(urgency) >= URGENCIES.indexOf(least);

const BAND_WIDTH = 100 / report.bands.length;

const bandOf = (difficulty) => report.bands[Math.min(Math.floor(difficulty / BAND_WIDTH), report.bands.length - 1)];

const titleOf = (row) => (row.title?.trim() ? row.title : `Level ${row.index}`);

/** In a world of one-level files every level is the first, so one without a title goes by its file. */
const titleInWorld = (row) =>
  row.pack.world && row.pack.size === 1 && !row.title?.trim() ? fileNameOf(row.pack.name) : titleOf(row);

const lengthOf = (row) => count(row.length, ...GAMES[row.game].unit);

const fileNameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** As the terminal and editors write it. A long path wraps between its folders. */
const fileLineOf = (level) => `${level.pack.name}:${level.line}`.split(/(?<=\/)/).map((part) => [part, html("wbr")]);

const sourceOf = (level) =>
  html("small", {}, fileLineOf(level), " · ", html("span", { class: "unbroken" }, `level ${level.index}`));

const cellName = ([row, col]) => `(${row},${col})`;

function verdictBadge(verdict) {
  const { label, style, meaning } = report.verdicts[verdict];
  return html("span", { class: `badge ${style}`, title: meaning }, icon(style), label);
}

const meter = (share) => html("span", { class: "meter", style: `--share: ${clamp(share, 0, 1) * 100}%` });

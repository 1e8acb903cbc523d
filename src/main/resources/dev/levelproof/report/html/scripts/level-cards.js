// The cards beside a level's board that serve any game. LEVEL_CARDS puts them in order.

const EXCUSES = { expected: "expected by a note", baseline: "accepted by the baseline" };

const figure = (value, label) => html("div", {}, html("strong", {}, value), html("small", {}, label));

function lengthFigure(length, unit, units, optimal) {
  return figure(number(length), (length === 1 ? unit : units) + (optimal === units ? ", proved fewest" : ""));
}

const definitions = (pairs) =>
  html(
    "dl",
    { class: "facts" },
    pairs.map(([term, value]) => html("div", {}, html("dt", {}, term), html("dd", {}, value))),
  );

/** How a message names another level, such as the twin of a duplicate. */
const NAMED_LEVEL = /\blevel (\d+) at (.+):\d+/s;

/** By finding, the level that it names, where that is in this run. */
async function levelsNamedIn(findings) {
  const named = new Map();
  for (const finding of findings) {
    const [, index, pack] = finding.message.match(NAMED_LEVEL) ?? [];
    const position = pack ? await positionOf(pack, Number(index)) : null;
    if (position !== null) named.set(finding, await levelAt(position));
  }
  return named;
}

function findingsCard({ findings, named }) {
  const items = findings.map((finding) => findingItem(finding, named.get(finding)));
  return items.length === 0 ? null : card("Findings", html("ul", { class: "findings" }, items));
}

/** The message keeps its letter case: it may begin with a symbol or a name from the user's file. */
function findingItem({ rule, severity, message, line, excuse }, namedLevel) {
  const urgency = urgencyOf({ severity, excuse });
  const about = report.rules[rule];
  return html(
    "li",
    {},
    html(
      "p",
      {},
      html("span", { class: `rule ${urgency}`, title: about?.summary }, icon(urgency), rule),
      html("small", {}, [severity, line && `line ${line}`, EXCUSES[excuse]].filter(Boolean).join(" · ")),
    ),
    html("p", { class: "message" }, message),
    namedLevel && levelTeaser(namedLevel),
    about && html("p", { class: "aside" }, about.remedy),
  );
}

function whyLostCard({ lostBoxes, minimal, lostGoals, lostRoom }) {
  const reasons = [
    lostBoxes.length > 0 && html("p", {}, lostBoxesSentence(lostBoxes)),
    lostBoxes.length > 1 && minimal && html("p", { class: "aside" }, "Take any one of them away and the rest can."),
    lostGoals.length > 0 && html("p", {}, lostGoalsSentence(lostGoals)),
    lostRoom.length > 0 && html("p", {}, lostRoomSentence(lostRoom)),
  ];
  return reasons.some(Boolean) ? card("Why it is lost", reasons) : null;
}

const cellNames = (cells) => listOf(cells.map(cellName));

function lostBoxesSentence(boxes) {
  const cells = cellNames(boxes);
  const subject =
    boxes.length === 1 ? `The box at ${cells} cannot reach a goal` : `The boxes at ${cells} cannot all reach goals`;
  return `${subject}, even with every other box taken away.`;
}

const lostRoomSentence = (room) =>
  `The room of ${cellNames(room)} cannot get boxes on its goals and nowhere else without causing a deadlock.`;

const lostGoalsSentence = (goals) =>
  goals.length === 1
    ? `No box can reach the goal at ${cellNames(goals)}.`
    : `The goals at ${cellNames(goals)} cannot all be filled, whichever boxes are used.`;

const CERTIFIED = "A separate checker has accepted a written proof that this level is lost.";

function certificateCard({ certificate }) {
  if (!certificate) return null;
  return card(
    "Certificate",
    html("p", {}, `${CERTIFIED} To check it again, give `, html("code", {}, "levelproof verify"), " this file:"),
    html("p", { id: "certificate", class: "message" }, certificate),
    html("p", { class: "chips" }, copyButton("Copy path", () => certificate)),
  );
}

function lurdCard({ lurd, optimal }, { title }) {
  if (lurd == null) return null;
  const pushes = lengthFigure(countPushes(lurd), "push", "pushes", optimal);
  return movesCard(title, lurd, optimal, { pushes, copy: "Copy LURD" });
}

/** A card and `mark`, which shows in it how far the solution has been played. */
function movesCard(title, moves, optimal, { pushes, copy }) {
  const [played, latest, rest] = [html("span", { class: "played" }), html("mark"), html("span", {}, moves)];
  const element = card(
    title,
    html(
      "div",
      { class: "figures" },
      pushes,
      lengthFigure(moves.length, "move", "moves", optimal),
      moves !== "" && copyButton(copy, () => moves),
    ),
    moves !== "" && html("code", { class: "lurd", tabindex: 0 }, played, latest, rest),
  );
  function mark(frame) {
    const split = Math.max(0, frame - 1);
    played.textContent = moves.slice(0, split);
    latest.textContent = moves.slice(split, frame);
    rest.textContent = moves.slice(frame);
    keepInView(latest);
  }
  return { element, mark };
}

/** Scrolls the parent only: scrolling the page would take the board out of sight. */
function keepInView(element) {
  const box = element.parentElement;
  if (box)
    box.scrollTop = clamp(
      box.scrollTop,
      element.offsetTop + 2 * element.offsetHeight - box.clientHeight,
      element.offsetTop,
    );
}

function difficultyCard({ difficulty, factors, caveat }) {
  if (difficulty == null) return null;
  const weightiest = Math.max(1, ...factors.map(([, , points]) => Math.abs(points)));
  const factorRow = ([name, value, points]) => [
    html("span", { class: "sentence" }, report.factorNames[name]),
    html("b", {}, number(value < 100 ? value : Math.round(value))),
    meter(Math.abs(points) / weightiest),
    html("small", {}, `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}`),
  ];
  return card(
    "Difficulty",
    html("p", { class: "score" }, html("strong", {}, difficulty.toFixed(1)), html("small", {}, "of 100")),
    html(
      "div",
      { class: "scale", style: `--share: ${difficulty}%` },
      report.bands.map((band) => html("span", { "aria-current": band === bandOf(difficulty) && "true" }, band)),
    ),
    caveat && html("p", { id: "caveat", class: "aside" }, `This is an estimate, ${caveat}.`),
    factors.length > 0 && [
      html("h3", {}, "What makes it hard"),
      html("div", { class: "factors" }, factors.map(factorRow)),
    ],
  );
}

function playtestCard({ plays, wins }) {
  if (!plays) return null;
  return card(
    "Players",
    html(
      "div",
      { id: "playtest", class: "figures" },
      figure(`${Math.round((100 * (plays - wins)) / plays)}%`, "of plays fail"),
      figure(number(plays), plays === 1 ? "play" : "plays"),
      figure(number(wins), wins === 1 ? "win" : "wins"),
    ),
  );
}

function sourceCard(level, { repaired, players }) {
  const shown = players[0].level;
  const text = () => `${GAMES[level.game].text(shown).join("\n")}\n`;
  const judged = level.cached ? "in an earlier run" : `in ${level.ms === 0 ? "under 1" : number(level.ms)} ms`;
  const search = [
    ["Played with", level.playedWith],
    ["Judged", judged],
    ["Tried", level.tried],
    ["Nearest", level.nearest],
  ];
  return card(
    "Source",
    definitions([["File", fileLineOf(level)], ...level.notes, ...search.filter(([, value]) => value)]),
    html(
      "p",
      { class: "chips" },
      shown.rows.length > 0 && copyButton(repaired ? "Copy repaired board" : "Copy board", text),
      copyButton("Copy link", () => location.href),
    ),
  );
}

// A level's page. Its `view` is what the reader has chosen to see, such as { repaired: true }, and has:
//   change(choices)   shows the page again with other choices
//   players           each { level, stage, solution } that is shown; `stage` is null where there is no board to draw

/** The cards beside the board, in order. Each is given the level and the view, and gives null if it has nothing. */
const LEVEL_CARDS = [
  findingsCard,
  whyLostCard,
  repairCard,
  certificateCard,
  spotsCard,
  (level, view) => view.players.map(({ solution }) => solution?.element),
  difficultyCard,
  playtestCard,
  sourceCard,
];

/** What the keys act on; null while no level is shown. */
let openLevel = null;

async function showLevel(params, isCurrent) {
  const position = await positionOf(params.pack, Number(params.index));
  if (position === null) return showMissingLevel(params, isCurrent);
  const [level, previous, next] = await Promise.all([levelAt(position), ...neighboursInTable(position).map(linkTo)]);
  const named = await levelsNamedIn(level.findings);
  if (!isCurrent()) return;
  openLevel = { previous, next, stages: [] };
  const body = html("div", { class: "level-body" });
  fill(byId("level"), levelHeader(level, previous, next), body);
  showLevelBody(body, { ...level, named }, {});
  document.title = `${titleOf(level)} · Levelproof`;
}

/** A control that was used to get here keeps the focus, if the new page has one of the same id. */
function bringLevelForward(focus) {
  const same = focus?.id && byId("level").querySelector(`#${focus.id}:is(button, [href])`);
  moveFocus(same || byId("level"));
  scrollTo(0, 0);
}

function closeLevel() {
  openLevel?.stages.forEach((stage) => stage.pause());
  openLevel = null;
}

async function linkTo(position) {
  return position === null ? null : levelLink(await packAt(position), await rows.at(position));
}

function backLink() {
  function onclick(event) {
    event.preventDefault();
    leaveLevel();
  }
  return html("a", { href: runPlace.href, onclick }, icon("left"), "Back");
}

function levelHeader(level, previous, next) {
  const neighbour = (id, href, label, name) =>
    html("a", { id, class: "button", href, "aria-label": label, title: label }, icon(name));
  return html(
    "header",
    { class: "level-header" },
    html(
      "p",
      { class: "crumbs" },
      backLink(),
      html("a", { href: link("levels", { pack: level.pack.name }) }, level.pack.name),
      html("span", {}, `level ${level.index}`),
    ),
    html(
      "div",
      { class: "line" },
      html("h1", {}, titleOf(level)),
      verdictBadge(level.verdict),
      level.certificate && html("span", { id: "certified", class: "chip", title: CERTIFIED }, "Certified"),
    ),
    html(
      "nav",
      { "aria-label": "Other levels" },
      neighbour("previous-level", previous, "Previous level", "left"),
      neighbour("next-level", next, "Next level", "right"),
    ),
  );
}

function showLevelBody(body, level, choices) {
  function change(changed) {
    const focus = document.activeElement;
    showLevelBody(body, level, { ...choices, ...changed });
    bringLevelForward(focus);
  }
  const view = { ...choices, change, players: playersOf(level, choices) };
  openLevel.stages.forEach((stage) => stage.pause());
  openLevel.stages = view.players.flatMap(({ stage }) => stage ?? []);
  fill(
    body,
    html("div", { class: "stage-column" }, view.players.map(playerCard), keyHints(view.players[0])),
    html(
      "div",
      { class: "stack" },
      LEVEL_CARDS.map((cardOf) => cardOf(level, view)),
    ),
  );
}

function playersOf(level, { repaired }) {
  if (level.shortcut) return shortcutPlayers(level);
  if (!repaired) return [playerOf(level)];
  const banner = `With the repair: ${level.repair.description}`;
  return [playerOf(repairedLevel(level), { banner, title: "Solution of the repaired level" })];
}

/** A stage for the level's board, and the card of the solution that it plays. Each follows the other. */
function playerOf(level, { banner, title = "Solution" } = {}) {
  const scene = sceneOf(level);
  const solution = solutionCard(level, title, (frame) => stage.jumpTo(frame));
  const stage = scene && new Stage(scene, (frame) => solution?.mark(frame));
  return { level, banner, stage, solution };
}

function solutionCard(level, title, jumpTo) {
  if (level.plan) return planCard(level, jumpTo);
  return level.lurd == null ? null : movesCard(title, level.lurd, level.optimal);
}

const playerCard = ({ banner, stage }) =>
  html(
    "div",
    { class: "card flush" },
    banner && html("p", { class: "banner" }, banner),
    stage?.element ?? html("p", { class: "no-board calm" }, "There is no board to show."),
  );

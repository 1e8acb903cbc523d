// A level's page. Its `view` has:
//   repaired          whether the address asks for the level with its repair
//   href(choices)     the address of the page with other choices, such as { view: "repaired" }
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
  const list = listOfLevel(params);
  const { neighbours, page } = await placeInList(position, list);
  const links = neighbours.map((neighbour) => linkTo(neighbour, list));
  const [level, previous, next] = await Promise.all([levelAt(position), ...links]);
  const named = await levelsNamedIn(level.findings);
  if (!isCurrent()) return;
  const repaired = params.view === "repaired" && Boolean(level.repair);
  const href = (choices) => levelLink(level.pack, level, list, choices);
  const view = { repaired, href, players: playersOf(level, repaired) };
  openLevel = { previous, next, href: href(), stages: view.players.flatMap(({ stage }) => stage ?? []) };
  giveKeysTo(openLevel.stages[0]);
  assumeRunPlace(link("levels", { ...list, page: page > 1 && page }));
  fill(byId("level"), levelHeader(level, previous, next), levelBody({ ...level, named }, view));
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

async function linkTo(position, list) {
  return position === null ? null : levelLink(await packAt(position), await rows.at(position), list);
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

const levelBody = (level, view) =>
  html(
    "div",
    { class: "level-body" },
    html("div", { class: "stage-column" }, view.players.map(playerCard), keyHints(view.players[0])),
    html(
      "div",
      { class: "stack" },
      LEVEL_CARDS.map((cardOf) => cardOf(level, view)),
    ),
  );

function playersOf(level, repaired) {
  if (!repaired) return GAMES[level.game].players?.(level) ?? [playerOf(level)];
  const banner = `With the repair: ${level.repair.description}`;
  return [playerOf(repairedLevel(level), { banner, title: "Solution of the repaired level" })];
}

/** A stage for the level's board, and the card of the solution that it plays. Each follows the other. */
function playerOf(level, { banner, title = "Solution" } = {}) {
  const scene = sceneOf(level);
  const solution = GAMES[level.game].solution(level, { title, jumpTo: (frame) => stage.reveal(frame) });
  const stage = scene && new Stage(scene, (frame) => solution?.mark(frame));
  return { level, banner, stage, solution };
}

const KEYS_MARK = "The keys play this board. Click another to give it the keys.";

function playerCard({ banner, stage }, _, players) {
  const takeKeys = () => stage && openLevel && giveKeysTo(stage);
  const keysMark = players.length > 1 && html("span", { class: "keys-mark", title: KEYS_MARK }, "← → Keys");
  return html(
    "div",
    { class: "card flush", onpointerdown: takeKeys, onfocusin: takeKeys },
    banner && html("p", { class: "banner" }, html("span", { class: "sentence" }, banner), keysMark),
    stage?.element ?? html("p", { class: "no-board calm" }, "There is no board to show."),
  );
}

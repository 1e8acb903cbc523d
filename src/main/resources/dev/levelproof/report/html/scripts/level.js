// A level's page.

let openStage = null;

/** Links that a key follows. */
let levelShortcuts = {};

async function showLevel(params, isCurrent) {
  const position = await positionOf(params.pack, Number(params.index));
  const level = position === null ? null : await levelAt(position);
  const neighbours = position === null ? [] : await Promise.all(neighboursInTable(position).map(linkTo));
  if (!isCurrent()) return;
  const page = byId("level");
  levelShortcuts = { "[": neighbours[0], "]": neighbours[1], Escape: lastRunLink };
  if (level === null) {
    fill(page, html("p", { class: "problem" }, `This run has no level ${params.index} in ${params.pack}.`));
    return;
  }
  const body = html("div", { class: "level-body" });
  fill(page, levelHeader(level, neighbours), body);
  showLevelBody(body, level, false);
  document.title = `${titleOf(level)} · Levelproof`;
}

/** With the focus on the page and not on a button, Space plays. */
function bringLevelForward() {
  byId("level").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function closeLevel() {
  openStage?.pause();
  openStage = null;
  levelShortcuts = {};
}

async function linkTo(position) {
  return position === null ? null : levelLink(await packAt(position), await rows.at(position));
}

function levelHeader(level, [previous, next]) {
  const neighbour = (href, label, name) =>
    html("a", { class: "button", href, "aria-label": label, title: label }, icon(name));
  return html(
    "header",
    { class: "level-header" },
    html(
      "p",
      { class: "crumbs" },
      html("a", { href: lastRunLink }, icon("left"), "Back"),
      html("a", { href: link("levels", { pack: level.pack.name }) }, level.pack.name),
      html("span", {}, `level ${level.index}`),
    ),
    html("div", { class: "line" }, html("h1", {}, titleOf(level)), verdictBadge(level.verdict)),
    html(
      "nav",
      { "aria-label": "Other levels" },
      neighbour(previous, "Previous level", "left"),
      neighbour(next, "Next level", "right"),
    ),
  );
}

function showLevelBody(body, level, repaired) {
  openStage?.pause();
  const scene = sceneOf(level, repaired);
  const solution = solutionCard(level, repaired);
  openStage = scene && new Stage(scene, (frame) => solution?.mark(frame));
  function switchRepair() {
    showLevelBody(body, level, !repaired);
    bringLevelForward();
  }
  fill(
    body,
    html(
      "div",
      { class: "stage-column" },
      html(
        "div",
        { class: "card flush" },
        repaired && html("p", { class: "banner" }, `With the repair: ${level.repair.description}`),
        openStage?.element ?? html("p", { class: "boards calm" }, "There is no board to show."),
      ),
      keyHints(level, scene),
    ),
    html(
      "div",
      { class: "stack" },
      findingsCard(level),
      lostBoxesCard(level),
      repairCard(level, repaired, switchRepair),
      spotsCard(level),
      solution?.element,
      difficultyCard(level),
      sourceCard(level),
    ),
  );
}

function solutionCard(level, repaired) {
  if (repaired) return movesCard("Solution of the repaired level", level.repair.lurd);
  if (level.plan) return planCard(level, (frame) => openStage.jumpTo(frame));
  return level.lurd == null ? null : movesCard("Solution", level.lurd, level.optimal);
}

function keyHints(level, scene) {
  const hint = (keys, action) =>
    html(
      "span",
      {},
      keys.map((key) => html("kbd", {}, key)),
      action,
    );
  const playable = scene?.length > 0;
  return html(
    "p",
    { class: "key hints" },
    playable && [
      hint(["←", "→"], "step"),
      level.game === "sokoban" && hint(["Shift"], "by push"),
      hint(["Space"], "play"),
    ],
    hint(["[", "]"], "other levels"),
    hint(["Esc"], "back"),
  );
}

function onLevelKey(event) {
  const ownKeys = event.key === " " ? "button, select, input[type=checkbox]" : "select";
  const isBrowsers = event.metaKey || event.ctrlKey !== event.altKey; // Both at once are AltGr, which types "[".
  if (isBrowsers || event.target.matches(ownKeys)) return;
  const href = levelShortcuts[event.key];
  const action = href ? () => (location.hash = href) : openStage?.actionFor(event);
  if (action) {
    event.preventDefault();
    action();
  }
}

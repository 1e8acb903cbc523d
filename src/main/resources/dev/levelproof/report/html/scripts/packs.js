// A card for each world, a few at a time.

const FIRST_PACKS = 6;
const MORE_PACKS = 30;

/** Fewer rated levels make no curve, so such a world shows its boards. */
const FEWEST_FOR_A_CURVE = 4;
const MOST_BOARDS = 8;

async function showMorePacks() {
  const cards = byId("pack-cards");
  const button = byId("more-packs");
  const from = cards.childElementCount;
  button.disabled = true;
  const next = await worlds.slice(from, from + (from === 0 ? FIRST_PACKS : MORE_PACKS));
  const bodies = next.map(() => html("div", { class: "pack-body" }));
  cards.append(...next.map((world, i) => html("article", { class: "card pack" }, worldHeading(world), bodies[i])));
  if (from > 0) cards.children[from].querySelector("a").focus();
  const left = worlds.size - cards.childElementCount;
  Object.assign(button, {
    disabled: false,
    hidden: left === 0,
    textContent: `Show more (${count(left, button.dataset.unit)} left)`,
  });
  await Promise.all(next.map(async (world, i) => fill(bodies[i], await worldBody(world))));
}

function worldHeading(world) {
  const fileName = fileNameOf(world.name) || world.name;
  const filter = { [world.shared ? "world" : "pack"]: world.name };
  function tally([verdict, levels]) {
    const { label, style } = report.verdicts[verdict];
    const href = link("levels", { ...filter, verdict });
    return html("a", { href }, icon(style), `${number(levels)} ${label.toLowerCase()}`);
  }
  return html(
    "div",
    { class: "heading" },
    html(
      "h3",
      {},
      html(
        "a",
        { href: link("levels", filter) },
        html("small", {}, world.name.slice(0, -fileName.length)),
        fileName,
      ),
    ),
    html("p", { class: "key" }, Object.entries(world.verdicts).map(tally)),
  );
}

async function worldBody(world) {
  const worldRows = await rowsOf(world);
  const rated = worldRows.reduce((sum, row) => sum + (row.difficulty !== null), 0);
  if (rated >= FEWEST_FOR_A_CURVE) return curveOf(world, worldRows);
  const first = await Promise.all(worldRows.slice(0, MOST_BOARDS).map((row) => levelAt(row.position)));
  const board = (level) =>
    html(
      "a",
      { href: levelLink(level.pack, level), title: report.verdicts[level.verdict].label },
      html("span", { class: "thumbnail" }, thumbnailOf(level)),
      html("small", {}, icon(report.verdicts[level.verdict].style), titleInWorld(level)),
    );
  return html("div", { class: "gallery" }, first.map(board));
}

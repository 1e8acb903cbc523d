// A card for each pack, a few at a time.

const FIRST_PACKS = 6;
const MORE_PACKS = 30;

/** Fewer rated levels make no curve, so such a pack shows its boards. */
const FEWEST_FOR_A_CURVE = 4;
const MOST_BOARDS = 8;

async function showMorePacks() {
  const cards = byId("pack-cards");
  const button = byId("more-packs");
  const from = cards.childElementCount;
  button.disabled = true;
  const next = await packs.slice(from, from + (from === 0 ? FIRST_PACKS : MORE_PACKS));
  const bodies = next.map(() => html("div", { class: "pack-body" }));
  cards.append(...next.map((pack, i) => html("article", { class: "card pack" }, packHeading(pack), bodies[i])));
  if (from > 0) cards.children[from].querySelector("a").focus();
  const left = packs.size - cards.childElementCount;
  Object.assign(button, {
    disabled: false,
    hidden: left === 0,
    textContent: `Show more (${count(left, "pack")} left)`,
  });
  await Promise.all(next.map(async (pack, i) => fill(bodies[i], await packBody(pack))));
}

function packHeading(pack) {
  const fileName = fileNameOf(pack.name);
  function tally([verdict, levels]) {
    const { label, style } = report.verdicts[verdict];
    const href = link("levels", { pack: pack.name, verdict });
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
        { href: link("levels", { pack: pack.name }) },
        html("small", {}, pack.name.slice(0, -fileName.length)),
        fileName,
      ),
    ),
    html("p", { class: "key" }, Object.entries(pack.verdicts).map(tally)),
  );
}

async function packBody(pack) {
  const packRows = await rowsOf(pack);
  const rated = packRows.reduce((sum, row) => sum + (row.difficulty !== null), 0);
  if (rated >= FEWEST_FOR_A_CURVE) return curveOf(pack, packRows);
  const first = await Promise.all(packRows.slice(0, MOST_BOARDS).map((row) => levelAt(row.position)));
  const board = (level) =>
    html(
      "a",
      { href: levelLink(pack, level), title: report.verdicts[level.verdict].label },
      html("span", { class: "thumbnail" }, thumbnailOf(level)),
      html("small", {}, icon(report.verdicts[level.verdict].style), titleOf(level)),
    );
  return html("div", { class: "gallery" }, first.map(board));
}

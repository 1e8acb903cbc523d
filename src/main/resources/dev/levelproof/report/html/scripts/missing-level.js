// The page of a level that the run does not have, as when a link from an old ticket is followed.

const MOST_SUGGESTED = 5;

async function showMissingLevel({ pack: path = "", index = "" }, isCurrent) {
  const all = await packs.slice();
  const same = all.filter(({ name }) => name === path);
  const likely = same.length > 0 ? same : all.filter(({ name }) => fileNameOf(name) === fileNameOf(path));
  const nearest = await Promise.all(likely.slice(0, MOST_SUGGESTED).map((pack) => nearestIn(pack, Number(index))));
  if (!isCurrent()) return;
  openLevel = { stages: [] };
  const button = (href, label) => html("a", { class: "button", href }, label);
  fill(
    byId("level"),
    html(
      "div",
      { class: "missing stack" },
      html("p", { class: "crumbs" }, backLink()),
      html("h1", {}, "No such level"),
      html("p", {}, `This run has no level ${index} in ${path}.`),
      nearest.length > 0 && card("Nearest to it", nearest.map(levelTeaser)),
      html(
        "p",
        { class: "chips" },
        same.length > 0 && button(link("levels", { pack: path }), "Levels of this pack"),
        button("#levels", "All levels"),
        button("#summary", "Summary"),
      ),
    ),
  );
  document.title = "No such level · Levelproof";
}

async function nearestIn(pack, index) {
  return levelAt((await rowUpTo(pack, index)).position);
}

// Starts the page, and follows the address.

/** Where a level's page leads back to, and how far the run's page was scrolled then. */
let lastRunLink = "#levels";
let lastRunScroll = null;

const runTitle = document.title;

const navigate = latestOnly(async (isCurrent) => {
  const { section, params } = currentRoute();
  const onLevel = section === "level";
  if (onLevel && !byId("run").hidden && selection.key !== null) lastRunScroll = scrollY;
  closeLevel();
  showPreview(null);
  if (onLevel) await showLevel(params, isCurrent);
  if (!isCurrent()) return;
  const returning = byId("run").hidden && (location.hash || "#summary") === lastRunLink;
  byId("run").hidden = onLevel;
  byId("level").hidden = !onLevel;
  if (onLevel) bringLevelForward();
  else await showRun(section, params, returning ? lastRunScroll : null, isCurrent);
});

/** Scrolls last, since until then what stands above the section is still growing. */
async function showRun(section, params, scroll, isCurrent) {
  document.title = runTitle;
  lastRunLink = location.hash || "#summary";
  await showTable(section === "levels" ? params : {});
  if (!isCurrent()) return;
  if (scroll !== null) scrollTo(0, scroll);
  else if (section === "levels" || section === "packs") await firstPacks.then(() => byId(section).scrollIntoView());
  else if (section === "summary") scrollTo(0, 0);
}

/** A link to the view that is already shown changes no address, but should still scroll to it. */
function followSameLink({ target }) {
  if (target.closest("a")?.getAttribute("href") === location.hash) navigate();
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

async function drawThumbnail(holder) {
  fill(holder, thumbnailOf(await levelAt(Number(holder.dataset.position))));
}

function showProblem({ reason }) {
  Object.assign(byId("problem"), { hidden: false, textContent: reason.message });
}

history.scrollRestoration = "manual";
addEventListener("unhandledrejection", showProblem);
addEventListener("hashchange", navigate);
addEventListener("click", followSameLink);
addEventListener("keydown", onLevelKey);
byId("theme").addEventListener("click", switchTheme);
byId("more-packs").addEventListener("click", showMorePacks);
wireTable();
document.querySelectorAll(".thumbnail[data-position]").forEach(drawThumbnail);
const firstPacks = showMorePacks();
navigate();

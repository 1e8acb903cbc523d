// The table of levels, a page at a time. Its state is the parameters of "#levels".

const PAGE_SIZE = 50;

/** The columns in which a first click should bring the largest to the top. */
const LARGEST_FIRST = ["verdict", "findings", "length", "difficulty"];

let tableParams = {};
let selection = { key: null, positions: new Uint32Array() };

const showTable = latestOnly(async (isCurrent, params) => {
  const { page, ...criteria } = params;
  const key = link("levels", criteria);
  tableParams = params;
  showCriteria(params);
  byId("levels").setAttribute("aria-busy", true);
  const positions = key === selection.key ? selection.positions : await select(criteria);
  if (!isCurrent()) return;
  const pages = Math.max(1, Math.ceil(positions.length / PAGE_SIZE));
  const current = clamp(parseInt(page) || 1, 1, pages);
  const shown = await Promise.all([...positions.subarray((current - 1) * PAGE_SIZE, current * PAGE_SIZE)].map(levelAt));
  if (!isCurrent()) return;
  selection = { key, positions };
  const none = html("tr", {}, html("td", { colspan: 6, class: "calm" }, "No level matches."));
  fill(document.querySelector("#levels tbody"), shown.length === 0 ? none : shown.map(tableRow));
  byId("level-count").textContent =
    (positions.length === rows.size ? "" : `${number(positions.length)} of `) + count(rows.size, "level");
  showPager(current, pages);
  byId("levels").setAttribute("aria-busy", false);
});

/** The positions before and after a level, null where there is none: in the table if it is there, else in the run. */
function neighboursInTable(position) {
  const { positions } = selection;
  const at = positions.indexOf(position);
  if (at >= 0) return [positions[at - 1] ?? null, positions[at + 1] ?? null];
  return [position > 0 ? position - 1 : null, position + 1 < rows.size ? position + 1 : null];
}

function tableRow(level) {
  const href = levelLink(level.pack, level);
  const distinct = level.rules.map((rule) => level.findings.find((finding) => finding.rule === rule));
  const chip = (finding) =>
    html(
      "span",
      { class: `rule ${concernOf(finding)}`, title: finding.message },
      icon(concernOf(finding)),
      finding.rule,
    );
  return html(
    "tr",
    {},
    html("td", {}, html("span", { class: "thumbnail" }, thumbnailOf(level))),
    html("td", {}, html("a", { href }, titleOf(level)), html("small", {}, `${level.pack.name} · ${level.index}`)),
    html("td", {}, verdictBadge(level.verdict)),
    html("td", {}, distinct.map(chip)),
    html("td", {}, level.length !== null && [lengthOf(level), solutionDetail(level)]),
    html("td", {}, level.difficulty !== null && rating(level.difficulty)),
  );
}

function solutionDetail({ lurd, optimal }) {
  const parts = [lurd != null && count(lurd.length, "move"), optimal && `fewest ${optimal}`];
  return html("small", {}, parts.filter(Boolean).join(" · "));
}

const rating = (difficulty) =>
  html(
    "span",
    { class: "rating" },
    html("b", {}, difficulty.toFixed(1)),
    html("small", {}, bandOf(difficulty)),
    meter(difficulty / 100),
  );

function showCriteria(params) {
  for (const control of byId("filters").querySelectorAll("[name]")) control.value = params[control.name] ?? "";
  const chip = (name) =>
    html(
      "button",
      { type: "button", class: "chip", title: "Remove this filter", onclick: () => changeTable({ [name]: "" }) },
      `${name}: ${params[name]}`,
      icon("failed"),
    );
  fill(byId("active-filters"), ["pack", "rule"].filter((name) => params[name]).map(chip));
  for (const header of document.querySelectorAll("th[data-sort]")) {
    const { sort: column } = header.dataset;
    const order = { [column]: "ascending", [`-${column}`]: "descending" }[params.sort ?? "order"];
    header.setAttribute("aria-sort", order ?? "none");
  }
}

function showPager(current, pages) {
  byId("pager").hidden = pages === 1;
  Object.assign(byId("page-number"), { value: current, max: pages });
  byId("page-count").textContent = number(pages);
  byId("previous-page").disabled = current === 1;
  byId("next-page").disabled = current === pages;
}

/** Replaces the address, so that Back does not step through every letter typed. */
function changeTable(changes) {
  history.replaceState(null, "", link("levels", { ...tableParams, page: "", ...changes }));
  lastRunLink = location.hash;
  return showTable(currentRoute().params);
}

function wireTable() {
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  byId("filters").addEventListener("input", ({ target }) => changeTable({ [target.name]: target.value }));
  for (const header of document.querySelectorAll("th[data-sort]")) {
    header.addEventListener("click", () => {
      const { sort: column } = header.dataset;
      const was = header.getAttribute("aria-sort");
      const descending = was === "none" ? LARGEST_FIRST.includes(column) : was === "ascending";
      changeTable({ sort: descending ? `-${column}` : column === "order" ? "" : column });
    });
  }
  const turn = (by) => () =>
    changeTable({ page: Number(byId("page-number").value) + by }).then(() => byId("levels").scrollIntoView());
  byId("previous-page").addEventListener("click", turn(-1));
  byId("next-page").addEventListener("click", turn(1));
  byId("page-number").addEventListener("change", turn(0));
}

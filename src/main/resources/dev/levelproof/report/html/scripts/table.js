// The table of levels, a page at a time. Its state is the parameters of "#levels".

const PAGE_SIZE = 50;

/** The columns in which a first click should bring the largest to the top. */
const LARGEST_FIRST = ["verdict", "findings", "length", "difficulty"];

let tableParams = {};
let selection = { key: null, positions: new Uint32Array(), page: 0 };

/** The entry of the history that typing in the search made. More typing replaces it. */
let searchEntryId = null;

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
  // Rows that stay are not made again, so that the focus can return to one.
  if (key !== selection.key || current !== selection.page) {
    const none = html("tr", {}, html("td", { colspan: 6, class: "calm" }, "No level matches."));
    fill(document.querySelector("#levels tbody"), shown.length === 0 ? none : shown.map(tableRow));
  }
  selection = { key, positions, page: current };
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

const rowLinks = () => [...document.querySelectorAll("#levels tbody a")];

const rowLinkTo = (href) => rowLinks().find((anchor) => anchor.getAttribute("href") === href);

function tableRow(level) {
  const href = levelLink(level.pack, level);
  function chip({ id, urgency }) {
    const { message } = level.findings.find((finding) => finding.rule === id && urgencyOf(finding) === urgency);
    return html("span", { class: `rule ${urgency}`, title: message }, icon(urgency), id);
  }
  return html(
    "tr",
    {},
    html("td", {}, html("span", { class: "thumbnail" }, thumbnailOf(level))),
    html("td", {}, html("a", { href }, titleOf(level)), sourceOf(level)),
    html("td", {}, verdictBadge(level.verdict)),
    html("td", {}, level.rules.map(chip)),
    html("td", {}, level.length !== null && [lengthOf(level), solutionDetail(level)]),
    html("td", {}, level.difficulty !== null && rating(level.difficulty)),
  );
}

function solutionDetail({ moves, optimal }) {
  const parts = [moves !== null && count(moves, "move"), optimal && `fewest ${optimal}`];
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
  function remove(name) {
    moveFocus(document.querySelector("#levels h2"));
    changeTable({ [name]: "" });
  }
  const chip = (name) =>
    html(
      "button",
      { type: "button", class: "chip", title: "Remove this filter", onclick: () => remove(name) },
      `${name}: ${params[name]}`,
      icon("failed"),
    );
  fill(byId("active-filters"), ["world", "pack", "rule"].filter((name) => params[name]).map(chip));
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

/** Each change is a step for Back, but a search is one step and not one a letter. */
function changeTable(changes) {
  const isTyping = "search" in changes;
  setAddress(link("levels", { ...tableParams, page: "", ...changes }), {
    replace: isTyping && entry.id === searchEntryId,
  });
  searchEntryId = isTyping ? entry.id : null;
  return showTable(routeOf(entry.href).params);
}

async function turnPage(by) {
  await changeTable({ page: Number(byId("page-number").value) + by });
  byId("levels").scrollIntoView();
  rowLinks()[0]?.focus({ preventScroll: true });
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
  byId("previous-page").addEventListener("click", () => turnPage(-1));
  byId("next-page").addEventListener("click", () => turnPage(1));
  byId("page-number").addEventListener("change", () => turnPage(0));
  byId("download").addEventListener("click", async () => downloadCsv(await select(tableParams)));
}

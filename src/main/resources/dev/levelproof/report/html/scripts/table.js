// The table of levels, a page at a time. Its state is the parameters of "#levels".

const PAGE_SIZE = 50;

/** The columns in which a first click should bring the largest to the top. */
const LARGEST_FIRST = ["verdict", "findings", "length", "difficulty"];

/** How close two taps must be to count as one double tap. */
const DOUBLE_TAP = { ms: 500, pixels: 24 };

let tableParams = {};
let rowsShown = { key: null, page: 0 };

/** A longer pause before a letter is taken back begins another search. */
const CORRECTION_MS = 1000;

/** The search that is being typed: its entry of the history, its longest text, and the time of its last key. */
let typing = null;

/** The positions of the levels that some criteria list. The last answer is kept, for the table and a level alike. */
let listed = { key: null };

function positionsOf(criteria) {
  const key = link("levels", criteria);
  if (key !== listed.key) listed = { key, positions: select(criteria) };
  return listed.positions;
}

const showTable = latestOnly(async (isCurrent, typed) => {
  const params = spelledAsInFilters(typed);
  const { page, ...criteria } = params;
  const key = link("levels", criteria);
  tableParams = params;
  showCriteria(params);
  byId("levels").setAttribute("aria-busy", true);
  const positions = await positionsOf(criteria);
  if (!isCurrent()) return;
  const pages = Math.max(1, Math.ceil(positions.length / PAGE_SIZE));
  const current = clamp(parseInt(page) || 1, 1, pages);
  const shown = await Promise.all([...positions.subarray((current - 1) * PAGE_SIZE, current * PAGE_SIZE)].map(levelAt));
  if (!isCurrent()) return;
  // Rows that stay are not made again, so that the focus can return to one.
  if (key !== rowsShown.key || current !== rowsShown.page) {
    const none = html("tr", {}, html("td", { colspan: 6, class: "calm" }, "No level matches."));
    fill(document.querySelector("#levels tbody"), shown.length === 0 ? none : shown.map((level) => tableRow(level, criteria)));
  }
  rowsShown = { key, page: current };
  byId("level-count").textContent =
    (positions.length === rows.size ? "" : `${number(positions.length)} of `) + count(rows.size, "level");
  showPager(current, pages);
  byId("levels").setAttribute("aria-busy", false);
});

/** An address that was typed may have "hard" for "Hard", or "dead-start" for "DEAD_START". */
function spelledAsInFilters(params) {
  const plain = (value) => value.toLowerCase().replaceAll("-", "_");
  const spelled = { ...params };
  for (const { name, options } of byId("filters").querySelectorAll("select")) {
    if (params[name]) spelled[name] = [...options].find(({ value }) => plain(value) === plain(params[name]))?.value;
    spelled[name] ??= params[name];
  }
  return spelled;
}

/** A level's page of the table, and the positions before and after it or null. If it is not listed, the run's. */
async function placeInList(position, criteria) {
  const positions = await positionsOf(spelledAsInFilters(criteria));
  const at = positions.indexOf(position);
  if (at < 0) return { neighbours: [position - 1, position + 1].map((i) => (i >= 0 && i < rows.size ? i : null)) };
  return { neighbours: [positions[at - 1] ?? null, positions[at + 1] ?? null], page: Math.floor(at / PAGE_SIZE) + 1 };
}

const rowLinks = () => [...document.querySelectorAll("#levels tbody a")];

const rowLinkTo = (href) => rowLinks().find((anchor) => anchor.getAttribute("href") === href);

/** A click anywhere on a row follows its link, except on the file and line, and at the end of a selection. */
function onRowClick({ target, currentTarget, ctrlKey, metaKey }) {
  if (target.closest("a, a + small") || ctrlKey || metaKey || !getSelection().isCollapsed) return;
  currentTarget.querySelector("a").click();
}

function tableRow(level, criteria) {
  const href = levelLink(level.pack, level, criteria);
  function chip({ id, urgency }) {
    const { message } = level.findings.find((finding) => finding.rule === id && urgencyOf(finding) === urgency);
    return html("span", { class: `rule ${urgency}`, title: message }, icon(urgency), id);
  }
  return html(
    "tr",
    { onclick: onRowClick },
    html("td", {}, html("span", { class: "thumbnail" }, thumbnailOf(level))),
    html("td", {}, html("a", { href }, titleOf(level)), sourceOf(level)),
    html("td", {}, verdictBadge(level.verdict)),
    html("td", {}, level.rules.map(chip)),
    html("td", {}, level.length !== null && [lengthOf(level), solutionDetail(level)]),
    html("td", {}, level.difficulty !== null && [rating(level.difficulty), estimateMark(level)]),
  );
}

const estimateMark = ({ caveat }) => caveat && html("small", { title: `An estimate, ${caveat}` }, "estimate");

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

/** Each change is a step for Back. */
function changeTable(changes, { replace = false } = {}) {
  setAddress(link("levels", { ...tableParams, page: "", ...changes }), { replace });
  return showTable(routeOf(entry.href).params);
}

/** A search is one step and not one a letter. Typing on, or taking a letter back at once, is still the same search. */
function onSearch(search, inputType) {
  const before = tableParams.search ?? "";
  const isOpen = typing?.entryId === entry.id;
  const isBackspace = inputType === "deleteContentBackward" && search === before.slice(0, -1);
  const isCorrection = isOpen && isBackspace && performance.now() - typing.at < CORRECTION_MS;
  if (isCorrection && search === "") {
    // Rubbed out letter by letter, the search would leave only its first in the history.
    setAddress(link("levels", { ...tableParams, search: typing.longest }), { replace: true });
  }
  const replace = isOpen && search !== "" && (isCorrection || search.startsWith(before));
  const longest = replace && isCorrection ? typing.longest : search;
  changeTable({ search }, { replace });
  typing = { entryId: entry.id, longest, at: performance.now() };
}

/**
 * Turning the page brings a row under the pointer, which the second click of a double click must not open. A touch
 * screen may count each tap as a first click, so a double tap is known by its time and place.
 */
function guardPager() {
  let onPager = null;
  const repeats = (first, { detail, timeStamp, clientX, clientY }) =>
    detail > 1 ||
    (timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP.pixels);
  function onClick(event) {
    const isByKey = event.detail === 0;
    if (isByKey) return;
    if (byId("pager").contains(event.target)) {
      onPager = event;
    } else if (onPager && repeats(onPager, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      onPager = null;
    }
  }
  addEventListener("click", onClick, { capture: true });
}

async function turnPage(by) {
  await changeTable({ page: Number(byId("page-number").value) + by });
  byId("levels").scrollIntoView();
  rowLinks()[0]?.focus({ preventScroll: true });
}

function wireTable() {
  guardPager();
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  byId("filters").addEventListener("change", () => (typing = null));
  byId("filters").addEventListener("input", ({ target: { name, value }, inputType }) =>
    name === "search" ? onSearch(value, inputType) : changeTable({ [name]: value }),
  );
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

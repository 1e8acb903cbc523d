// Moves between views, and keeps the browser's history. A place is how a view was left: { href, scroll, focus }.

/** By the id in its state, the place at which each entry of the history was left. */
const places = new Map();

/** The entry of the history that is shown. */
let entry = adoptEntry();

/** Where a level's page leads back to. */
let runPlace = { href: "#levels" };

const runTitle = document.title;

/** Gives a level that was reached by its address alone a place to lead back to. */
function assumeRunPlace(href) {
  if (!runPlace.focus) runPlace = { href };
}

function adoptEntry() {
  if (history.state === null) history.replaceState(Math.random(), "");
  return { id: history.state, href: location.hash || "#summary" };
}

function leaveEntry() {
  const place = { href: entry.href, scroll: scrollY, focus: document.activeElement };
  places.set(entry.id, place);
  if (routeOf(place.href).section !== "level") runPlace = place;
}

/** Changes the address but not the view. Back undoes the change, unless it replaces the one before. */
function setAddress(href, { replace = false } = {}) {
  if (replace || href === entry.href) {
    history.replaceState(entry.id, "", href);
  } else {
    leaveEntry();
    history.pushState(null, "", href);
  }
  entry = adoptEntry();
}

function goTo(href, place) {
  setAddress(href);
  showView(place);
}

/** Back, Forward, or an address that was typed. */
function onPopState() {
  leaveEntry();
  entry = adoptEntry();
  showView(places.get(entry.id));
}

/** Left to the browser, a link would move the scroll and the focus before they can be noted. */
function onLinkClick(event) {
  const anchor = event.target.closest("a[href^='#']");
  if (!anchor || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  moveFocus(anchor);
  goTo(anchor.getAttribute("href"));
}

/** Shows what the address names: at `place` if it was left there before, and else from its start. */
const showView = latestOnly(async (isCurrent, place) => {
  const { section, params } = routeOf(entry.href);
  const focus = document.activeElement;
  closeLevel();
  showPreview(null);
  if (section === "level") await showLevel(params, isCurrent);
  else await Promise.all([showTable(section === "levels" ? params : {}), firstPacks]);
  if (!isCurrent()) return;
  byId("run").hidden = section === "level";
  byId("level").hidden = section !== "level";
  if (section === "level") return bringLevelForward(focus);
  document.title = runTitle;
  bringRunForward(byId(section === "levels" || section === "packs" ? section : "summary"), place);
});

function bringRunForward(section, { scroll, focus } = {}) {
  if (scroll !== undefined) scrollTo(0, scroll);
  else section.scrollIntoView();
  moveFocus(focus && byId("run").contains(focus) ? focus : section.querySelector("h1, h2"));
}

/** Back to the run. In the table, to the row of the level that was seen last, which may not be the one opened. */
async function leaveLevel() {
  const { href, focus } = runPlace;
  const levelHref = openLevel?.href;
  setAddress(href);
  await showView(runPlace);
  const row = (!focus || focus.matches("tbody a")) && rowLinkTo(levelHref);
  if (row) row.focus();
}

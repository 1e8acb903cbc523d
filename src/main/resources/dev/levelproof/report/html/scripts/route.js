// The address holds what is shown, so that any view can be linked to and the Back button works.
// It is "#section" or "#section?key=value&...".

function routeOf(href) {
  const [, section, query] = href.match(/^#?([^?]*)\??(.*)$/);
  return { section, params: Object.fromEntries(new URLSearchParams(query)) };
}

function link(section, params = {}) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value));
  return `#${section}?${query}`.replaceAll("%2F", "/").replace(/\?$/, "");
}

/** Marks the parameters of the table from which a level was opened, among those of the level. */
const OF_LIST = "list.";

function levelLink(pack, row, list = {}, choices = {}) {
  const ofList = Object.entries(list).map(([name, value]) => [OF_LIST + name, value]);
  return link("level", { pack: pack.name, index: row.index, ...choices, ...Object.fromEntries(ofList) });
}

function listOfLevel(params) {
  const ofList = Object.entries(params).filter(([name]) => name.startsWith(OF_LIST));
  return Object.fromEntries(ofList.map(([name, value]) => [name.slice(OF_LIST.length), value]));
}

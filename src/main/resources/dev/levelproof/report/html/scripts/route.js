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

const levelLink = (pack, row) => link("level", { pack: pack.name, index: row.index });

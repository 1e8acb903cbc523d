// Light or dark. It runs alone, before the page is drawn, so that the other theme never flashes.

const THEME_KEY = "levelproof-theme";

/** A browser may deny a page its storage. The choice then lasts until the page is left. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** Only a choice that differs from the system's is kept, so switching back follows the system again. */
function switchTheme() {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (style.colorScheme || system) === "dark" ? "light" : "dark";
  style.colorScheme = wanted === system ? "" : wanted;
  withStorage((storage) => storage.setItem(THEME_KEY, style.colorScheme));
}

document.documentElement.style.colorScheme = withStorage((storage) => storage.getItem(THEME_KEY)) ?? "";
addEventListener("click", ({ target }) => target.closest("#theme") && switchTheme());

// The keys of a level's page.

/** A control has its own keys only if Tab led to it. After a click, Space still plays and the arrows still step. */
let focusedByPointer = false;

function keyHints({ level, stage }) {
  const hint = (keys, action) =>
    html(
      "span",
      {},
      keys.map((key) => html("kbd", {}, key)),
      action,
    );
  return html(
    "p",
    { class: "key hints" },
    stage?.scene.length > 0 && [
      hint(["←", "→"], "step"),
      "leap" in GAMES[level.game] && hint(["Shift"], GAMES[level.game].leap),
      hint(["Space"], "play"),
    ],
    stage && hint(["+", "−"], "zoom"),
    hint(["[", "]"], "other levels"),
    hint(["Esc"], "back"),
  );
}

function isControlsOwn({ key, target }) {
  if (focusedByPointer) return false;
  return key === " " ? target.matches("button, [type=checkbox]") : key.startsWith("Arrow") && target.matches(".zoomed");
}

/** Of several stages, the one that was last clicked or had the focus has the keys. */
function giveKeysTo(chosen) {
  openLevel.keyed = chosen;
  openLevel.stages.forEach((stage) => stage.element.classList.toggle("has-keys", stage === chosen));
}

function levelActionFor(event) {
  const { previous, next, keyed } = openLevel;
  const href = { "[": previous, "]": next }[event.key];
  if (href) return () => goTo(href);
  if (event.key === "Escape") return leaveLevel;
  return keyed?.actionFor(event);
}

function onLevelKey(event) {
  if (event.key === "Tab") focusedByPointer = false;
  const isBrowsers = event.metaKey || event.ctrlKey !== event.altKey; // Both at once are AltGr, which types "[".
  const action = openLevel && !isBrowsers && !isControlsOwn(event) && levelActionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function wireLevelKeys() {
  addEventListener("pointerdown", () => (focusedByPointer = true));
  addEventListener("keydown", onLevelKey);
}

// Shows a scene of any game, with its overlays and the controls that play it. A scene has:
//   element, grid, overlays   the board
//   length, stops, frameMs    its last frame, the frames at which Shift stops, and the time of a frame
//   premise, key              if it has them: a sentence on its rules, and { sample, label } for pieces that need a name
//   show(frame), caption(frame), and perhaps pointOfInterest(), the cell that a zoomed board keeps in view,
//   and namesAt(cell), what stands on a cell now

const SPEEDS = [0.5, 1, 2, 4, 8];

/** What the reader has chosen stays chosen from one level to the next. */
const hiddenOverlays = new Set();
let speed = 1;

/** Null if the level has no board that can be drawn. */
function sceneOf(level) {
  const grid = gridOf(level);
  if (!grid.isDrawable) return null;
  return GAMES[level.game].scene(grid, level);
}

class Stage {
  frame = 0;
  #timer = null;

  /** `onFrame` hears of every frame that is shown. */
  constructor(scene, onFrame) {
    this.scene = scene;
    this.onFrame = onFrame;
    this.viewport = new BoardViewport(scene);
    const switches = scene.overlays.map(overlaySwitch);
    this.element = html(
      "div",
      { class: "stage" },
      scene.premise && html("p", { class: "premise" }, scene.premise),
      this.viewport.element,
      html("div", { class: "overlays" }, scene.key?.map(keyItem), switches, this.viewport.controls),
      scene.length > 0 && this.#controls(),
    );
    if (scene.length > 0) this.#show(0);
  }

  #controls() {
    const oninput = () => this.jumpTo(Number(this.slider.value));
    this.playButton = iconButton("play", "Play", () => this.toggle());
    this.playButton.classList.add("play");
    this.slider = html("input", { type: "range", max: this.scene.length, "aria-label": "Step", oninput });
    this.caption = html("span", { class: "caption" });
    return html(
      "div",
      { class: "controls" },
      this.slider,
      html(
        "span",
        { class: "buttons" },
        iconButton("first", "To the start", () => this.jumpTo(0)),
        iconButton("left", "Step back", () => this.jumpTo(this.frame - 1)),
        this.playButton,
        iconButton("right", "Step forward", () => this.jumpTo(this.frame + 1)),
        iconButton("last", "To the end", () => this.jumpTo(this.scene.length)),
      ),
      this.caption,
      speedButton(),
    );
  }

  #show(frame) {
    this.frame = clamp(frame, 0, this.scene.length);
    this.scene.show(this.frame);
    this.scene.element.classList.toggle("moved", this.frame > 0);
    this.slider.value = this.frame;
    this.caption.textContent = this.scene.caption(this.frame);
    this.slider.setAttribute("aria-valuetext", this.caption.textContent);
    this.viewport.follow();
    this.onFrame(this.frame);
  }

  jumpTo(frame) {
    this.pause();
    this.#show(frame);
  }

  /** For a control that may be far from the board, as it is on a phone. */
  reveal(frame) {
    this.jumpTo(frame);
    this.element.scrollIntoView({ block: "nearest" });
  }

  toggle() {
    if (this.#timer !== null) return this.pause();
    this.#showButton("pause", "Pause");
    this.#playFrom(this.frame === this.scene.length ? 0 : this.frame + 1);
  }

  #playFrom(frame) {
    this.#timer = setTimeout(() => this.#playFrom(frame + 1), this.scene.frameMs / speed);
    this.#show(frame);
    if (frame === this.scene.length) this.pause();
  }

  pause() {
    if (this.#timer === null) return;
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#showButton("play", "Play");
  }

  #showButton(name, label) {
    build(this.playButton, { "aria-label": label, title: label }, [icon(name)]);
  }

  /** What a key does, if anything. With Shift the arrows go from one of the scene's stops to the next. */
  actionFor({ key, shiftKey }) {
    const { length, stops } = this.scene;
    const back = shiftKey ? (stops.findLast((stop) => stop < this.frame) ?? 0) : this.frame - 1;
    const forward = shiftKey ? (stops.find((stop) => stop > this.frame) ?? length) : this.frame + 1;
    const actions = {
      ArrowLeft: () => this.jumpTo(back),
      ArrowRight: () => this.jumpTo(forward),
      Home: () => this.jumpTo(0),
      End: () => this.jumpTo(length),
      " ": () => this.toggle(),
    };
    return (length > 0 && actions[key]) || this.viewport.actionFor(key);
  }
}

/** A button and not a list, which would keep the arrow keys for itself. */
function speedButton() {
  function onclick() {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    document.querySelectorAll(".speed b").forEach((label) => fill(label, `${speed}×`));
  }
  return html("button", { class: "speed", onclick }, html("small", {}, "Speed"), html("b", {}, `${speed}×`));
}

const sampleOf = (marks) => svg("svg", { class: "sample", viewBox: "-2 -2 14 14", "aria-hidden": "true" }, marks);

const keyItem = ({ sample, label }) => html("span", { class: "named" }, sampleOf(sample), label);

function overlaySwitch({ name, label, sample, element }) {
  const apply = () => element.classList.toggle("off", hiddenOverlays.has(name));
  function onchange({ target }) {
    if (target.checked) hiddenOverlays.delete(name);
    else hiddenOverlays.add(name);
    apply();
  }
  apply();
  return html(
    "label",
    {},
    html("input", { type: "checkbox", name, checked: !hiddenOverlays.has(name), onchange }),
    sampleOf(sample),
    label,
  );
}

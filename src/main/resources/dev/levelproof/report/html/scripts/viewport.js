// A window on a scene's board, which zooms and pans. Its rulers stay in view and keep their size.
// The styles fit the board to the room; zooming sets a least size for a cell.

const ZOOMED_CELL_PIXELS = [16, 24, 36, 54, 72];

/** A smaller step than this would not be worth a click. */
const LEAST_ZOOM = 1.2;

const RULER_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** In cells, the margin that a board's picture has on each side. */
const BOARD_MARGIN = CORNER / CELL;

class BoardViewport {
  /** The pixels of a cell, or 0 while the whole board is in view. */
  #zoom = 0;
  #fitted = 0;

  constructor(scene) {
    const { width, height } = scene.grid;
    this.scene = scene;
    this.across = html("div", { class: "ruler across", "aria-hidden": "true" });
    this.down = html("div", { class: "ruler down", "aria-hidden": "true" });
    this.scroller = html(
      "div",
      {
        class: "viewport",
        tabindex: -1,
        role: "group",
        "aria-label": "Board",
        onpointerdown: (event) => this.#nameCell(event),
        onpointermove: (event) => this.#onPointerMove(event),
      },
      html("div", { class: "ruled" }, html("div", { class: "ruler corner" }), this.across, this.down, scene.element),
    );
    const style = `--columns: ${width + 2 * BOARD_MARGIN}; --rows: ${height + 2 * BOARD_MARGIN}`;
    this.element = html("div", { class: "boards", style }, this.scroller);
    this.pointedCell = html("span", { class: "pointed" });
    this.outButton = iconButton("zoom-out", "Zoom out", () => this.#zoomOut());
    this.inButton = iconButton("zoom-in", "Zoom in", () => this.#zoomIn());
    this.controls = html("span", { class: "zoom" }, this.pointedCell, this.outButton, this.inButton);
    new ResizeObserver(() => this.#onResize()).observe(scene.element);
  }

  get #cellPixels() {
    return this.scene.element.getBoundingClientRect().width / (this.scene.grid.width + 2 * BOARD_MARGIN);
  }

  get #larger() {
    const least = this.#cellPixels * LEAST_ZOOM;
    return ZOOMED_CELL_PIXELS.find((pixels) => pixels > least);
  }

  actionFor(key) {
    return { "+": () => this.#zoomIn(), "=": () => this.#zoomIn(), "-": () => this.#zoomOut() }[key];
  }

  /** Brings the scene's point of interest back if it has come near the edge. */
  follow() {
    const cell = this.#zoom > 0 && this.scene.pointOfInterest?.();
    if (cell && !this.#isWithin(1 / 3, cell)) this.scroller.scrollBy(...this.#offsetOf(cell));
  }

  /** Whether a cell is at most this share of the window away from its middle. */
  #isWithin(share, cell) {
    const [right, down] = this.#offsetOf(cell);
    return Math.abs(right) <= this.scroller.clientWidth * share && Math.abs(down) <= this.scroller.clientHeight * share;
  }

  #zoomIn() {
    if (this.#zoom === 0) this.#fitted = this.#cellPixels;
    if (this.#larger) this.#zoomTo(this.#larger);
  }

  #zoomOut() {
    const isBetween = (pixels) => pixels < this.#zoom && pixels > this.#fitted * LEAST_ZOOM;
    this.#zoomTo(ZOOMED_CELL_PIXELS.findLast(isBetween) ?? 0);
  }

  /** Goes towards the point of interest if that is in view, and else towards the middle. */
  #zoomTo(pixels) {
    const cell = this.scene.pointOfInterest?.();
    const middle = cell && this.#isWithin(1 / 2, cell) ? cell : this.#cellAt(this.#middle);
    this.#zoom = pixels;
    this.element.style.setProperty("--zoom", `${pixels}px`);
    this.scroller.classList.toggle("zoomed", pixels > 0);
    this.scroller.tabIndex = pixels > 0 ? 0 : -1;
    this.scroller.scrollBy(...this.#offsetOf(middle));
  }

  get #middle() {
    const { left, top, width, height } = this.scroller.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  #cellAt({ clientX, clientY }) {
    const { left, top } = this.scene.element.getBoundingClientRect();
    return [clientY - top, clientX - left].map((pixels) => Math.floor(pixels / this.#cellPixels - BOARD_MARGIN));
  }

  /** How far right and down from the middle of the window a cell is. */
  #offsetOf([row, col]) {
    const { left, top } = this.scene.element.getBoundingClientRect();
    const { clientX, clientY } = this.#middle;
    const along = (cells) => (cells + 0.5 + BOARD_MARGIN) * this.#cellPixels;
    return [left + along(col) - clientX, top + along(row) - clientY];
  }

  /** A finger pans by scrolling, and a mouse by dragging. */
  #onPointerMove(event) {
    if (event.pointerType === "mouse" && event.buttons === 1)
      this.scroller.scrollBy(-event.movementX, -event.movementY);
    this.#nameCell(event);
  }

  #nameCell(event) {
    const [row, col] = this.#cellAt(event);
    const { width, height } = this.scene.grid;
    const isOnBoard = row >= 0 && row < height && col >= 0 && col < width;
    const label = (cell) => [this.scene.namesAt?.(cell).join(", "), cellName(cell)].filter(Boolean).join(" ");
    fill(this.pointedCell, isOnBoard && label([row, col]));
  }

  /** Numbers as many rows and columns as there is room for, since findings name cells by them. */
  #onResize() {
    const pixels = this.#cellPixels;
    if (pixels === 0) return;
    const { width, height } = this.scene.grid;
    const room = 7 * String(Math.max(width, height) - 1).length + 8;
    const step = RULER_STEPS.find((cells) => cells * pixels >= room) ?? Infinity;
    const label = (at) => html("span", { style: `--at: ${at + 0.5 + BOARD_MARGIN}` }, at);
    const labels = (length) => range(Math.ceil(length / step)).map((i) => label(i * step));
    fill(this.across, labels(width));
    fill(this.down, labels(height));
    // A button that is really disabled would lose the focus.
    this.inButton.setAttribute("aria-disabled", !this.#larger);
    this.outButton.setAttribute("aria-disabled", this.#zoom === 0);
  }
}

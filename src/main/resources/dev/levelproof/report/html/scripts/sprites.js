// A board in a game's own sprites. ScenePicture.java has the format, and SpriteSheets.java that of the sprites.

const SPRITE_PIXELS = 5;
const SPRITE_MARGIN = (SPRITE_PIXELS * CORNER) / CELL;
const FIRST_STACK = "0".charCodeAt(0);

/** A larger board is shrunk in a thumbnail, where its pixels must be blended and not dropped. */
const THUMBNAIL_PIXELS = 64;

/** By sprite, its picture. Each is made when it is first drawn. */
const spriteImages = new WeakMap();

function imageOf(sprite) {
  if (!spriteImages.has(sprite)) {
    const [, colours, pixels] = sprite;
    const channels = (argb) => [argb >>> 16, argb >>> 8, argb, argb >>> 24].map((bits) => bits & 0xff);
    const bytes = Uint8ClampedArray.from([...pixels].flatMap((digit) => channels(colours[digit] ?? 0)));
    const image = new OffscreenCanvas(SPRITE_PIXELS, SPRITE_PIXELS);
    image.getContext("2d").putImageData(new ImageData(bytes, SPRITE_PIXELS), 0, 0);
    spriteImages.set(sprite, image);
  }
  return spriteImages.get(sprite);
}

/** A canvas of one pixel for each pixel of a sprite, under an SVG for marks. Cells are numbered as by `Grid.key`. */
class SpriteBoard {
  #stacks;
  #context;

  constructor(grid, { stacks, sprites }, marks) {
    const side = (cells) => cells * SPRITE_PIXELS + 2 * SPRITE_MARGIN;
    const canvas = html("canvas", { width: side(grid.width), height: side(grid.height) });
    canvas.classList.toggle("large", Math.max(canvas.width, canvas.height) > THUMBNAIL_PIXELS);
    this.#stacks = stacks.map((layers) => layers.map((layer) => sprites[layer]));
    this.#context = canvas.getContext("2d");
    this.grid = grid;
    this.element = html("span", { class: "board in-sprites" }, canvas, boardPicture(grid, NO_GROUND, marks));
    this.cells = [];
    [...grid.rows.join("")].forEach((tile, key) => this.set(key, tile.charCodeAt(0) - FIRST_STACK));
  }

  cellOf(key) {
    return [Math.floor(key / this.grid.width), key % this.grid.width];
  }

  /** Black shows through where the sprites are clear, as it does in PuzzleScript by default. */
  set(key, stack) {
    const [y, x] = this.cellOf(key).map((cells) => SPRITE_MARGIN + cells * SPRITE_PIXELS);
    this.cells[key] = stack;
    this.#context.fillRect(x, y, SPRITE_PIXELS, SPRITE_PIXELS);
    for (const sprite of this.#stacks[stack]) this.#context.drawImage(imageOf(sprite), x, y);
  }

  /** From the top down. */
  namesAt(cell) {
    return this.#stacks[this.cells[this.grid.key(cell)]].map(([name]) => name).reverse();
  }
}

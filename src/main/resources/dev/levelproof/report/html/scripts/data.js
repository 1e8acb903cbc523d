// Reads what ChunkedList.java and LevelLists.java write. A level's position is its place in the run, from 0.

const report = JSON.parse(byId("report-data").textContent);

/** By file, the promise of each chunk that is on its way, with its `resolve` and `reject`. */
const awaitedChunks = new Map();

window.receiveChunk = (file, items) => awaitedChunks.get(file)?.resolve(items);

function loadChunk(file) {
  if (awaitedChunks.has(file)) return awaitedChunks.get(file).promise;
  const awaited = Promise.withResolvers();
  const path = `${report.folder}/${file}.js`;
  /** The rejection counts only if the script has not handed its chunk over. */
  function onEnd({ target }) {
    awaited.reject(new Error(`${path} cannot be read. Reload the page, and keep that folder beside it.`));
    awaitedChunks.delete(file);
    target.remove();
  }
  awaitedChunks.set(file, awaited);
  document.head.append(html("script", { src: path, onload: onEnd, onerror: onEnd }));
  return awaited.promise;
}

/** A list that is loaded a chunk at a time, and that forgets the least recently used beyond `chunksKept`. */
class ChunkedList {
  #chunks = new Map();

  constructor(name, { chunksKept = Infinity, read = (item) => item } = {}) {
    Object.assign(this, report[name], { name, chunksKept, read });
  }

  #chunk(number) {
    const chunk = this.#chunks.get(number) ?? this.#load(number);
    this.#chunks.delete(number);
    this.#chunks.set(number, chunk);
    if (this.#chunks.size > this.chunksKept) this.#chunks.delete(this.#chunks.keys().next().value);
    return chunk;
  }

  async #load(number) {
    const items = number === 0 ? this.firstChunk : await loadChunk(`${this.name}-${number}`);
    return items.map((item, i) => this.read(item, this.starts[number] + i));
  }

  /** The chunk that holds a place. Chunks of large items hold fewer. */
  #numberOf(place) {
    return this.starts.findLastIndex((start) => start <= place);
  }

  async at(place) {
    const number = Math.max(0, this.#numberOf(place));
    return (await this.#chunk(number))[place - (this.starts[number] ?? 0)];
  }

  async slice(from = 0, to = this.size) {
    const end = Math.min(to, this.size);
    if (from >= end) return [];
    const first = this.#numberOf(from);
    const numbers = range(this.#numberOf(end - 1) + 1 - first).map((i) => first + i);
    const chunks = await Promise.all(numbers.map((number) => this.#chunk(number)));
    return [].concat(...chunks).slice(from - this.starts[first], end - this.starts[first]);
  }

  /** The last item from `from` up to `to` whose key is at most `wanted`, where keys rise; else the first. */
  async search(key, wanted, from = 0, to = this.size) {
    while (to - from > 1) {
      const middle = (from + to) >>> 1;
      if (key(await this.at(middle)) <= wanted) from = middle;
      else to = middle;
    }
    return this.at(from);
  }
}

const NO_RULES = Object.freeze([]);

/** `rules` has each `{ id, urgency }` among the level's findings once. */
function readRow([index, line, title, game, verdict, difficulty, length, moves, optimal, ...pairs], position) {
  const rules = pairs.length === 0 ? NO_RULES : pairs.map(([id, urgency]) => ({ id, urgency }));
  return { position, index, line, title, game, verdict, difficulty, length, moves, optimal, rules };
}

const worlds = new ChunkedList("worlds");
const packs = new ChunkedList("packs");
const rows = new ChunkedList("rows", { read: readRow });
const levels = new ChunkedList("levels", { chunksKept: 100 });

const packAt = (position) => packs.search((pack) => pack.start, position);

const worldOf = (pack) => pack.world ?? pack.name;

/** A world's rows in level order, each with its `pack`. */
async function rowsOf(world) {
  async function rowsOfSpan([from, to]) {
    const own = await packs.slice(from, to);
    const first = own[0].start;
    const loaded = await rows.slice(first, own.at(-1).start + own.at(-1).size);
    for (const pack of own) {
      for (let i = 0; i < pack.size; i++) loaded[pack.start - first + i].pack = pack;
    }
    return loaded;
  }
  return (await Promise.all(world.spans.map(rowsOfSpan))).flat();
}

const sheets = new ChunkedList("sheets", { chunksKept: 20 });

const NO_EXPLANATION = Object.freeze({ lostBoxes: [], lostGoals: [], lostRoom: [] });

/** A level's row, its pack and all else that is known of it, in one object. */
async function levelAt(position) {
  const [row, details, pack] = await Promise.all([rows.at(position), levels.at(position), packAt(position)]);
  const sprites = "sheet" in details ? await sheets.at(details.sheet) : null;
  return { findings: [], notes: [], factors: [], ...NO_EXPLANATION, ...row, ...details, pack, sprites };
}

/** The pack's last row whose index is at most this, or else its first. Indexes rise, but have gaps in a shard. */
const rowUpTo = (pack, index) => rows.search((row) => row.index, index, pack.start, pack.start + pack.size);

/** Null if the run has no such level. */
async function positionOf(packName, index) {
  for (const pack of (await packs.slice()).filter(({ name }) => name === packName)) {
    const row = await rowUpTo(pack, index);
    if (row.index === index) return row.position;
  }
  return null;
}

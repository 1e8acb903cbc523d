// A PuzzleScript level as a scene. The page knows no rule: a frame is the cells that the engine saw a move change.

/** In its sprites, or as it was typed if it cannot be played. */
function scriptBoard(grid, level, marks) {
  if (level.stacks) return new SpriteBoard(grid, level, marks);
  const ground = { ...NO_GROUND, floor: grid.cells((cell) => grid.at(cell) !== " ") };
  return { element: boardPicture(grid, ground, straySymbols(grid, " "), marks) };
}

function scriptThumbnail(grid, level, marks) {
  return level.stacks || isDetailed(grid) ? scriptBoard(grid, level, drawnSmall(grid, marks)).element : icon("invalid");
}

function scriptScene(grid, level) {
  const overlays = [markedCells("fault", "Cells at fault", cellsAtFault(level))].filter(Boolean);
  const marks = overlays.map(({ element }) => element);
  const board = scriptBoard(grid, level, marks);
  const moves = level.inputs ?? "";
  const frames = level.films?.find((film) => film.moves === moves)?.frames ?? [];
  /** For each frame that has been played, what it replaced, in the same form. */
  const replaced = [];

  function apply(frame) {
    const before = [];
    for (let i = 0; i < frame.length; i += 2) {
      before.push(frame[i], board.cells[frame[i]]);
      board.set(frame[i], frame[i + 1]);
    }
    return before;
  }

  function show(frame) {
    while (replaced.length < frame) replaced.push(apply(frames[replaced.length]));
    while (replaced.length > frame) apply(replaced.pop());
  }

  function pointOfInterest() {
    const [changed] = frames[Math.max(0, replaced.length - 1)] ?? [];
    return changed === undefined ? cellsAtFault(level)[0] : board.cellOf(changed);
  }

  return {
    element: board.element,
    grid,
    premise:
      frames.length < moves.length &&
      `The report has room for ${number(frames.length)} of these ${count(moves.length, "move")}. ` +
        'The command "levelproof replay" plays them all.',
    overlays,
    length: frames.length,
    stops: [],
    frameMs: 160,
    show,
    pointOfInterest,
    namesAt: (cell) => board.namesAt?.(cell) ?? [],
    caption: (frame) => `Move ${frame} of ${moves.length}${frame === moves.length ? " · Won" : ""}`,
  };
}

const inputsCard = ({ inputs, optimal }, { title }) =>
  inputs == null ? null : movesCard(title, inputs, optimal, { copy: "Copy moves" });

/** The part of a message that is short enough to stand over a board. */
const SKIPPED = /won without [^,]+/;

/** The solution of each finding that has one, and then the level's own if it is another. */
function scriptPlayers(level) {
  const messages = new Map();
  for (const { solution, message } of level.findings) {
    if (level.films?.some(({ moves }) => moves === solution)) {
      messages.set(solution, [...(messages.get(solution) ?? []), message.match(SKIPPED)?.[0] ?? message]);
    }
  }
  const players = [...messages].map(([inputs, said]) =>
    playerOf(
      { ...level, inputs, optimal: inputs === level.inputs ? level.optimal : null },
      { title: "Solution that skips what is needed", banner: said.join("; ") },
    ),
  );
  if (!messages.has(level.inputs)) players.push(playerOf(level, { banner: players.length > 0 && "Solution" }));
  return players;
}

/** As it would stand in the game's LEVELS. */
const scriptText = (level) => [...ruleNoteLines(level).map((line) => `(${line})`), ...level.rows];

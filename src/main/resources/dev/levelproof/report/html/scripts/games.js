// All that the other scripts need of each game.

/**
 * unit      what a row's length counts, in the singular and the plural
 * scene     makes the level's stage, and `thumbnail` its picture in small
 * solution  makes the card of the solution that the stage plays, or gives null
 * players   if it has this, the boards of a level whose findings have solutions of their own
 * text      the lines that are this level when they are pasted into a file
 * leap      what Shift with an arrow key steps by, where it does more than the arrow key alone
 */
const GAMES = {
  sokoban: {
    unit: ["push", "pushes"],
    scene: sokobanScene,
    thumbnail: thumbnailBy(sokobanSketch),
    solution: lurdCard,
    players: reviewPlayers,
    text: sokobanText,
    leap: "by push",
  },
  bomb: {
    unit: ["bomb", "bombs"],
    scene: bombScene,
    thumbnail: thumbnailBy(bombLayout),
    solution: planCard,
    text: bombText,
  },
  puzzlescript: {
    unit: ["move", "moves"],
    scene: scriptScene,
    thumbnail: scriptThumbnail,
    solution: inputsCard,
    players: scriptPlayers,
    text: scriptText,
  },
};

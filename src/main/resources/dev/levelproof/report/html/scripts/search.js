// What the words in the table's search box find.

/**
 * A test of the pack's rows, which passes if every word is found. A word that is found in the pack's path is used up
 * there, so "world-3 3" is level 3 of that pack, and not all of it. Long words go first, so that their order is free.
 */
function searchIn(pack, search) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  let path = pack.name.toLowerCase();
  const tests = [];
  for (const word of words.sort((a, b) => b.length - a.length)) {
    const [, file, line] = word.match(/^(.+):(\d+):?$/) ?? [];
    const pattern = patternOf(word);
    if (file && path.endsWith(file)) tests.push((row) => row.line === Number(line));
    else if (pattern.test(path)) path = path.replace(pattern, " ");
    else tests.push(testOf(word, pattern));
  }
  return (row) => tests.every((test) => test(row));
}

/** A number is found only whole: 15 is not in 155. */
function patternOf(word) {
  return new RegExp(/^\d+$/.test(word) ? `(?<!\\d)0*${word}(?!\\d)` : word.replace(/\W/g, "\\$&"));
}

function testOf(word, pattern) {
  const verdicts = Object.keys(report.verdicts).filter((verdict) => namesOf(verdict).includes(word));
  return (row) =>
    word === "level" || // Every row says "level 15", and so may the search.
    word === String(row.index) ||
    verdicts.includes(row.verdict) ||
    pattern.test(titleOf(row).toLowerCase()) ||
    row.rules.some(({ id }) => pattern.test(id));
}

/** Such as "dead_start", "dead-start", "dead" and "start". Only a whole name counts, or "sol" would find nearly all. */
function namesOf(verdict) {
  const name = verdict.toLowerCase();
  return [name, name.replace("_", "-"), ...name.split("_")];
}

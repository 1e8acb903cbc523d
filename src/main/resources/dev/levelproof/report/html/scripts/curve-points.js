// The ways from a world's curve to its levels: by pointer, and by keyboard with one Tab stop for the whole curve.

/** How far from its centre a mark takes a click, in pixels. */
const MARK_REACH = 10;

/**
 * A column leads to its hardest level. Spikes and unsolved levels have marks, which lie above all columns, since they
 * are wider than their own.
 * @returns the `elements` to draw, and the `stops` of the keyboard among them, in level order
 */
function curvePoints(groups, plot) {
  const { x, y, slot, floor } = plot;
  const marked = (rowOf, look) =>
    groups.flatMap((group, i) => (rowOf(group) ? [{ row: rowOf(group), x: x(i), ...look(rowOf(group)) }] : []));
  const spikes = marked(
    (group) => group.spike,
    (row) => ({ y: y(row.difficulty) - 1, name: "spike", size: 16 }),
  );
  const unsolved = marked(
    (group) => group.unsolved,
    (row) => ({ y: floor + 11, name: report.verdicts[row.verdict].style, size: clamp(slot, 9, 14) }),
  );
  const links = [
    ...groups.flatMap((group, i) => curveColumn(group, x(i), plot)),
    ...[spikes, unsolved].flatMap((marks) => marks.map((mark) => curveMark(mark, marks))),
  ].map(({ row, shapes }) => ({ position: row.position, element: curveLink(row, shapes) }));
  // Where a column and a mark lead to one level, the mark is the stop.
  const byPosition = new Map(links.map(({ position, element }) => [position, element]));
  const stops = [...byPosition].sort(([a], [b]) => a - b).map(([, element]) => element);
  stops[0].setAttribute("tabindex", 0);
  return { elements: links.map(({ element }) => element), stops };
}

function curveColumn({ size, hardest, spike, unsolved }, x, { y, slot, floor }) {
  const row = spike ?? hardest ?? unsolved;
  if (!row) return [];
  const shapes = [
    svg("rect", { class: "target", x: x - slot / 2, y: CHART.top, width: slot, height: floor - CHART.top }),
    size === 1 &&
      hardest &&
      !spike &&
      svg("circle", { class: "point", cx: x, cy: y(hardest.difficulty), r: slot < 9 ? 1.8 : 3 }),
  ];
  return [{ row, shapes }];
}

/** Marks that crowd each other share the room between them evenly. */
function curveMark({ row, x, y, name, size }, marks) {
  const crowding = marks.filter((other) => Math.abs(other.y - y) < 2 * MARK_REACH);
  const reach = (side) =>
    Math.min(MARK_REACH, ...crowding.map((other) => ((other.x - x) * side) / 2).filter((half) => half > 0));
  const [left, right] = [reach(-1), reach(1)];
  const shapes = [
    svg("rect", { class: "target", x: x - left, y: y - MARK_REACH, width: left + right, height: 2 * MARK_REACH }),
    svg("use", {
      href: `#icon-${name}`,
      class: `icon ${name}`,
      x: x - size / 2,
      y: y - size / 2,
      width: size,
      height: size,
    }),
  ];
  return { row, shapes };
}

function curveLink(row, shapes) {
  const preview = ({ currentTarget }) => showPreview(currentTarget, row.position);
  const hide = () => showPreview(null);
  return svg(
    "a",
    {
      href: levelLink(row.pack, row),
      tabindex: -1,
      "aria-label": titleInWorld(row),
      onpointerenter: preview,
      onpointerleave: hide,
      onfocus: (event) => event.target.matches(":focus-visible") && preview(event),
      onblur: hide,
    },
    shapes,
  );
}

/** With Shift the arrows go from mark to mark. */
function onCurveKey(event, stops) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const from = stops.findIndex((stop) => stop.getAttribute("href") === event.target.getAttribute("href"));
  const isWanted = (stop) => !event.shiftKey || stop.querySelector(".icon");
  const destinations = {
    ArrowLeft: stops.slice(0, from).findLast(isWanted),
    ArrowRight: stops.slice(from + 1).find(isWanted),
    Home: stops[0],
    End: stops.at(-1),
  };
  if (!Object.hasOwn(destinations, event.key)) return;
  event.preventDefault();
  const to = destinations[event.key] ?? stops[from];
  stops.forEach((stop) => stop.setAttribute("tabindex", stop === to ? 0 : -1));
  to.focus();
}

/** Shows a level above an element, or hides what is shown if there is no element. */
const showPreview = latestOnly(async (isCurrent, anchor, position) => {
  const level = anchor && (await levelAt(position));
  if (!isCurrent()) return;
  byId("preview")?.remove();
  if (!level) return;
  const preview = document.body.appendChild(
    html(
      "div",
      { id: "preview", class: "card" },
      html("span", { class: "thumbnail" }, thumbnailOf(level)),
      html(
        "span",
        { class: "text" },
        html("strong", {}, titleInWorld(level)),
        level.verdict === "SOLVED" ? html("small", {}, lengthOf(level)) : verdictBadge(level.verdict),
        level.difficulty !== null && rating(level.difficulty),
      ),
    ),
  );
  const { left, width, top } = anchor.getBoundingClientRect();
  const rightmost = document.documentElement.clientWidth - preview.offsetWidth - 8;
  preview.style.left = `${clamp(left + (width - preview.offsetWidth) / 2, 8, rightmost)}px`;
  preview.style.top = `${scrollY + top - preview.offsetHeight - 4}px`;
});

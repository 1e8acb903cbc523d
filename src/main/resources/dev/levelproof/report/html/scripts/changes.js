// The boards of "Since run N". Each is drawn when its list is opened, since it may need a chunk of its own.

async function drawEdit(holder) {
  const { pack, index, edit } = holder.dataset;
  const level = await levelAt(await positionOf(pack, Number(index)));
  fill(holder, thumbnailOf(level, { edited: JSON.parse(edit) }));
}

function drawEditsOf(details) {
  if (details.open) details.querySelectorAll(":scope > ul [data-edit]:empty").forEach(drawEdit);
}

function wireChanges() {
  for (const details of byId("changes").querySelectorAll("details")) {
    details.addEventListener("toggle", () => drawEditsOf(details));
    drawEditsOf(details);
  }
}

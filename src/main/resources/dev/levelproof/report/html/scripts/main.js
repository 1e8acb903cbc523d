// Starts the page.

async function drawThumbnail(holder) {
  fill(holder, thumbnailOf(await levelAt(Number(holder.dataset.position))));
}

function showProblem({ reason }) {
  Object.assign(byId("problem"), { hidden: false, textContent: reason.message });
}

history.scrollRestoration = "manual";
addEventListener("unhandledrejection", showProblem);
addEventListener("popstate", onPopState);
addEventListener("click", onLinkClick);
byId("more-packs").addEventListener("click", showMorePacks);
wireLevelKeys();
wireTable();
wireChanges();
document.querySelectorAll(".thumbnail[data-position]").forEach(drawThumbnail);
const firstPacks = showMorePacks();
// With no view named, the scroll and the focus stay the reader's own.
if (location.hash === "") showTable({});
else showView();

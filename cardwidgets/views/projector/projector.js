
// The projector's keys, which a presenter's clicker also sends, and its full screen.
// This text follows panel.js in one module. Every projector loads it, and one listener serves all.

const PROJECTOR_KEYS = {
  ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back",
  ArrowDown: "skip", ArrowUp: "rewind",
};

const projectorOf = (node) => node.closest?.(".cs-panel:has(.cs-projector)");

function pressProjectorKey(event) {
  const panel = projectorOf(event.target);
  const action = PROJECTOR_KEYS[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (!panel || !action || modified || event.target.matches("input, select")) return;
  event.preventDefault();
  event.stopPropagation();
  panel.querySelector(`[data-action=${action}]`).click();
}

async function toggleFullScreen({ target }) {
  const panel = target.closest?.("[data-fullscreen]") && projectorOf(target);
  if (!panel) return;
  panel.querySelector("[data-action=next]").focus();
  if (document.fullscreenElement) await document.exitFullscreen();
  else await panel.requestFullscreen?.();
}

if (!("csProjector" in document.documentElement.dataset)) {
  document.documentElement.dataset.csProjector = "";
  document.addEventListener("keydown", pressProjectorKey, true);
  document.addEventListener("click", toggleFullScreen);
}

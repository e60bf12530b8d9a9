
// The projector's keys, which a presenter's clicker also sends.
// This text follows panel.js in one module. Every projector loads it, and one listener serves all.

const PROJECTOR_KEYS = {
  ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back",
  ArrowDown: "skip", ArrowUp: "rewind",
};

function pressProjectorKey(event) {
  const panel = event.target.closest?.(".cs-panel:has(.cs-projector)");
  const action = PROJECTOR_KEYS[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (!panel || !action || modified || event.target.matches("input, select")) return;
  event.preventDefault();
  event.stopPropagation();
  panel.querySelector(`[data-action=${action}]`).click();
}

if (!("csProjector" in document.documentElement.dataset)) {
  document.documentElement.dataset.csProjector = "";
  document.addEventListener("keydown", pressProjectorKey, true);
}

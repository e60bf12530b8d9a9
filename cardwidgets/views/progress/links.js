// JupyterLab leaves links in a widget to the browser, which would load the whole of Lab again.
// Its command linker opens them in place, given their path from the server's root.
globalThis.cardschoolLinks ??= (() => {
  function route(event) {
    const link = event.target.closest?.(".jp-LabShell .cs-panel a[href$='.ipynb']");
    // Lab keeps the open notebook's path in the address.
    const path = link?.pathname.match(/\/(?:lab|doc)\/(?:workspaces\/[^/]+\/)?tree\/(.+)/)?.[1];
    if (!path) return;
    link.dataset.commandlinkerCommand = "docmanager:open";
    link.dataset.commandlinkerArgs = JSON.stringify({ path: decodeURIComponent(path) });
  }
  document.addEventListener("click", route, true);
  return route;
})();

(() => {
  // What the Start button needs beyond "Run all cells".
  const start = {
    id: "cardschool:start",
    autoStart: true,
    activate(app) {
      if (app.name === "Voila") return;
      let pressed = false;
      const notePress = (event) => {
        // Lab may ask before it runs the cells; answering is still part of the press.
        if (event.target.closest(".jp-Dialog")) return;
        pressed = !!event.target.closest(".cs-start");
        if (!pressed) return;
        // The server marks the text of a lesson as shipped (see trust.py). Lab reads that mark
        // only on code cells, which stay untrusted unless the notebook's signature holds.
        for (const cell of app.shell.currentWidget?.content?.model?.cells ?? []) {
          if (cell.type === "markdown" && cell.getMetadata("trusted")) cell.trusted = true;
        }
      };
      document.addEventListener("click", notePress, true);
      app.commands.commandExecuted.connect((_commands, { id }) => {
        if (id !== "notebook:run-all-cells" || !pressed) return;
        pressed = false;
        // The command jumps to the last cell, but the learner wants the first.
        const notebook = app.shell.currentWidget.content;
        notebook.activeCellIndex = 0;
        notebook.scrollToItem(0, "start").catch(() => {});
      });
    },
  };

  // The widget manager waits two seconds for a model, and does not look again after its last nap.
  // On a slow device the models arrive during that nap, and the widgets would be lost for good.
  const secondLook = {
    id: "cardschool:second-look",
    autoStart: true,
    activate(app) {
      app.widgetManagerPromise?.promise.then((manager) => {
        const find = manager.get_model.bind(manager);
        manager.get_model = (id) =>
          find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
      });
    },
  };

  // The form in which JupyterLab loads a prebuilt extension; this one needs no build.
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.cardschool = {
    init() {},
    get: async () => () => ({ __esModule: true, default: [start, secondLook] }),
  };
})();

// "Run all cells" jumps to the last cell, but a learner who presses Start wants the first.
(() => {
  const plugin = {
    id: "cardschool:start",
    autoStart: true,
    activate(app) {
      let pressed = false;
      const notePress = (event) => {
        // Lab may ask before it runs the cells; answering is still part of the press.
        if (!event.target.closest(".jp-Dialog")) pressed = !!event.target.closest(".cs-start");
      };
      document.addEventListener("click", notePress, true);
      app.commands.commandExecuted.connect((_commands, { id }) => {
        if (id !== "notebook:run-all-cells" || !pressed) return;
        pressed = false;
        const notebook = app.shell.currentWidget.content;
        notebook.activeCellIndex = 0;
        notebook.scrollToItem(0, "start").catch(() => {});
      });
    },
  };

  // The form in which JupyterLab loads a prebuilt extension; this one needs no build.
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.cardschool = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();

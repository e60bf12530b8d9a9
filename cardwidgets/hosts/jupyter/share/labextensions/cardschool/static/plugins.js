(() => {
  // What the Start button needs beyond "Run all cells".
  const start = {
    id: "cardschool:start",
    autoStart: true,
    activate(app) {
      if (app.name === "Voila") return;

      async function run(panel) {
        const notebook = panel.content;
        // The server marks the text of a lesson as shipped (see trust.py). Lab reads that mark
        // only on code cells, which stay untrusted unless the notebook's signature holds.
        for (const cell of notebook.model.cells) {
          if (cell.type === "markdown" && cell.getMetadata("trusted")) cell.trusted = true;
        }
        // Cells that are run while the kernel is still starting are dropped without a word.
        await panel.sessionContext.ready;
        await panel.sessionContext.session?.kernel?.info;
        if (app.shell.currentWidget !== panel) return;
        const finished = app.commands.execute("notebook:run-all-cells");
        // The command jumps to the last cell, but the learner wants the first.
        notebook.activeCellIndex = 0;
        notebook.scrollToItem(0, "start").catch(() => {});
        await finished;
        markAsStarted(panel);
      }

      // Until its kernel goes, the lesson needs no second press, and the button says so.
      function markAsStarted({ node, sessionContext }) {
        node.dataset.csStarted = "";
        sessionContext.statusChanged.connect(function unmark(_sender, status) {
          if (status === "idle" || status === "busy") return;
          delete node.dataset.csStarted;
          sessionContext.statusChanged.disconnect(unmark);
        });
      }

      async function begin(panel) {
        if (panel.node.ariaBusy) return;
        panel.node.ariaBusy = "true";
        await run(panel).finally(() => (panel.node.ariaBusy = null));
      }

      function press(event) {
        const panel = app.shell.currentWidget;
        sentTo = event.target.matches("[data-follow]") ? decodeURIComponent(event.target.pathname) : undefined;
        if (!event.target.closest(".cs-start") || !panel?.sessionContext) return;
        event.stopPropagation();
        begin(panel);
      }

      // The start page stands in for the list of files, and shows progress only once it has run.
      // So it runs as it opens, if the server has found it to be as shipped. The only other page
      // that does is one to which a panel has just sent the visitor, such as their own quiz.
      const greeted = new WeakSet();
      let sentTo;
      async function greet(panel) {
        const path = panel?.sessionContext && panel.context?.path;
        const isHome = /\w\/00-start\.ipynb$/.test(path);
        if (!path || greeted.has(panel) || !(isHome || sentTo?.endsWith(`/${path}`))) return;
        greeted.add(panel);
        await Promise.all([panel.context.ready, app.restored]);
        const cells = [...panel.content.model.cells];
        const texts = cells.filter((cell) => cell.type === "markdown");
        if (!texts.length || !cells.every((cell) => cell.getMetadata("trusted"))) return;
        if (isHome) panel.node.dataset.csHome = "";
        app.shell.collapseLeft?.();
        if (!("csStarted" in panel.node.dataset)) await begin(panel);
      }

      app.shell.currentChanged?.connect((_shell, { newValue }) => greet(newValue));
      document.addEventListener("click", press, true);
      // Else Enter on the button is Lab's shortcut for editing the cell round it.
      document.addEventListener("focusin", ({ target }) => {
        if (target.matches(".cs-start")) target.dataset.lmSuppressShortcuts = "true";
      });
    },
  };

  // Each link opens a tab with a kernel of its own, and the course has dozens. A lesson keeps its
  // answers in the learner's progress, so those seen longest ago are saved and closed.
  const OPEN_LESSONS = 5;
  const tidyTabs = {
    id: "cardschool:tidy-tabs",
    autoStart: true,
    activate(app) {
      const seen = new Set();
      const isLesson = (panel) => [...(panel.context.model.cells ?? [])].some((cell) => cell.sharedModel.getSource().includes("show.rule("));

      async function putAway(panel) {
        const atRest = () => !panel.isVisible && panel.sessionContext.kernelDisplayStatus !== "busy";
        if (atRest() && panel.context.model.dirty) await panel.context.save();
        if (atRest() && !panel.context.model.dirty) panel.close();
      }

      app.shell.currentChanged?.connect(async (_shell, { newValue: current }) => {
        if (!current?.sessionContext || !current.context) return;
        seen.delete(current);
        seen.add(current);
        await current.context.ready;
        for (const panel of seen) if (panel.isDisposed) seen.delete(panel);
        for (const panel of [...seen].filter(isLesson).slice(0, -OPEN_LESSONS)) {
          await putAway(panel).catch(() => {}); // One that cannot be saved stays open.
        }
      });
    },
  };

  // Where several learners share the computer, each notebook says whose it is.
  const learnerName = {
    id: "cardschool:learner-name",
    autoStart: true,
    activate(app) {
      app.shell.currentChanged?.connect(async (_shell, { newValue: panel }) => {
        if (!panel?.sessionContext || !panel.context) return;
        const query = new URLSearchParams({ folder: panel.context.path.replace(/\/?[^/]*$/, "") });
        const { baseUrl, token } = app.serviceManager.serverSettings;
        // A hub does not take its cookie alone from a script.
        const headers = token ? { Authorization: `token ${token}` } : {};
        const reply = await fetch(`${baseUrl}cardschool/name?${query}`, { headers });
        if (!reply.ok || reply.redirected) return;
        const header = panel.contentHeader;
        header.node.innerHTML = await reply.text();
        header.node.style.minHeight = header.node.innerHTML && "32px";
        panel.fit();
      });
    },
  };

  // Stars are stored at once, so the code that earned them is too: autosave takes two minutes.
  const saveOnRun = {
    id: "cardschool:save-on-run",
    autoStart: true,
    activate(app) {
      const watched = new WeakSet();
      app.shell.currentChanged?.connect(async (_shell, { newValue: panel }) => {
        const context = panel?.sessionContext && panel.context;
        if (!context || watched.has(context)) return;
        watched.add(context);
        await context.ready;
        const written = () => JSON.stringify([...context.model.cells].map((cell) => cell.sharedModel.getSource()));
        let saved = written();
        let saving = Promise.resolve();
        context.sessionContext.iopubMessage.connect((_session, { header }) => {
          if (header.msg_type !== "execute_input" || written() === saved) return;
          saved = written();
          // One at a time, or Lab would take its own last save for another program's change.
          saving = saving.then(() => context.save()).catch(() => (saved = undefined));
        });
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
    get: async () => () => ({ __esModule: true, default: [start, tidyTabs, learnerName, saveOnRun, secondLook] }),
  };
})();

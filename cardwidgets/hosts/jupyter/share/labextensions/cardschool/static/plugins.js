(() => {
  let app;

  // What the Start button needs beyond "Run all cells".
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
    // Until its kernel goes, the lesson needs no second press, and the button says so.
    panel.node.dataset.csStarted = "";
    if ([...notebook.model.cells].filter((cell) => cell.outputs?.length).length === 1) showTable(panel.node);
  }

  // Under a page's title, a table's hand is out of a laptop's window. It is drawn a little after its cell.
  function showTable(node, tries = 50) {
    const table = node.querySelector(".cs-panel:has(.cs-game)");
    if (table) table.scrollIntoView();
    else if (tries) setTimeout(showTable, 100, node, tries - 1);
  }

  async function begin(panel) {
    if (panel.node.ariaBusy) return;
    panel.node.ariaBusy = "true";
    await run(panel).finally(() => (panel.node.ariaBusy = null));
  }

  let sentTo;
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
  async function greet(panel, { path, ready }) {
    const isHome = /\w\/00-start\.ipynb$/.test(path);
    if (greeted.has(panel) || !(isHome || sentTo?.endsWith(`/${path}`))) return;
    greeted.add(panel);
    await Promise.all([ready, app.restored]);
    const cells = [...panel.content.model.cells];
    if (!cells.some((cell) => cell.type === "markdown") || !cells.every((cell) => cell.getMetadata("trusted"))) return;
    if (isHome) panel.node.dataset.csHome = "";
    app.shell.collapseLeft?.();
    if (!("csStarted" in panel.node.dataset)) await begin(panel);
  }

  // Each link opens a tab with a kernel of its own, and the course has dozens. A lesson keeps its
  // answers in the learner's progress, so those seen longest ago are saved and closed.
  const OPEN_LESSONS = 5;
  const seen = new Set();
  const sourcesOf = ({ model }) => [...(model.cells ?? [])].map((cell) => cell.sharedModel.getSource());
  const isLesson = (panel) => sourcesOf(panel.context).some((source) => source.includes("show.rule("));

  async function putAway(panel) {
    const atRest = () => !panel.isVisible && panel.sessionContext.kernelDisplayStatus !== "busy";
    if (atRest() && panel.context.model.dirty) await panel.context.save();
    if (atRest() && !panel.context.model.dirty) panel.close();
  }

  async function tidyTabs({ ready }) {
    await ready;
    for (const panel of [...seen].filter(isLesson).slice(0, -OPEN_LESSONS)) {
      await putAway(panel).catch(() => {}); // One that cannot be saved stays open.
    }
  }

  // Where several learners share the computer, each notebook says whose it is.
  async function showName(panel, { path }) {
    const query = new URLSearchParams({ folder: path.replace(/\/?[^/]*$/, "") });
    const { baseUrl, token } = app.serviceManager.serverSettings;
    // A hub does not take its cookie alone from a script.
    const headers = token ? { Authorization: `token ${token}` } : {};
    const reply = await fetch(`${baseUrl}cardschool/name?${query}`, { headers });
    if (!reply.ok || reply.redirected) return;
    const { node } = panel.contentHeader;
    node.innerHTML = await reply.text();
    node.style.minHeight = node.innerHTML && "32px";
    panel.fit();
  }

  // Stars are stored at once, so the code that earned them is too: autosave takes two minutes.
  async function saveOnRun(context) {
    await context.ready;
    const written = () => JSON.stringify(sourcesOf(context));
    let saved = written();
    let saving = Promise.resolve();
    context.sessionContext.iopubMessage.connect((_session, { header }) => {
      if (header.msg_type !== "execute_input" || written() === saved) return;
      saved = written();
      // One at a time, or Lab would take its own last save for another program's change.
      saving = saving.then(() => context.save()).catch(() => (saved = undefined));
    });
  }

  const watched = new WeakSet();
  function shown(_shell, { newValue: panel }) {
    const context = panel?.sessionContext && panel.context;
    if (!context) return;
    if (!seen.delete(panel)) {
      // On a phone the list of files would leave the lesson no width.
      if (innerWidth < 760) app.restored.then(() => app.shell.collapseLeft?.());
      panel.disposed.connect(() => seen.delete(panel));
      panel.sessionContext.statusChanged.connect((_session, status) => {
        if (status !== "idle" && status !== "busy") delete panel.node.dataset.csStarted;
      });
    }
    seen.add(panel);
    if (!watched.has(context)) saveOnRun(context);
    watched.add(context);
    greet(panel, context);
    tidyTabs(context);
    showName(panel, context);
  }

  // The widget manager waits two seconds for a model, and does not look again after its last nap.
  // On a slow device the models arrive during that nap, and the widgets would be lost for good.
  function lookTwice(manager) {
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  }

  function activate(given) {
    app = given;
    app.widgetManagerPromise?.promise.then(lookTwice);
    if (app.name === "Voila") return;
    app.shell.currentChanged?.connect(shown);
    document.addEventListener("click", press, true);
    // Else Enter on the button is Lab's shortcut for editing the cell round it.
    document.addEventListener("focusin", ({ target }) => {
      if (target.matches(".cs-start")) target.dataset.lmSuppressShortcuts = "true";
    });
  }

  // The form in which JupyterLab loads a prebuilt extension; this one needs no build.
  const plugin = { id: "cardschool:course", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.cardschool = { init() {}, get: async () => () => ({ __esModule: true, default: [plugin] }) };
})();

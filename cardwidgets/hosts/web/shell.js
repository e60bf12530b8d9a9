// A page of the course outside Jupyter. It changes pages in place, so that Python starts once a visit.
// The carrier has send(message, buffers), and passes each of Python's messages to receive(message, bytes).
// It calls reopen() when Python has lost the page, as after a broken connection. visit.py lists the messages.
// If it can tell that an answer will come, however late, it says so in isWorking().

function startShell(carrier) {
  const main = () => document.querySelector(".cs-page");
  const panels = new Map();
  // The cells that show a first drawing still, each with whether it has been used meanwhile.
  const early = new Map();
  let page = 0;
  let shown = location.href;

  function panelIn(cell) {
    if (!panels.has(cell)) {
      const [slot, on] = [main().querySelector(`[data-cell="${cell}"]`), page];
      slot.replaceChildren();
      const send = (message, buffers) => {
        if (early.has(cell) && "action" in message) early.set(cell, true);
        carrier.send({ ...message, page: on, cell }, buffers);
      };
      panels.set(cell, mountPanel(slot, { send, page: main, isWorking: carrier.isWorking, markFocusable() {} }));
    }
    return panels.get(cell);
  }

  function forget(cell) {
    panels.get(cell)?.remove();
    panels.delete(cell);
    main().querySelector(`[data-cell="${cell}"]`)?.replaceChildren();
  }

  function reopen() {
    main().ariaBusy = "true";
    carrier.send({ open: main().dataset.name, page, address: location.href }, []);
  }

  function open() {
    panels.forEach((panel) => panel.remove());
    panels.clear();
    early.clear();
    page += 1;
    reopen();
    for (const slot of main().querySelectorAll("[data-first]")) {
      const html = slot.firstChild.innerHTML;
      panelIn(Number(slot.dataset.cell)).draw({ html, frame: 1, working: false });
      early.set(Number(slot.dataset.cell), false);
    }
  }

  function draw(cell, drawing) {
    if (early.has(cell)) {
      // Under the learner's own keys, a first drawing is patched and keeps what was typed in it.
      const learner = drawing.html.match(/data-learner="(.*?)"/)?.[1];
      for (const part of main().querySelectorAll(`[data-cell="${cell}"] [data-key$=":nobody"]`)) {
        part.dataset.key = part.dataset.key.replace("nobody", learner);
      }
      // The panel would take its opening for the answer to an early click, which comes next.
      const used = early.get(cell);
      early.delete(cell);
      if (used) return;
    }
    panelIn(cell).draw(drawing);
  }

  // So that a reload stays this learner's, even if the page was opened while they were alone.
  function nameInAddress(learner) {
    const address = new URL(location);
    if (address.searchParams.get("learner") === learner) return;
    address.searchParams.set("learner", learner);
    history.replaceState(history.state, "", (shown = address.href));
  }

  function receive(message, bytes) {
    if (message.page !== page) return;
    if (message.drawing) draw(message.cell, message.drawing);
    if (message.download) saveFile(message.download, [bytes]);
    if (message.opened) main().ariaBusy = null;
    if (message.learner) nameInAddress(message.learner);
  }

  const scriptOf = (whole) => whole.querySelector("script[type=module]")?.getAttribute("src");
  const script = scriptOf(document);

  async function turnTo(address, { remember }) {
    const reply = await fetch(address, { cache: "no-cache" }).catch(() => null);
    const next = reply?.ok && new DOMParser().parseFromString(await reply.text(), "text/html");
    if (remember) history.pushState(null, "", address);
    // A page of a newer edition names another script, and must not meet this one's Python.
    if (!next || scriptOf(next) !== script) return location.reload();
    shown = location.href;
    document.title = next.title;
    document.documentElement.lang = next.documentElement.lang;
    main().replaceWith(next.querySelector(".cs-page"));
    scrollTo(0, 0);
    Object.assign(main(), { tabIndex: -1 }).focus({ preventScroll: true });
    open();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([download], [target], [href^='#'])");
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!plain || link?.origin !== location.origin || !link.pathname.endsWith(".html")) return;
    event.preventDefault();
    turnTo(link.href, { remember: true });
  });
  addEventListener("popstate", () => {
    // A fragment with a "=" in it carries a quiz or the like. Any other is a place on the page.
    const meant = (address) => address.replace(/#[^=]*$/, "");
    if (meant(location.href) !== meant(shown)) turnTo(location.href, { remember: false });
  });
  open();
  return { receive, reopen, turnTo, forget };
}

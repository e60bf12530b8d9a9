// Shows the HTML that Python draws and reports what the learner does. It knows no rule.

const PATIENCE_MS = 5000;
const LONGEST_WORK_MS = 60_000;
const GLANCE_MS = 300;
const CHUNK_BYTES = 1 << 20; // Jupyter silently drops a message of over 10 MB.
const FOCUSABLE = "button, input, select, textarea, a[href], summary, [tabindex]";

const keyOf = (node) => `${node.nodeName}:${node.dataset?.key ?? ""}`;

// Patching in place keeps the focus, half-typed text and the live region.
function patchChildren(parent, wanted) {
  const spare = groupByKey(parent.childNodes);
  const nodes = [...wanted.childNodes].map((fresh) => {
    const old = spare.get(keyOf(fresh))?.shift();
    return old ? patch(old, fresh) : fresh;
  });
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function groupByKey(nodes) {
  const groups = new Map();
  for (const node of nodes) groups.set(keyOf(node), [...(groups.get(keyOf(node)) ?? []), node]);
  return groups;
}

// What Python last said a control holds. The learner's typing stands until that changes.
function drawnValue(node) {
  if (node.matches("select")) return node.querySelector("[selected]")?.value;
  if (node.matches("[type=checkbox]")) return node.defaultChecked;
  return node.matches("textarea, input:not([type=file])") ? node.defaultValue : undefined;
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  const [before, after] = [drawnValue(old), drawnValue(fresh)];
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
  if (before !== after && after !== undefined) old[old.type === "checkbox" ? "checked" : "value"] = after;
  return old;
}

function valueOf(control) {
  if (control.type === "checkbox") return control.checked ? "on" : "";
  return control.value ?? "";
}

function saveFile({ name, type }, [bytes]) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function moveAlongRow(event) {
  const row = event.target.closest("button")?.closest("[role=group]");
  if (!row) return;
  const buttons = [...row.querySelectorAll("button:not(:disabled)")];
  const at = buttons.indexOf(event.target);
  const steps = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 };
  if (!(event.key in steps)) return;
  event.preventDefault();
  buttons.at(steps[event.key] % buttons.length).focus();
}

// JupyterLab leaves a link in a widget to the browser, which would load the whole of Lab again.
// Its command linker opens a notebook in place, given the path from the server's root.
function openInPlace(link) {
  // Lab keeps the open notebook's path in the address.
  const path = link?.pathname.match(/\/(?:lab|doc)\/(?:workspaces\/[^/]+\/)?tree\/(.+)/)?.[1];
  if (!path) return;
  link.dataset.commandlinkerCommand = "docmanager:open";
  link.dataset.commandlinkerArgs = JSON.stringify({ path: decodeURIComponent(path) });
}

// A page's panels share one kernel, which answers nobody while it works for one of them.
// So each says when it last heard from it, and whether more is to come.
function kernelIsAlive(root) {
  const page = root.closest(".jp-Notebook") ?? document;
  return [...page.querySelectorAll(".cs-panel")].some((panel) => Date.now() < panel.aliveUntil);
}

// Each scrolls no more than it must, so the last one is sure to be seen.
function bringIntoView(...nodes) {
  for (const node of nodes) node?.scrollIntoView({ block: "nearest" });
}

// JupyterLab hides a tab in ways that differ by version, and that send its contents no event.
function watchForReturn(root, returned) {
  let away = false;
  return setInterval(() => {
    const wasAway = away;
    away = document.hidden || root.checkVisibility?.() === false;
    if (wasAway && !away) returned();
  }, GLANCE_MS);
}

function initialize({ model }) {
  model.on("msg:custom", saveFile);
}

function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "cs-panel", tabIndex: -1 });
  root.dataset.lmSuppressShortcuts = "true";
  root.lang = model.get("language");
  el.style.width = "100%";
  el.append(root);
  let watchdog, timer, awaited, lastPressed;

  function checkForLife() {
    if (kernelIsAlive(root)) {
      watchdog = setTimeout(checkForLife, PATIENCE_MS);
      return;
    }
    const alert = root.querySelector(".cs-silent");
    alert.textContent = alert.dataset.text;
    if (awaited) bringIntoView(alert);
  }

  function send(message, buffers = []) {
    awaited ||= !("frame" in message); // A timer's message names its frame; the learner's does not.
    watchdog ??= setTimeout(checkForLife, PATIENCE_MS);
    try {
      model.send(message, undefined, buffers);
    } catch {
      // The kernel is gone; the watchdog says so.
    }
  }

  function report(source, extra = {}) {
    const controls = [...root.querySelectorAll("[name]:not([type=file])")];
    const fields = Object.fromEntries(controls.map((each) => [each.name, valueOf(each)]));
    send({ action: source.dataset.action, value: source.dataset.value ?? valueOf(source), fields, ...extra });
  }

  async function upload(input) {
    const files = [];
    for (const file of [...input.files]) {
      const size = file.size <= Number(input.dataset.limit) ? file.size : 0;
      for (let at = 0; at < size; at += CHUNK_BYTES) {
        send({ chunk: files.length, at }, [await file.slice(at, at + CHUNK_BYTES).arrayBuffer()]);
      }
      files.push({ name: file.name, size: file.size, sent: size === file.size });
    }
    input.value = "";
    if (files.length) report(input, { files });
  }

  function passOnFocus(focused) {
    const kept = focused !== root && root.contains(focused) && !focused.disabled;
    const claim = root.querySelector("[data-focus=take]");
    const heir = root.querySelector("[data-focus]:not(:disabled)");
    (claim ?? (kept ? focused : heir) ?? root).focus({ preventScroll: true });
  }

  // On a small screen a verdict falls below the edge, and the next question above it.
  function showReply(saidBefore) {
    const question = root.querySelector("[data-focus=take]");
    const status = root.querySelector(".cs-status");
    const wayOn = root.querySelector("[data-key=footer] [data-focus]");
    if (question) bringIntoView(root, question);
    else if (status.textContent && status.textContent !== saidBefore) bringIntoView(wayOn, status);
  }

  function draw() {
    clearTimeout(watchdog);
    clearTimeout(timer);
    watchdog = undefined;
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const page = document.createElement("template");
    page.innerHTML = model.get("html");
    // Without this, a key pressed on a card also runs JupyterLab's shortcut: "x" cuts the cell.
    for (const each of page.content.querySelectorAll(FOCUSABLE)) each.dataset.lmSuppressShortcuts = "true";
    const said = root.querySelector(".cs-status")?.textContent;
    patchChildren(root, page.content);
    root.aliveUntil = Date.now() + (model.get("working") ? LONGEST_WORK_MS : PATIENCE_MS);
    root.dataset.frame = model.get("frame");
    if (focused) {
      passOnFocus(focused);
      if (awaited) showReply(said);
    }
    awaited &&= model.get("working");
    const pending = root.querySelector("[data-after]");
    if (pending) {
      const frame = model.get("frame");
      timer = setTimeout(() => report(pending, { frame }), Number(pending.dataset.after));
    }
  }

  root.addEventListener("click", ({ target, detail }) => {
    openInPlace(target.closest(".jp-LabShell a[href$='.ipynb']"));
    // Asked who wins, people click the winning card, so a seat's cards stand for its button.
    const seat = target.closest(".cs-card")?.closest(".cs-place")?.querySelector("[data-action=option]:enabled");
    const button = target.closest("button[data-action]") ?? seat;
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    // The second half of a double click on "Next" would land on the "Hint" that takes its place.
    const replaced = lastPressed?.isConnected === false && lastPressed.dataset.action !== button.dataset.action;
    if (detail > 1 && replaced) return;
    lastPressed = button;
    report(button);
  });
  root.addEventListener("change", ({ target }) => {
    if (target.matches("[type=file]")) upload(target);
    else if (target.matches(":is(select, [type=checkbox], [type=range])[data-action]")) report(target);
  });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input[type=text][data-action]")) report(event.target);
    else moveAlongRow(event);
  });
  model.on("change:frame", draw);
  draw();
  const onReturn = root.querySelector("[data-on-return]");
  const watch = onReturn && watchForReturn(root, () => report(onReturn, { frame: model.get("frame") }));
  return () => {
    clearInterval(watch);
    clearTimeout(watchdog);
    clearTimeout(timer);
  };
}

export default { initialize, render };

// Shows the HTML that Python draws and reports what the learner does. It knows no rule and no host.
// This text follows patch.js and motion.js in one module.

const PATIENCE_MS = 5000;
const LONGEST_WORK_MS = 60_000;
const GLANCE_MS = 300;
const TYPING_MS = 300;
const DOUBLE_PRESS_MS = 500;
const SAME_SPOT_PX = 12;
const CHUNK_BYTES = 1 << 20; // Jupyter silently drops a message of over 10 MB.
const FOCUSABLE = "button, input, select, textarea, a[href], summary, [tabindex]";
const FIELDS = "[name]:not([type=file])";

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

// A field that reports its changes is drawn as it was left, so only the others count as typing.
function typedIn(root) {
  const silent = `${FIELDS}:not([type=hidden], :is(select, [type=checkbox], [type=range])[data-action])`;
  const asDrawn = (field) =>
    field.type === "checkbox" ? (field.defaultChecked ? "on" : "") : (drawnValue(field) ?? field.options[0]?.value);
  return [...root.querySelectorAll(silent)].filter((field) => valueOf(field) !== asDrawn(field));
}

const valuesOf = (fields) => Object.fromEntries([...fields].map((field) => [field.name, valueOf(field)]));

function retype(root, typed) {
  for (const field of root.querySelectorAll(FIELDS)) {
    if (!Object.hasOwn(typed, field.name)) continue;
    if (field.type === "checkbox") field.checked = typed[field.name] === "on";
    else field.value = typed[field.name];
    if (field.selectedIndex < 0) field.selectedIndex = 0;
    field.closest("details")?.setAttribute("open", "");
  }
}

// Each scrolls no more than it must, so the last one is sure to be seen.
function bringIntoView(...nodes) {
  for (const node of nodes) node?.scrollIntoView({ block: "nearest" });
}

// The focus goes to the way on, so that Enter or a presenter's clicker does not leave full screen.
function toggleFullScreen(panel) {
  panel.querySelector(".cs-footer .cs-primary")?.focus();
  if (document.fullscreenElement) document.exitFullscreen();
  else panel.requestFullscreen?.();
}

// A page may be hidden in ways that send its contents no event, as JupyterLab hides a tab.
function watchForReturn(root, returned) {
  let away = false;
  return setInterval(() => {
    const wasAway = away;
    away = document.hidden || root.checkVisibility?.() === false;
    if (wasAway && !away) returned();
  }, GLANCE_MS);
}

// The carrier has send(message, buffers), page() for the element that holds this page's panels,
// and markFocusable(element). It calls draw({html, frame, working}) with each drawing.
function mountPanel(parent, carrier) {
  const root = Object.assign(document.createElement("div"), { className: "cs-panel", tabIndex: -1 });
  carrier.markFocusable(root);
  parent.append(root);
  // One message is on its way at a time, so that each is sent with the fields that it will meet.
  const queue = [];
  let sent, frame, watchdog, timer, typing, typedAsKept, lastClick, lastEnter;
  let about = {};

  // A page's panels share one Python, which answers nobody while it works for one of them.
  // So each says when it last heard from it, and whether more is to come.
  function checkForLife() {
    const alive = (panel) => Date.now() < panel.aliveUntil;
    if (carrier.isWorking?.() || [...carrier.page().querySelectorAll(".cs-panel")].some(alive)) {
      watchdog = setTimeout(checkForLife, PATIENCE_MS);
      return;
    }
    const alert = root.querySelector(".cs-silent");
    alert.textContent = alert.dataset.text;
    if (!sent.auto) bringIntoView(alert);
    // If the message was lost, the next click must not wait behind it.
    [sent, queue.length] = [undefined, 0];
    showPresses([]);
  }

  function post(message, buffers = []) {
    try {
      carrier.send(message, buffers);
    } catch {
      // Python is gone; the watchdog says so.
    }
  }

  const isOffered = ({ action, value }) =>
    [...root.querySelectorAll(`button[data-action="${action}"]:enabled:not([aria-disabled=true])`)].some(
      (button) => button.dataset.value === value,
    );

  // A card shows that it is picked before Python has answered.
  function showPresses(messages) {
    for (const card of root.querySelectorAll("button.cs-card")) {
      const { action, value } = card.dataset;
      card.toggleAttribute("data-picked", messages.some((each) => each?.action === action && each.value === value));
    }
  }

  function sendNext() {
    while (!sent && queue.length) {
      const { buffers, field, pressed, ...message } = queue.shift();
      if (pressed && !isOffered(message)) continue;
      sent = message;
      clearTimeout(timer);
      clearTimeout(watchdog);
      watchdog = setTimeout(checkForLife, PATIENCE_MS);
      const fields = { ...valuesOf(root.querySelectorAll(FIELDS)), ...(field && { [field]: message.value }) };
      post({ ...message, fields, frame }, buffers);
    }
  }

  function send(message) {
    queue.push(message);
    sendNext();
    showPresses([sent, ...queue]);
  }

  // A press means the state that was on show, unless its control is one that every press counts on.
  function press(control) {
    const { action, value = valueOf(control) } = control.dataset;
    const pressed = control.matches("button");
    if ("repeats" in control.dataset) send({ action, value, pressed });
    else if (![sent, ...queue].some((other) => other?.action === action && other.value === value)) {
      send({ action, value, pressed, state: about.state });
    }
  }

  async function upload(input) {
    const files = [];
    for (const file of [...input.files]) {
      const size = file.size <= Number(input.dataset.limit) ? file.size : 0;
      for (let at = 0; at < size; at += CHUNK_BYTES) {
        const buffers = [await file.slice(at, at + CHUNK_BYTES).arrayBuffer()];
        send({ chunk: files.length, at, size, buffers });
      }
      files.push({ name: file.name, size: file.size, sent: size === file.size });
    }
    input.value = "";
    if (files.length) send({ action: input.dataset.action, files });
  }

  const summaryOf = (typed) => (Object.keys(typed).length ? JSON.stringify([typed, about.state]) : "");

  function keepTyping() {
    if (sent) return; // Its reply will call this again.
    const typed = valuesOf(typedIn(root));
    if (summaryOf(typed) !== typedAsKept) post({ typed, state: about.state });
    typedAsKept = summaryOf(typed);
  }

  function passOnFocus(focused) {
    const kept = focused !== root && root.contains(focused) && !focused.disabled;
    const heir = root.querySelector("[data-focus]:not(:disabled)");
    (claimant() ?? (kept ? focused : heir) ?? root).focus({ preventScroll: true });
  }

  const claimant = () => root.querySelector("[data-focus=take]");

  // On a small screen a verdict falls below the edge, and the next question above it.
  function showReply(saidBefore) {
    const status = root.querySelector(".cs-status");
    const wayOn = root.querySelector(".cs-footer [data-focus]");
    if (claimant()) bringIntoView(root, claimant());
    else if (status.textContent && status.textContent !== saidBefore) bringIntoView(wayOn, status);
  }

  function draw(drawing) {
    clearTimeout(watchdog);
    clearTimeout(timer);
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const page = document.createElement("template");
    page.innerHTML = drawing.html;
    page.content.querySelectorAll(FOCUSABLE).forEach(carrier.markFocusable);
    const [said, learner] = [root.querySelector(".cs-status")?.textContent, about.learner];
    patchWithMotion(root, page.content);
    about = { ...root.firstChild.dataset };
    root.lang = root.firstChild.lang;
    if (about.learner !== learner) {
      const typed = JSON.parse(about.typed ?? "{}");
      retype(root, typed);
      typedAsKept = summaryOf(typed);
    }
    root.aliveUntil = Date.now() + (drawing.working ? LONGEST_WORK_MS : PATIENCE_MS);
    root.dataset.frame = frame = drawing.frame;
    if (focused) {
      passOnFocus(focused);
      if (sent && !sent.auto) showReply(said);
    }
    if (drawing.working) {
      sent ??= { auto: true };
      showPresses([sent, ...queue]);
      watchdog = setTimeout(checkForLife, PATIENCE_MS);
      return;
    }
    if (sent) root.querySelector("[data-follow]")?.click();
    sent = undefined;
    sendNext();
    showPresses([sent, ...queue]);
    keepTyping();
    const pending = !sent && root.querySelector("[data-after]");
    if (pending) timer = setTimeout(send, Number(pending.dataset.after), { action: pending.dataset.action, auto: true });
  }

  // The second half of a double click would repeat the first, or land on whatever took its place.
  function isEcho(event, control) {
    const last = lastClick;
    lastClick = { control, x: event.clientX, y: event.clientY };
    if (!last || !event.detail || event.detail % 2) return false;
    if (last.control === control) return !("repeats" in control.dataset);
    return !last.control.isConnected || Math.hypot(last.x - lastClick.x, last.y - lastClick.y) < SAME_SPOT_PX;
  }

  root.addEventListener("click", (event) => {
    const { target } = event;
    if (target.closest("[data-fullscreen]")) return toggleFullScreen(root);
    if (target.dataset.copy) {
      root.querySelector(`[name=${target.dataset.copy}]`).select();
      return document.execCommand("copy"); // A room is plain HTTP, which has no clipboard API.
    }
    // Asked who wins, people click the winning card, so a seat's cards stand for its button.
    const seat = target.closest(".cs-card")?.closest(".cs-place")?.querySelector("[data-action=option]:enabled");
    const control = target.closest("button[data-action]") ?? seat ?? target.closest("a[href], summary");
    if (!control) return;
    if (isEcho(event, control)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control.matches("button:not([aria-disabled=true])")) press(control);
  });
  root.addEventListener("change", ({ target }) => {
    if (target.matches("[type=file]")) upload(target);
    else if (target.matches(":is(select, [type=checkbox], [type=range])[data-action]")) {
      send({ action: target.dataset.action, value: valueOf(target), field: target.name });
    }
  });
  root.addEventListener("toggle", ({ target }) => target.open && bringIntoView(target.querySelector(".cs-lookup")), true);
  root.addEventListener("input", () => {
    lastEnter = undefined;
    clearTimeout(typing);
    typing = setTimeout(keepTyping, TYPING_MS);
  });
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target.matches("textarea, [data-repeats]")) return moveAlongRow(event);
    // Held down, or pressed twice with nothing typed, it would meet the emptied form or the next button.
    const inField = event.target.matches("input[type=text][data-action]");
    if (event.repeat || (inField && event.timeStamp - lastEnter < DOUBLE_PRESS_MS)) event.preventDefault();
    else if (inField) {
      lastEnter = event.timeStamp;
      press(event.target);
    }
  });
  const watch = watchForReturn(root, () => "watchful" in about && send({ action: "return", auto: true }));
  return {
    draw,
    remove() {
      clearInterval(watch);
      [watchdog, timer, typing].forEach(clearTimeout);
    },
  };
}

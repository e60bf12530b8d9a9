// Carries the shell's messages to the worker and back. This text follows EDITION, shell.js and download.js in one module.
// It keeps its state on the root element, by which site.css picks the note to show.

const LONGEST_SILENCE_MS = 120_000;
const ANSWERS_WORTH_A_BACKUP = 20;
const state = document.documentElement.dataset;
const fromRoot = (path) => new URL(`../${path}`, import.meta.url);

// The page has started the worker, if this browser can run it, and kept what it has said so far.
function startSite({ worker, workerAddress, earlyNews }) {
  let [busy, heard, asked] = [true, Date.now(), false];
  let page, coding, editor;
  state.python = "starting";
  const reminder = backupReminder();

  function send(message, buffers) {
    if (state.python === "failed") return message.open && location.reload(); // The next page starts afresh.
    if (message.open) message = opening(message);
    if (!busy) [busy, heard] = [true, Date.now()];
    worker.postMessage([JSON.stringify(message), buffers], buffers);
    // Some browsers put this as a question, so it waits until there is something to keep.
    if (!asked && (message.action || message.code) && !message.auto) {
      asked = true;
      navigator.storage?.persist?.().then(reminder.setPromised, () => {});
    }
  }

  // Only a page with code cells fetches the editor.
  function opening(message) {
    page = message.page;
    if (editor?.leave()) startWorker(); // Or this page would wait for the last one's code.
    const address = document.querySelector("[data-editor]")?.dataset.editor;
    if (!address) return message;
    const restart = () => (startWorker(), shell.reopen());
    const site = { send: (it) => send({ ...it, page }, []), forget: (cell) => shell.forget(cell), restart, saveFile };
    coding ??= import(fromRoot(address)).then((module) => (editor = module.startCoding(site)), giveUp);
    return { ...message, coding: true };
  }

  function startWorker() {
    worker.terminate();
    const { onmessage, onerror } = worker;
    // It may run on for a moment, and fail as it ends.
    Object.assign(worker, { onmessage: null, onerror: (event) => event.preventDefault() });
    worker = Object.assign(new Worker(workerAddress, { type: "module" }), { onmessage, onerror });
    state.python = "starting";
  }

  // The worker loses no message and reports its own death, so only a hang leaves a click unanswered.
  const isWorking = () => state.python === "starting" || (busy && Date.now() - heard < LONGEST_SILENCE_MS);

  function giveUp(reason) {
    console.error(reason);
    worker.terminate();
    [state.python, busy] = ["failed", false];
    document.querySelector(".cs-page").ariaBusy = null;
  }

  const shell = startShell({ send, isWorking });
  worker.onerror = (event) => giveUp(event.message ?? "the worker could not be loaded");
  worker.onmessage = ({ data }) => {
    if (data.failed) return editor?.crashed() || giveUp(data.failed);
    if ("guarded" in data) return (heard = Date.now()), editor?.pulse(data.guarded);
    if (data.wants) return fetchCourse(worker, data).catch(giveUp);
    if (!data.news) return showProgress(data.progress);
    if (state.python === "starting") keepForOffline();
    [state.python, state.storage, busy, heard] = ["live", data.storage, data.busy, Date.now()];
    const news = data.news.map(([text, bytes]) => [JSON.parse(text), bytes]);
    for (const [message, bytes] of news) {
      shell.receive(message, bytes);
      if (message.code) coding.then(() => editor?.receive(message, { current: message.page === page, stored: data.storage === "kept" }));
    }
    reminder.update(data.work, news.some(([message]) => message.download?.everything));
  };
  earlyNews.forEach((event) => worker[`on${event.type}`](event));
  document.addEventListener("click", ({ target }) => {
    if (target.closest(".cs-backup")) send({ backup: true }, []);
    if (target.closest(".cs-later")) state.remind = "later";
  });
  for (const use of ["click", "auxclick", "contextmenu"]) addEventListener(use, keepLearner, true);
  addEventListener("beforeunload", (event) => asked && state.storage && state.storage !== "kept" && event.preventDefault());
}

const showProgress = (share) => document.querySelector(".cs-wait progress").setAttribute("value", 0.9 * share);

async function fetchCourse(worker, { wants, before, total }) {
  const archive = await download([{ ...wants, read: unzipped }], (bytes) => showProgress((before + bytes) / total))[0];
  worker.postMessage(archive, [archive]);
}

// A link leads to this learner's pages, in a new tab too. One that is made for sharing is written in full.
function keepLearner({ target }) {
  const link = target.closest?.("a[href*='.html']:not([href*='//'], [href*='?learner='])");
  if (link) link.search = location.search;
}

// Asks for a download after real work, unless the browser has promised not to clear the site's data by itself.
function backupReminder() {
  const key = `cardschool backed up 1 ${fromRoot("").pathname}`;
  let promised = false;
  const setPromised = (answer) => (promised = answer);
  navigator.storage?.persisted?.().then(setPromised, () => {});

  function update(work, downloaded) {
    let before = { answers: 0, teaching: "" };
    try {
      before = JSON.parse(localStorage.getItem(key)) ?? before;
      if (downloaded) localStorage.setItem(key, JSON.stringify((before = work)));
      else if (work.answers < before.answers) localStorage.setItem(key, JSON.stringify({ ...before, answers: work.answers }));
    } catch {
      // Where this is refused the work is too, and another note says so.
    }
    const worthIt = work.answers - before.answers >= ANSWERS_WORTH_A_BACKUP || work.teaching !== before.teaching;
    if (state.remind !== "later") state.remind = worthIt && !promised ? "now" : "";
  }

  return { update, setPromised };
}

// Only once Python is here, so that its files come from the browser's cache and not twice from the network.
function keepForOffline() {
  navigator.serviceWorker?.register(fromRoot("offline.js")).catch(() => {});
}

if (window.worker) startSite(window);

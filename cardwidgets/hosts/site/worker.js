// Starts Python and has it answer the page. This text follows EDITION, download.js and storage.js in one module.
// To the page: {progress}, {wants} the course's archive, {failed}, {guarded} while a learner's code runs,
// and after each turn {news: [[text, bytes]…], storage, busy, work}.

const HOME = "/data";
const SIGALRM = 14;

const fail = (error) => postMessage({ failed: String(error?.stack ?? error) });

// Python's timer. It often reads the interrupt buffer, so one that looks at the clock needs no second thread.
function addTimer(pyodide) {
  let [seconds, due] = [0, 0];
  const ring = () => ((due = performance.now() + 1000 * seconds), postMessage({ guarded: true }), SIGALRM);
  const buffer = Object.defineProperty({}, 0, { get: () => (performance.now() < due ? 0 : ring()), set() {} });
  self.setAlarm = (every) => {
    const before = seconds;
    pyodide.setInterruptBuffer((seconds = every) ? buffer : undefined);
    postMessage({ guarded: every > 0 });
    return before;
  };
}

// The seldom used packages are fetched once the first page is live. An import that comes sooner cannot await them.
let seldom;
const SELDOM = addressOf(EDITION.downloads.seldom.file);
const fetchSeldom = () => fetch(SELDOM).then(async (reply) => reply.ok && (seldom = await reply.arrayBuffer())).catch(() => {});
self.seldomUsed = () => {
  if (seldom) return seldom;
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", SELDOM, false);
  request.send();
  if (request.status !== 200) throw new Error(`${SELDOM}: ${request.status}`);
  return (seldom = request.response);
};

// A plain server may not know the type. Where it does, the browser can keep the compiled code for the next visit.
function compile(reply) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = reply.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? reply : new Response(reply.body, { headers }));
}

async function startPython() {
  const { machine, library, course } = EDITION.downloads;
  const before = machine.size + library.size;
  const total = before + course.size;
  const files = [{ ...machine, read: compile }, { ...library, read: (reply) => reply.arrayBuffer() }];
  const [compiled, standard] = download(files, (bytes) => postMessage({ progress: bytes / total }));
  // The page fetches the course once these have come, so that it arrives while this thread starts Python.
  const asked = Promise.all([compiled, standard]).then(() => postMessage({ wants: course, before, total }));
  // Pyodide would fetch the machine itself, with no progress to show, and only log a failure.
  const ownFetch = fetch;
  const instantiate = async (_reply, imports) => ({ module: await compiled, instance: await WebAssembly.instantiate(await compiled, imports) });
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(fail);
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? await standard : null);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(EDITION.scripts.map((file) => import(addressOf(file))));
  const here = addressOf(".");
  const settings = { indexURL: here, packageBaseUrl: here, lockFileContents: EDITION.lock, env: { CARDSCHOOL_HOME: HOME } };
  const fsInit = (FS, { sitePackages }) => FS.writeFile(`${sitePackages}/sitecustomize.py`, "import site_importer");
  const [pyodide] = await Promise.all([loadPyodide({ fsInit, ...settings, createPyodideModule }), asked]);
  self.fetch = ownFetch;
  addTimer(pyodide);
  return pyodide;
}

const inbox = [];
let wake, takeArchive;
const archive = new Promise((resolve) => (takeArchive = resolve));
onmessage = ({ data }) => {
  if (data instanceof ArrayBuffer) return takeArchive(data);
  inbox.push(data);
  wake?.();
};

async function serve() {
  const connection = connectionTo(`cardschool ${new URL("..", location).pathname}`);
  connection.open().catch(() => {}); // While Python starts. Its first turn tries again.
  const pyodide = await startPython();
  const lessons = pyodide.pyimport("site_importer").install(pyodide.toPy(await archive));
  const news = [];
  const tab = pyodide.pyimport("cardwidgets.hosts.site.tab").Tab(lessons, (text, bytes) => news.push([text, bytes?.toJs()]));
  const { inTurn, stampOf } = keptFolder(connection, pyodide.FS, HOME, (paths) => tab.set_aside(...paths));
  // An empty turn, so that the first page is drawn knowing whether there is storage.
  let storage = await inTurn(() => {});
  let [busy, fault, fetching] = [false];
  for (;;) {
    if (!busy && !inbox.length) await new Promise((resolve) => (wake = resolve));
    const messages = inbox.splice(0);
    storage = await inTurn(() => {
      try {
        for (const [text, buffers] of messages) tab.accept(text, ...buffers);
        busy = tab.take_turn(storage === "kept");
      } catch (error) {
        fault = error;
      }
    });
    if (fault) throw fault;
    // Only now, so that nothing is shown before it is stored.
    const work = { answers: tab.answers, teaching: stampOf("classroom/") };
    postMessage({ news: news.splice(0), storage, busy: busy || inbox.length > 0, work });
    fetching ??= seldom || fetchSeldom();
    if (storage !== "kept") await new Promise((resolve) => setTimeout(resolve)); // Lets messages in.
  }
}

serve().catch(fail);

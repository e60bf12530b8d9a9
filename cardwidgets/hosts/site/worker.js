// Starts Python and has it answer the page. This text follows EDITION and storage.js in one module.
// To the page: {progress}, {failed}, {guarded} while a learner's code runs,
// and after each turn {news: [[text, bytes]…], storage, busy, work}.

const HOME = "/data";
const COURSE = "/course";
const REPORT_EVERY_MS = 400;
const SIGALRM = 14;

const fail = (error) => postMessage({ failed: String(error?.stack ?? error) });
const addressOf = (file) => new URL(file, location).href;

let received = 0;
const expected = Object.values(EDITION.downloads).reduce((sum, { size }) => sum + size, 0);
let reportedAt = -Infinity;

// Each report repaints the page, which takes time from Python.
function report(share) {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  postMessage({ progress: share });
}

async function download({ file }, type = "application/octet-stream") {
  const reply = await fetch(addressOf(file));
  if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
  const counted = new TransformStream({
    transform(chunk, onward) {
      report((0.7 * (received += chunk.length)) / expected);
      onward.enqueue(chunk);
    },
  });
  // The type is set here, since a plain server may not know it.
  return new Response(reply.body.pipeThrough(counted), { headers: { "Content-Type": type } });
}

// bundle.py writes it: the list's length, a list of paths and sizes, then the files.
function unpack(FS, buffer) {
  let at = 4 + new DataView(buffer).getUint32(0);
  const made = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(buffer.slice(4, at)))) {
    const folder = `${COURSE}/${path}`.replace(/\/[^/]*$/, "");
    if (!made.has(folder)) FS.mkdirTree(folder);
    made.add(folder);
    FS.writeFile(`${COURSE}/${path}`, new Uint8Array(buffer, at, size), { canOwn: true });
    at += size;
  }
}

const unzipped = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

// Python's timer. It often reads the interrupt buffer, so one that looks at the clock needs no second thread.
async function prepareForCode(pyodide) {
  unpack(pyodide.FS, await unzipped(await fetch(addressOf(EDITION.coding))));
  pyodide.pyimport("importlib").invalidate_caches();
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

async function startPython() {
  const { machine, library, course } = EDITION.downloads;
  const compiled = WebAssembly.compileStreaming(download(machine, "application/wasm"));
  const standard = download(library).then((reply) => reply.blob());
  const bundle = download(course).then(unzipped);
  // Pyodide would fetch the machine itself, with no progress to show, and only log a failure.
  const ownFetch = fetch;
  const instantiate = async (_reply, imports) => ({ module: await compiled, instance: await WebAssembly.instantiate(await compiled, imports) });
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(fail);
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? await standard : null);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(EDITION.scripts.map((file) => import(addressOf(file))));
  const here = addressOf(".");
  const settings = { indexURL: here, packageBaseUrl: here, lockFileContents: EDITION.lock, env: { CARDSCHOOL_HOME: HOME } };
  const [pyodide, files] = await Promise.all([loadPyodide({ ...settings, createPyodideModule }), bundle, compiled, standard]);
  self.fetch = ownFetch;
  report(0.85);
  unpack(pyodide.FS, files);
  pyodide.pyimport("sys").path.push(`${COURSE}/python`, `${COURSE}/libraries.zip`);
  return pyodide;
}

const inbox = [];
let wake;
onmessage = ({ data }) => {
  inbox.push(data);
  wake?.();
};

async function serve() {
  const connection = connectionTo(`cardschool ${new URL("..", location).pathname}`);
  connection.open().catch(() => {}); // While Python starts. Its first turn tries again.
  const pyodide = await startPython();
  const news = [];
  const tab = pyodide.pyimport("cardwidgets.hosts.site.tab").start(`${COURSE}/lessons`, (text, bytes) => news.push([text, bytes?.toJs()]));
  const { inTurn, stampOf } = keptFolder(connection, pyodide.FS, HOME, (paths) => tab.set_aside(...paths));
  report(0.95);
  // An empty turn, so that the first page is drawn knowing whether there is storage.
  let storage = await inTurn(() => {});
  let [busy, fault] = [false];
  for (;;) {
    if (!busy && !inbox.length) await new Promise((resolve) => (wake = resolve));
    const messages = inbox.splice(0);
    if (!self.setAlarm && messages.some(([text]) => "coding" in JSON.parse(text))) await prepareForCode(pyodide);
    tab.stored = storage === "kept";
    storage = await inTurn(() => {
      try {
        for (const [text, buffers] of messages) tab.accept(text, ...buffers);
        busy = tab.take_turn();
      } catch (error) {
        fault = error;
      }
    });
    if (fault) throw fault;
    // Only now, so that nothing is shown before it is stored.
    const work = { answers: tab.answers, teaching: stampOf("classroom/") };
    postMessage({ news: news.splice(0), storage, busy: busy || inbox.length > 0, work });
    if (storage !== "kept") await new Promise((resolve) => setTimeout(resolve)); // Lets messages in.
  }
}

serve().catch(fail);

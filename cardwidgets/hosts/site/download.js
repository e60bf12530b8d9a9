// Fetching the large files. This text stands in both the page's module and the worker's.

const REPORT_EVERY_MS = 400; // Each report repaints the page, which takes time from Python.
const addressOf = (file) => new URL(file, import.meta.url).href;
const unzipped = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

// What `read` makes of each {file, read}'s response. `report` is told how many bytes have come in all.
function download(files, report) {
  let [received, reportedAt] = [0, -Infinity];
  function write(chunk) {
    received += chunk.length;
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    report(received);
  }
  return files.map(async ({ file, size, read }) => {
    const reply = await fetch(addressOf(file));
    if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
    // Counting bytes costs time, so a copy is counted only if the file is slow to come.
    const copy = reply.clone();
    const counting = setTimeout(() => copy.body.pipeTo(new WritableStream({ write })).catch(() => {}), REPORT_EVERY_MS);
    const result = await read(reply);
    clearTimeout(counting);
    if (!copy.bodyUsed) received += size;
    return result;
  });
}

// Fetching the large files. This text stands in both the page's module and the worker's.

const REPORT_EVERY_MS = 400; // Each report repaints the page, which takes time from Python.
const addressOf = (file) => new URL(file, import.meta.url).href;
const unzipped = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

// A response for each {file, type}. `report` is told how many bytes have come in all.
function download(files, report) {
  let [received, reportedAt] = [0, -Infinity];
  function transform(chunk, onward) {
    onward.enqueue(chunk);
    received += chunk.length;
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    report(received);
  }
  return files.map(async ({ file, type }) => {
    const reply = await fetch(addressOf(file));
    if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
    // The type is set here, since a plain server may not know it.
    return new Response(reply.body.pipeThrough(new TransformStream({ transform })), { headers: { "Content-Type": type } });
  });
}

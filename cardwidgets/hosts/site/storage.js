// Keeps a folder of Python's file system in IndexedDB. docs/site.md describes what is stored.
// Python works inside a transaction, so tabs take turns without Web Locks, and a turn is kept whole or not at all.

const FORMAT = 1;
const BLOCK_BYTES = 32768;

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const blockOf = (bytes, n) => bytes.subarray(n * BLOCK_BYTES, (n + 1) * BLOCK_BYTES);

function connectionTo(name) {
  let database;

  function close() {
    database?.close();
    database = undefined;
  }

  async function open() {
    if (database) return database;
    const request = indexedDB.open(name, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    const opened = await resultOf(request);
    close(); // One that was opened meanwhile.
    return (database = Object.assign(opened, { onclose: close, onversionchange: close }));
  }

  return { open, close };
}

// setAside(paths) is told of files that both this tab and another have changed, before they are replaced.
// It returns a function that adds this tab's work to the other's.
function keptFolder(connection, FS, folder, setAside) {
  // The folder as it is stored. `made` and `stamps` name the revisions that wrote a file and its blocks.
  let revision;
  let files = new Map(); // path → {made, stamps, bytes, inode}
  FS.mkdirTree(folder);

  function pathsIn(within) {
    const names = FS.readdir(`${folder}/${within}`).filter((each) => each !== "." && each !== "..");
    return names.flatMap((each) => (FS.isDir(status(within + each).mode) ? pathsIn(`${within}${each}/`) : within + each));
  }

  const status = (path) => FS.stat(`${folder}/${path}`);

  // A stored file is dated zero, so that any write shows, however soon it comes.
  const isStored = (path) => status(path).ino === files.get(path)?.inode && +status(path).mtime === 0;
  const markStored = (path) => FS.utime(`${folder}/${path}`, 0, 0);
  const hasChanged = (paths) => paths.length !== files.size || !paths.every(isStored);

  // Brings in what other tabs have stored. This tab's own changes stay, even if storage refused them.
  async function read(store, index) {
    const versionOf = (file) => String([file?.made, file?.stamps]);
    const fetched = await Promise.all(
      index.files.map(async ({ path, size, made, stamps }) => {
        const old = files.get(path);
        if (versionOf(old) === versionOf({ made, stamps })) return [path, old];
        const bytes = new Uint8Array(size);
        const block = (stamp, n) => (old?.stamps[n] === stamp ? blockOf(old.bytes, n) : resultOf(store.get([path, n])));
        (await Promise.all(stamps.map(block))).forEach((each, n) => bytes.set(each, n * BLOCK_BYTES));
        return [path, { made, stamps, bytes }];
      }),
    );
    const [fresh, present] = [new Map(fetched), new Set(pathsIn(""))];
    const news = [...new Set([...files.keys(), ...fresh.keys()])].filter((path) => fresh.get(path) !== files.get(path));
    const clashes = news.filter((path) => present.has(path) && !isStored(path));
    const putBack = clashes.length && setAside(clashes);
    for (const path of news) {
      const file = fresh.get(path);
      // A file that was only changed stays the same file, as SQLite expects of one that it holds open.
      if (present.has(path) && file?.made !== files.get(path)?.made) FS.unlink(`${folder}/${path}`);
      if (!file) continue;
      FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
      FS.writeFile(`${folder}/${path}`, file.bytes);
      file.inode = status(path).ino;
      markStored(path);
    }
    [files, revision] = [fresh, index.revision];
    if (putBack) putBack();
  }

  // What it returns is to be called once the transaction is complete.
  function write(store, paths) {
    const next = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const written = (path) => {
      const [old, bytes, inode] = [files.get(path), FS.readFile(`${folder}/${path}`), status(path).ino];
      const stamps = Array.from({ length: Math.ceil(bytes.length / BLOCK_BYTES) }, (_, n) => {
        if (n < old?.stamps.length && indexedDB.cmp(blockOf(old.bytes, n), blockOf(bytes, n)) === 0) return old.stamps[n];
        store.put(blockOf(bytes, n).slice(), [path, n]);
        return next;
      });
      return { made: old?.inode === inode ? old.made : next, stamps, bytes, inode };
    };
    const fresh = new Map(paths.map((path) => [path, isStored(path) ? files.get(path) : written(path)]));
    for (const [path, { stamps }] of files) {
      const left = fresh.get(path)?.stamps.length ?? 0;
      if (left < stamps.length) store.delete(IDBKeyRange.bound([path, left], [path, Infinity]));
    }
    const list = [...fresh].map(([path, { bytes, made, stamps }]) => ({ path, size: bytes.length, made, stamps }));
    store.put({ revision: next, files: list }, "index");
    return () => {
      [files, revision] = [fresh, next];
      paths.forEach(markStored);
    };
  }

  async function transact(work) {
    const database = await connection.open();
    const transaction = database.transaction("files", "readwrite", { durability: "strict" });
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    const store = transaction.objectStore("files");
    let settle;
    try {
      const index = (await resultOf(store.get("index"))) ?? { files: [] };
      if (index.revision !== revision) await read(store, index);
      work();
      const paths = pathsIn("");
      if (hasChanged(paths)) settle = write(store, paths);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    if ((await ended).type === "abort") throw transaction.error;
    settle?.();
  }

  // Text that changes whenever a stored file within this folder does.
  const stampOf = (within) => String([...new Set([...files].flatMap(([path, { stamps }]) => (path.startsWith(within) ? stamps : [])))].sort());

  // Does the work whatever happens, and says whether the folder is "kept", or storage is "full" or "refused".
  async function inTurn(work) {
    let done = false;
    try {
      await transact(() => {
        done = true;
        work();
      });
      return "kept";
    } catch (error) {
      if (!done) work();
      // A connection can be lost without a word, so the next turn makes its own.
      connection.close();
      return error?.name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  return { inTurn, stampOf };
}

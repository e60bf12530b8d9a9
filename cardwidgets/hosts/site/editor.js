// Makes a page's code cells editable. running.py keeps and runs them; nothing runs until Run is pressed.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const SILENT_SECONDS = 6;
const EDITING = [
  ...[pythonLanguage, syntaxHighlighting(classHighlighter), indentUnit.of("    "), indentOnInput(), bracketMatching()],
  ...[lineNumbers(), history(), keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab])],
];

// An edit waits in localStorage until Python has stored it, which it cannot do while code is running.
const placeOf = (owner, lesson, name) => `cardschool code 1 ${new URL("../..", import.meta.url).pathname} ${owner} ${lesson} ${name}`;
function inStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // The page says so when work is not being kept.
  }
}

// The site has send(message), forget(cell) to remove a panel, restart() for a new Python, and saveFile.
export function startCoding(site) {
  let [cells, queue, silence] = [[], []];
  let top, notebook, ownName, running, last, guarded;
  const sourceOf = (cell) => cell.view?.state.doc.toString() ?? cell.original;
  const isEdited = (cell) => sourceOf(cell) !== cell.original;
  const replace = ({ view }, insert, userEvent) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, userEvent });
  const note = (textContent) => Object.assign(document.createElement("pre"), { className: "cs-printed cs-error", textContent });

  function keep(cell) {
    const source = isEdited(cell) ? sourceOf(cell).toWellFormed?.() ?? sourceOf(cell) : null;
    cell.unkept = true;
    inStorage((it) => it.setItem(cell.storedAs, JSON.stringify({ source })));
    site.send({ code: "keep", name: cell.name, cell: cell.place, storedAs: cell.storedAs, source });
  }

  function mount(cell, box, { saved, owner }) {
    const storedAs = placeOf(owner, top.dataset.lesson, box.dataset.name);
    const waiting = inStorage((it) => JSON.parse(it.getItem(storedAs)));
    const showEdited = () => box.toggleAttribute("data-edited", isEdited(cell));
    const runs = () => (run(cell), true);
    const extensions = [
      keymap.of(["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run: runs }))),
      EditorView.contentAttributes.of({ "aria-label": top.dataset.label, "aria-describedby": "cs-keys", tabindex: 0 }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) showEdited();
        if (docChanged && !transactions[0].isUserEvent("elsewhere")) keep(cell);
      }),
    ];
    const doc = (waiting ? waiting.source : saved[box.dataset.name]) ?? cell.original;
    const view = new EditorView({ doc, extensions: [extensions, EDITING] });
    Object.assign(cell, { box, view, storedAs, name: box.dataset.name, output: box.querySelector(".cs-output") });
    box.firstChild.replaceChildren(view.dom);
    box.firstChild.after(top.querySelector("template").content.cloneNode(true));
    box.children[1].onclick = ({ target: { value } }) => {
      if (value === "run" || value === "patient") run(cell, value === "patient");
      if (value === "stop") stop(top.dataset.stopped);
      if (value === "reset" && confirm(top.dataset.reset)) replace(cell, cell.original);
    };
    showEdited();
    if (waiting) keep(cell);
  }

  function open(news) {
    if (top?.isConnected) return cells.filter((cell) => cell.unkept).forEach(keep); // Python has restarted.
    top = document.querySelector("[data-editor]");
    [notebook, ownName, queue, running, last] = [JSON.parse(top.dataset.notebook), news.name, []];
    cells = notebook.cells.flatMap((it, place) => (it.cell_type === "code" ? { place, original: [it.source].flat().join("") } : []));
    const rewritten = [];
    for (const cell of cells) {
      const slot = document.querySelector(`[data-cell="${cell.place}"]`);
      cell.shows = Boolean(slot) && !slot.closest(".cs-code:not([data-shows])");
      if (!slot?.closest(".cs-code")) continue;
      mount(cell, slot.parentNode, news);
      // The notebook's own output is not true of other code.
      if (!isEdited(cell) && !cell.original.split(/\W+/).some((word) => rewritten.includes(word))) continue;
      cell.output.replaceChildren();
      rewritten.push(...(cell.original.match(/^def \w+|^\w+(?= =)/gm) ?? []).map((it) => it.replace("def ", "")));
    }
    const left = Object.entries(news.saved).filter(([name]) => !cells.some((cell) => cell.name === name));
    top.querySelector("details").hidden = !left.length;
    top.querySelector("details pre").textContent = left.map(([_name, source]) => source).join("\n\n\n");
  }

  // The cells above come first, if they have not been run as they now stand.
  function run(cell, patient) {
    if (running?.cell === cell || queue.some((job) => job.cell === cell && !job.quiet)) return;
    const above = cells.filter((it) => it.place < cell.place && it.ran !== sourceOf(it) && !queue.some((job) => job.cell === it));
    queue.push(...above.map((it) => ({ cell: it, asker: cell, quiet: !isEdited(it) })), { cell, asker: cell, patient });
    cell.box.dataset.run = "busy";
    if (!running) runNext();
  }

  function runNext() {
    if (!(running = queue.shift())) return;
    const { cell, quiet, patient } = running;
    if (!quiet) {
      site.forget((last = cell).place);
      cell.output.replaceChildren();
      cell.box.dataset.run = "busy";
    }
    site.send({ code: "run", cell: cell.place, source: (cell.ran = sourceOf(cell)), shows: cell.shows, quiet, patient });
  }

  function ended({ html, failed, slow }) {
    const { cell, asker, quiet } = running;
    if (!quiet || failed) (cell.output ?? asker.output).innerHTML = html;
    if (!quiet) cell.box.dataset.run = slow ? "slow" : "done";
    if (!quiet && cell === asker) cell.box.scrollIntoView({ block: "nearest" });
    runNext();
  }

  // What Python cannot interrupt, such as one endless call into C, ends with that Python.
  function stop(why) {
    const cell = running?.cell.box ? running.cell : (running?.asker ?? last);
    for (const each of cells) {
      if (each.box?.dataset.run) site.forget(each.place), (each.box.dataset.run = "");
      each.ran = null;
    }
    if (cell && running) cell.box.dataset.run = "slow";
    cell?.output.replaceChildren(note(why));
    cell?.box.querySelector("[value=run]").focus();
    [queue, running, guarded] = [[]];
    site.restart();
  }

  // Counted in ticks, so that a computer's sleep is not taken for silence.
  setInterval(() => guarded && !running?.patient && ++silence > SILENT_SECONDS && stop(top.dataset.stuck), 1000);

  addEventListener("storage", ({ key, newValue }) => {
    const cell = newValue && cells.find((it) => it.storedAs === key);
    if (cell) replace(cell, JSON.parse(newValue).source ?? cell.original, "elsewhere");
  });

  document.addEventListener("click", (event) => {
    if (!top?.isConnected || !event.target.closest("a[download][href*='.ipynb']")) return;
    event.preventDefault();
    for (const cell of cells) notebook.cells[cell.place].source = sourceOf(cell);
    const name = `${ownName && `${ownName}-`}${top.dataset.lesson}.ipynb`;
    site.saveFile({ name, type: "application/x-ipynb+json" }, [JSON.stringify(notebook, null, 1)]);
  });

  function kept({ storedAs, source, refusal }, stored) {
    const cell = cells.find((it) => it.storedAs === storedAs);
    if (refusal) return cell?.output.replaceChildren(note(refusal));
    if (stored && cell && (source ?? cell.original) === sourceOf(cell)) cell.unkept = false;
    if (stored) inStorage((it) => it.getItem(storedAs) === JSON.stringify({ source }) && it.removeItem(storedAs));
  }

  return {
    receive(news, { current, stored }) {
      if (news.code === "keep") kept(news, stored);
      else if (current) ({ open, run: ended })[news.code](news);
    },
    pulse: (on) => ([guarded, silence] = [on, 0]),
    crashed: () => running && (stop(top.dataset.stuck), true),
    leave() {
      const wasRunning = Boolean(running);
      [queue, running, guarded] = [[]];
      return wasRunning;
    },
  };
}

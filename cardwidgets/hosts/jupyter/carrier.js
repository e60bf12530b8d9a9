// Carries a panel's drawings and events through anywidget. This text follows panel.js in one module.

// Once a script has taken two seconds to load, anywidget 0.11 drops every message for its widget,
// though it still draws it. So messages go straight to the ipywidgets class that it extends.
async function outlastSlowLoading(model) {
  const widget = await model.widget_manager?.get_model(model.get("_own_id"));
  if (!widget?.comm) return;
  const { _handle_comm_msg: handle } = Object.getPrototypeOf(Object.getPrototypeOf(widget));
  widget.comm.on_msg(handle.bind(widget));
  model.send({ loaded: model.get("_drawing").frame });
}

// Where the server keeps nothing, the browser keeps the answers: see progress/browser_copy.py.
const COPY = "cardschool.answers.1.";

function keepCopies(changes) {
  for (const [key, text] of changes) text ? localStorage.setItem(COPY + key, text) : localStorage.removeItem(COPY + key);
}

function withCopies(message) {
  if (message.action !== "copies") return message;
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(COPY));
    return { ...message, value: JSON.stringify(Object.fromEntries(ours.map(([key, text]) => [key.slice(COPY.length), text]))) };
  } catch {
    return message; // Storage is turned off.
  }
}

async function initialize({ model }) {
  model.on("msg:custom", (message, buffers) => (message.copies ? keepCopies(message.copies) : saveFile(message, buffers)));
  await outlastSlowLoading(model);
}

// JupyterLab leaves a link in a widget to the browser, which would load the whole of Lab again.
// Its command linker opens a notebook in place, given the path from the server's root.
function openInPlace({ target }) {
  const link = target.closest(".jp-LabShell a[href$='.ipynb']");
  // Lab keeps the open notebook's path in the address.
  const path = link?.pathname.match(/\/(?:lab|doc)\/(?:workspaces\/[^/]+\/)?tree\/(.+)/)?.[1];
  if (!path) return;
  link.dataset.commandlinkerCommand = "docmanager:open";
  link.dataset.commandlinkerArgs = JSON.stringify({ path: decodeURIComponent(path) });
}

// Without this, a key pressed on a card also runs JupyterLab's shortcut: "x" cuts the cell.
const suppressShortcuts = (node) => (node.dataset.lmSuppressShortcuts = "true");

function render({ model, el }) {
  el.style.width = "100%";
  el.addEventListener("click", openInPlace);
  const panel = mountPanel(el, {
    send: (message, buffers) => model.send(withCopies(message), undefined, buffers),
    page: () => el.closest(".jp-Notebook") ?? document,
    markFocusable: suppressShortcuts,
  });
  const draw = () => panel.draw(model.get("_drawing"));
  model.on("change:_drawing", draw);
  draw();
  return panel.remove;
}

export default { initialize, render };

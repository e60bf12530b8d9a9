// Makes the page match a new drawing.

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

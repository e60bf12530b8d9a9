// Moves the cards on the felt from where they lay to where a new drawing puts them.

const SLIDE = { duration: 240, easing: "ease-out", composite: "add", fill: "backwards" };
const DEALING_MS = 30;
const STILL_PX = 12;

// Measured from the top of the felt, so that it does not matter if the page moves.
function cardsOn(felt) {
  const cards = new Map();
  const table = felt?.getBoundingClientRect();
  for (const node of felt?.querySelectorAll(".cs-card[data-key]") ?? []) {
    const { x, y, width } = node.firstChild.getBoundingClientRect();
    const row = node.closest("[role=group]")?.getAttribute("aria-label");
    cards.set(node.dataset.key, { node, row, width, x: x - table.x - table.width / 2, y: y - table.y });
  }
  return cards;
}

// Which cards lie in which row. Unlike measuring, it does not make the browser lay the page out.
function arrangement(drawing) {
  const parts = drawing.querySelector(".cs-felt")?.querySelectorAll("[role=group], .cs-card[data-key]") ?? [];
  return [...parts].map((part) => part.dataset.key).join();
}

function patchWithMotion(root, wanted) {
  const still = !root.firstChild || arrangement(root) === arrangement(wanted);
  if (still || matchMedia("(prefers-reduced-motion: reduce)").matches) return patchChildren(root, wanted);
  const felt = () => root.querySelector(".cs-felt");
  const old = felt();
  const before = cardsOn(old);
  patchChildren(root, wanted);
  if (felt() !== old) before.clear();
  // A card that comes from an open hand needs no entrance of its own.
  for (const node of root.querySelectorAll(".cs-slot > .cs-card[data-key]")) {
    if (!before.has(node.dataset.key) || before.get(node.dataset.key).node === node) continue;
    node.parentNode.getAnimations().forEach((entrance) => entrance.finish());
  }
  const after = [...cardsOn(felt())];
  const newcomers = (row) => after.filter(([key, card]) => card.row === row && before.get(key)?.row !== row);
  const middle = { x: 0, y: felt()?.offsetHeight / 3 };
  for (const [key, card] of after) {
    const dealt = card.node.matches(".cs-fan > *") && newcomers(card.row).length > 2;
    const from = dealt ? { ...middle, width: card.width / 2 } : before.get(key);
    if (!from || !card.width || Math.hypot(from.x - card.x, from.y - card.y) < STILL_PX) continue;
    const transform = `translate(${from.x - card.x}px, ${from.y - card.y}px) scale(${from.width / card.width})`;
    const delay = dealt ? DEALING_MS * [...card.node.parentNode.children].indexOf(card.node) : 0;
    card.node.animate({ transform: [transform, "none"] }, { ...SLIDE, delay });
  }
}

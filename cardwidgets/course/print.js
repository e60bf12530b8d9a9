// Prints a panel's sheet and nothing else, whatever page is round it. This text follows panel.js.
// A copy goes into a shadow tree, where only the paper's own styles reach it.

const PRINTING = `
  .cs-printing { display: none; }
  @page { margin: 10mm 12mm; }
  @media print {
    html, body:has(> .cs-printing) { all: initial !important; display: block !important; color-scheme: light !important; }
    body > :not(.cs-printing) { display: none !important; }
    .cs-printing { display: block; }
  }`;

// The copy stays until the next print, since a phone prints after print() has returned.
function layOutForPrint(sheet) {
  document.querySelector(".cs-printing")?.remove();
  if (!sheet) return;
  const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const paper = made("div", { className: `paper ${sheet.dataset.paper}`, lang: sheet.closest("[lang]").lang });
  for (let n = 0; n < Number(sheet.dataset.copies ?? 1); n++) paper.append(sheet.firstChild.cloneNode(true));
  const holder = made("div", { className: "cs-printing" });
  holder.append(made("style", { textContent: PRINTING }));
  const textContent = sheet.closest("[data-paper-style]").dataset.paperStyle;
  holder.attachShadow({ mode: "open" }).append(made("style", { textContent }), paper);
  document.body.append(holder);
}

if (!("csPrint" in document.documentElement.dataset)) {
  document.documentElement.dataset.csPrint = "";
  const sheetOnShow = () => [...document.querySelectorAll("[data-paper]")].find((each) => each.offsetParent);
  let asked;
  document.addEventListener("click", ({ target, detail }) => {
    asked = target.closest?.("[data-print]")?.closest(".cs-panel").querySelector("[data-paper]");
    if (!asked || detail > 1) return;
    layOutForPrint(asked);
    print();
  });
  // The browser's own Print gives the same sheet, and on any other page prints that page.
  addEventListener("beforeprint", () => layOutForPrint(asked?.isConnected ? asked : sheetOnShow()));
}

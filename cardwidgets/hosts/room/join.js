// A link's fragment, which may carry a quiz, must outlast joining.
for (const link of document.querySelectorAll("a[hreflang], a[data-keeps-hash]")) link.hash ||= location.hash;
for (const form of document.forms) {
  if (form.hasAttribute("action")) form.action += location.hash;
  // A second press would find the name taken by the first.
  let pressed = -Infinity;
  addEventListener("pageshow", () => (pressed = -Infinity));
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - pressed < 5000) event.preventDefault();
    else pressed = event.timeStamp;
  });
}

// A pupil who waits at the door goes in as soon as the teacher lets them.
const waiting = document.querySelector("form[hidden]");
async function askAgain() {
  const asking = { method: "POST", body: new URLSearchParams(new FormData(waiting)), redirect: "manual" };
  const reply = await fetch(waiting.action, asking).catch(() => null);
  if (reply?.type === "opaqueredirect") waiting.submit();
  else setTimeout(askAgain, 2000);
}
if (waiting) setTimeout(askAgain, 2000);

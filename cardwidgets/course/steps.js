// Shows a lesson one step at a time, in the live pages, the site and the room alike.
// Python has numbered the cells (course/steps.py) and drawn <cs-steps> (drawing/steps.py). Turning a
// step waits for nobody; <cs-ending> tells Python of it afterwards, and brings the learner's standing.
(() => {
  if (customElements.get("cs-steps")) return;

  const exerciseIn = (page, id) => page.querySelector(`[data-exercise="${CSS.escape(id)}"]`);
  const stepOf = (node) => Number(node?.closest("[data-step]")?.dataset.step);
  const control = (name) => document.querySelector(`[data-go=${name}]`);

  function relabel(button, other) {
    button.dataset.usual ??= button.textContent;
    button.textContent = other ? button.dataset.other : button.dataset.usual;
  }

  // Python may take seconds to start. Until it says where this learner was, the browser guesses.
  function guess(step) {
    const key = `cardschool.step.${location.pathname}${location.search}`; // The query names the learner.
    try {
      return step ? localStorage.setItem(key, step) : Number(localStorage.getItem(key));
    } catch {
      return 0; // Storage is turned off.
    }
  }

  class Steps extends HTMLElement {
    sheet = document.createElement("style");
    route = [];

    get segments() {
      return [...this.querySelectorAll(".cs-segments i")];
    }

    connectedCallback() {
      if (this.step) return; // Voilà moves the page into a widget of its own.
      this.append(this.sheet);
      this.follow(location.hash);
      if (!this.step) this.show(guess() || 1);
      // Panels arrive in any order.
      new MutationObserver((changes) => {
        if (changes.some((each) => [...each.addedNodes].some((node) => node.dataset?.exercise))) this.draw();
      }).observe(this.parentNode, { childList: true, subtree: true });
    }

    // An address may end in #whole, #step-5 or the name of a heading.
    follow(hash) {
      const name = hash.slice(1);
      const step = Number(/^step-(\d+)$/.exec(name)?.[1]) || stepOf(document.getElementById(name));
      if (name === "whole") this.whole = true;
      else if (step) this.turnTo(step);
      else return;
      // Else a reload would come back here, and not to where the learner has got.
      if (step) history.replaceState(history.state, "", location.pathname + location.search);
      if (this.step) this.draw();
    }

    show(step) {
      this.step = Math.min(Math.max(step, 1), this.segments.length);
      if (this.step === this.segments.length) this.route = [];
      guess(this.step);
      this.draw();
    }

    turnTo(step) {
      this.turned = true;
      this.show(step);
      this.ending?.report(this.step, this.segments.length);
      this.arrive();
    }

    arrive() {
      const cell = document.querySelector(`[data-step="${this.step}"]`);
      if (this.whole) cell.scrollIntoView();
      else scrollTo(0, 0);
      Object.assign(cell, { tabIndex: -1 }).focus({ preventScroll: true });
    }

    hear(ending) {
      const before = this.news;
      [this.ending, this.news] = [ending, ending.news];
      if (before?.learner === this.news.learner) return this.draw();
      this.show(this.turned && !before ? this.step : this.news.step);
      ending.report(this.step, this.segments.length);
    }

    // Next then leads from one missed exercise to another, and on to the ending.
    retry(exercises) {
      this.route = [...exercises.map(stepOf), this.segments.length];
      this.turnTo(this.route[0]);
    }

    go(where) {
      if (where === "whole") {
        this.whole = !this.whole;
        this.draw();
      } else if (where === "next") this.turnTo(this.route.find((step) => step > this.step) ?? this.step + 1);
      else this.turnTo(where === "back" ? this.step - 1 : 1);
    }

    draw() {
      const { step, segments, whole = false } = this;
      const [here, last] = [segments[step - 1], step === segments.length];
      const away = `html:not([data-python=unable], [data-python=failed]) [data-step]:not([data-step="${step}"])`;
      this.sheet.textContent = whole ? "" : `@media screen { ${away} { display: none !important; } }`;
      this.dataset.view = whole ? "whole" : "step";
      segments.forEach((each, at) => {
        each.className = at + 1 === step ? "cs-here" : at < step ? "cs-behind" : "";
      });
      for (const [id, mark] of Object.entries(this.news?.marks ?? {})) {
        segments[stepOf(exerciseIn(document, id)) - 1]?.setAttribute("data-mark", mark);
      }
      Object.assign(here.parentNode, { ariaValueNow: step, ariaValueText: here.dataset.label });
      const headed = document.querySelector(`[data-step="${step}"] :is(h1, h2, h3)`);
      const name = [here.dataset.label, !headed && here.title].filter(Boolean).join(" · ");
      const named = this.querySelector(".cs-step-name");
      if (named.textContent !== name) named.textContent = name;
      this.querySelector(".cs-step-count").textContent = this.news?.count ?? "";
      relabel(control("whole"), whole);
      relabel(control("next"), here.dataset.mark === "open");
      control("next").classList.toggle("cs-primary", here.dataset.mark !== "open");
      control("back").disabled = step === 1;
      control("next").hidden = last;
      control("first").hidden = !last;
    }
  }

  const steps = () => document.querySelector("cs-steps[data-view]");

  class Ending extends HTMLElement {
    static observedAttributes = ["data-news"];
    sight = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && this.send("seen"));

    constructor() {
      super();
      this.addEventListener("click", ({ target }) => this.lead(target.closest("[data-action]")?.dataset.action));
    }

    get news() {
      return JSON.parse(this.dataset.news);
    }

    connectedCallback() {
      this.sight.observe(this);
      this.attributeChangedCallback();
    }

    disconnectedCallback() {
      this.sight.disconnect();
    }

    // Once the panel has finished drawing, and can take an event.
    attributeChangedCallback() {
      queueMicrotask(() => this.isConnected && steps()?.hear(this));
    }

    send(name) {
      this.querySelector(`[name=${name}]`)?.dispatchEvent(new Event("change", { bubbles: true }));
    }

    report(step, count) {
      this.querySelector("[name=steps]").value = count;
      this.querySelector("[name=step]").value = step;
      this.send("step");
    }

    lead(route) {
      const page = this.closest(".jp-Notebook") ?? document;
      const exercises = (this.news.routes[route] ?? []).map((id) => exerciseIn(page, id)).filter(Boolean);
      if (!exercises.length) return;
      if (steps()) return steps().retry(exercises);
      exercises[0].parentNode.focus({ preventScroll: true });
      exercises[0].parentNode.scrollIntoView({ block: "center" });
    }
  }

  customElements.define("cs-steps", Steps);
  customElements.define("cs-ending", Ending);

  document.addEventListener("click", ({ target, detail }) => {
    const where = target.closest?.("[data-go]")?.dataset.go;
    const secondOfTwo = detail > 0 && detail % 2 === 0;
    if (where && !secondOfTwo) steps()?.go(where);
  });
  document.addEventListener("keydown", (event) => {
    const where = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
    const plain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.repeat);
    if (!where || !plain || steps()?.dataset.view !== "step") return;
    // Anywhere else the arrows have work of their own, such as moving along a hand.
    if (event.target.matches("body, main, [data-step], [data-go]")) steps().go(where);
  });
  addEventListener("hashchange", () => steps()?.follow(location.hash));
})();

// The page follows the device's theme, unless its address says ?theme=dark or ?theme=light.
(() => {
  const asked = new URLSearchParams(location.search).get("theme");
  const device = matchMedia("(prefers-color-scheme: dark)");

  function applyTheme() {
    const dark = asked ? /dark/i.test(asked) : device.matches;
    document.getElementById("cs-dark").media = dark ? "all" : "not all";
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
    document.body.dataset.jpThemeLight = String(!dark);
    document.body.dataset.jpThemeName = dark ? "JupyterLab Dark" : "JupyterLab Light";
  }
  applyTheme();
  device.addEventListener("change", applyTheme);

  // JupyterLab's renderer sends links in outputs to a new tab; a lesson opens in this one.
  document.addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    if (link?.origin !== location.origin || !link.pathname.endsWith(".ipynb")) return;
    if (link.hasAttribute("download") || link.getAttribute("href").startsWith("#")) return;
    const address = new URL(link.href);
    if (asked) address.searchParams.set("theme", asked);
    link.href = address;
    link.target = "_self";
  }, true);

  // Voilà ends its kernel on "beforeunload", which phones do not send.
  let ended = false;
  addEventListener("beforeunload", () => (ended = true));
  addEventListener("pagehide", () => {
    const settings = document.getElementById("jupyter-config-data");
    const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/);
    if (ended || !settings || !xsrf) return;
    const { baseUrl, kernelId } = JSON.parse(settings.textContent);
    const proof = new URLSearchParams({ _xsrf: xsrf[1] });
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, proof);
  });

  // A page brought back from the browser's cache has lost its kernel.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();

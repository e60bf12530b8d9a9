// Carries the shell's messages over a WebSocket, and finds the room again. tab.py is the other end.

const [TOO_BIG, ASK_AGAIN, WAIT, GIVE_UP] = [1009, 4001, 4002, 4003];
const SILENCE_MS = 12_000;
const RETRY_MS = 1000;
const WAIT_MS = 5000;

function startRoom() {
  const words = () => document.querySelector(".cs-room-foot").dataset;
  const whose = () => document.querySelector(".cs-room-head b");
  const banner = Object.assign(document.createElement("div"), { className: "cs-room-banner" });
  const curtain = Object.assign(document.createElement("dialog"), { className: "cs-room-curtain" });
  const unsaved = Object.assign(document.createElement("div"), { className: "cs-room-unsaved" });
  [banner, unsaved].forEach((each) => each.setAttribute("role", "alert"));
  document.body.prepend(unsaved);
  curtain.addEventListener("cancel", (event) => event.preventDefault());
  document.body.append(banner, curtain);
  // Clicks made with no connection. Each names the state that it meant, so a late one does no harm.
  const held = [];
  let socket, silence, download, fading;

  function send(message, buffers) {
    if (socket?.readyState !== WebSocket.OPEN) {
      if ("state" in message) held.push(message);
      return;
    }
    socket.send(JSON.stringify(message));
    buffers.forEach((buffer) => socket.send(buffer));
  }

  function say(text) {
    clearTimeout(fading);
    banner.textContent = text;
  }

  function pause(paused) {
    curtain.ariaLabel = words().paused;
    curtain.textContent = `${words().paused}\n${whose().textContent}`;
    if (!paused) curtain.close();
    else if (!curtain.open) curtain.showModal();
  }

  function hear({ data }) {
    awaitSign();
    if (typeof data !== "string") return shell.receive(download, data);
    const message = JSON.parse(data);
    if (message.download) download = message;
    else if (message.go) shell.turnTo(new URL(message.go.replace(/#|$/, ".html$&"), location).href, { remember: true });
    else if ("paused" in message) pause(message.paused);
    else if ("whose" in message) whose().textContent = message.whose;
    else if ("unsaved" in message) unsaved.innerHTML = message.unsaved;
    else if ("notice" in message) say(message.notice);
    else if ("page" in message) shell.receive(message);
  }

  // A phone that has slept may hold a socket that is dead and does not know it.
  function awaitSign() {
    clearTimeout(silence);
    silence = setTimeout(lost, SILENCE_MS + (socket.bufferedAmount ? 4 * SILENCE_MS : 0), {});
  }

  function lost({ code }) {
    clearTimeout(silence);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (code === ASK_AGAIN) return location.reload();
    if (code === GIVE_UP) return pause(false);
    if (code !== WAIT) say(code === TOO_BIG ? words().tooLong : words().lost);
    setTimeout(connect, [WAIT, TOO_BIG].includes(code) ? WAIT_MS : RETRY_MS * (0.5 + Math.random()));
  }

  function connect() {
    const address = new URL(`../socket?lang=${document.documentElement.lang}`, location);
    socket = new WebSocket(address.href.replace("http", "ws"));
    Object.assign(socket, { binaryType: "arraybuffer", onmessage: hear, onclose: lost });
    socket.onopen = () => {
      fading = setTimeout(say, 300, "");
      pause(false);
      shell.reopen();
      held.splice(0).forEach((message) => send(message, []));
    };
    awaitSign();
  }

  // An answer will come, or else the banner says why not.
  const shell = startShell({ send, isWorking: () => true });
  connect();
}

startRoom();

// The socket to the game. It is opened again whenever it closes, and the game then tells everything afresh.

const BEAT_MS = 1000;
const MOST_MISSED = 4; // counted, not timed, so that a laptop's sleep is not taken for a frozen game
let socket = null;

export function connect(receive) {
  let missed = 0;
  socket = new WebSocket(`ws://${location.host}/socket`);
  const beat = setInterval(() => {
    if (missed++ === MOST_MISSED) receive({ type: "frozen" });
    post({ ping: true });
  }, BEAT_MS);
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    if (message.type === "pong") missed = 0;
    receive(message);
  };
  socket.onclose = () => {
    clearInterval(beat);
    receive({ type: "gone" });
    connectWhenBack(receive);
  };
}

export function post(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** It knocks with a plain request, since browsers wait longer after each socket that fails, up to a minute. */
function connectWhenBack(receive) {
  setTimeout(() => fetch("/", { method: "HEAD" }).then(() => connect(receive), () => connectWhenBack(receive)), BEAT_MS);
}

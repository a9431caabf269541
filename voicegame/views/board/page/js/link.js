// The socket to the game. It is opened again whenever it closes, and the game then tells everything afresh.

const RETRY_MS = 1000;
let socket = null;

export function connect(receive) {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = () => {
    receive({ type: "gone" });
    setTimeout(connect, RETRY_MS, receive);
  };
}

export function post(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

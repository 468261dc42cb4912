// Opens the table's socket while the rest of the page loads. It is no module, since a browser runs those much later.
// `missed` keeps each event, with its time, until connection.js takes the socket over.

{
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${document.currentScript.dataset.path}`);
  const missed = [];
  socket.onmessage = socket.onclose = (event) => missed.push([event, performance.now()]);
  window.firstSocket = { socket, missed };
}

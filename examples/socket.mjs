// Plays one match by guessing, in JSON and with no library. Its argument is the address of the gateway.
const api = `${process.argv[2]}/v1`;
const post = async (path, body, headers) =>
  (await fetch(`${api}/${path}`, { method: "POST", body: JSON.stringify(body), headers })).json();

function connect(path, first, onMessage) {
  const socket = new WebSocket(`${api.replace("http", "ws")}/${path}`, "quizkeep.json");
  const send = (message) => socket.send(JSON.stringify(message));
  socket.onopen = () => send(first);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.refusal) throw new Error(message.refusal.reason);
    onMessage(message, send);
  };
}

function guess({ kind, lands }) {
  if (kind === "PROMPT_KIND_CHOICE") return { option: 0 };
  return kind === "PROMPT_KIND_NUMERIC" ? { number: 1900 } : { land: lands[0] };
}

let lastPromptId = 0;
function play({ heartbeat, view }, send) {
  if (heartbeat) send({ echo: heartbeat.nonce });
  if (view?.prompt?.seats.includes(view.seat) && view.prompt.id > lastPromptId) {
    lastPromptId = view.prompt.id;
    send({ move: { prompt_id: lastPromptId, ...guess(view.prompt) } });
  }
  for (const { place, seat, score } of view?.finished?.standings ?? [])
    console.log(`${place}. ${seat === view.seat ? "me" : "rival"}: ${score}`);
}

const { access_token } = (await post("sessions:guest", { device_secret: crypto.randomUUID() })).session;
const ticket = { request_id: crypto.randomUUID(), mode: "MODE_ONE_ON_ONE", language: "en" };
await post("queue:join", ticket, { authorization: `Bearer ${access_token}` });
connect("place/socket", { access_token, until_match: true }, ({ place, last }) => {
  if (last) connect(`matches/${place.match.match_id}/socket`, { join: { access_token, with_view: true } }, play);
});

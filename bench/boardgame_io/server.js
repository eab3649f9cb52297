// node server.js PORT [POSTGRES_URL]
const { PostgresStore } = require("bgio-postgres");
const { Server, SocketIO } = require("boardgame.io/server");
const { game } = require("./game");

const [port, databaseUrl] = process.argv.slice(2);
const server = Server({
  games: [game],
  origins: false,
  db: databaseUrl && new PostgresStore(databaseUrl, { logging: false }),
  transport: new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } }),
});

// Its own `run` takes only a port, and would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));

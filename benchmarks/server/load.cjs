// Plays random races at many tables, with a bare socket for each seat, the same for both servers.
// A move counts once both seats have been told of it. server_speed.py gives the plan.

const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const WebSocket = require("ws");

const plan = JSON.parse(process.argv[2]);
const socketUrl = plan.url.replace("http", "ws");
const pick = (list) => list[Math.floor(Math.random() * list.length)];

async function post(path, body) {
  const headers = { "content-type": "application/json" };
  const answer = await fetch(plan.url + path, { method: "POST", headers, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

/** Each seat holds the `version` that it has seen, and its `legal` moves. */
class Table {
  seats = [];
  #waiting = null;

  async join(url, hear) {
    const socket = new WebSocket(url, { perMessageDeflate: false });
    const seat = { socket, version: -1, legal: [] };
    socket.on("message", (data) => {
      hear(seat, data.toString());
      if (this.#waiting && this.#seen(this.#waiting.version)) this.#waiting.resolve();
    });
    this.seats.push(seat);
    await once(socket, "open");
    return seat;
  }

  #seen(version) {
    return this.seats.every((seat) => seat.version >= version);
  }

  async seenByAll(version) {
    if (!this.#seen(version)) await new Promise((resolve) => (this.#waiting = { version, resolve }));
  }

  /** False once the game is over. */
  async play() {
    const seat = this.seats.find(({ legal }) => legal.length);
    if (!seat) return false;
    seat.socket.send(seat.write(pick(seat.legal)));
    await this.seenByAll(seat.version + 1);
    return true;
  }

  close() {
    for (const { socket } of this.seats) socket.close();
  }
}

const SERVERS = {
  async gunslick(table) {
    const moves = Array.from({ length: plan.played }, (_, ply) => (ply % 2 ? "pass" : "spin 2"));
    const options = { players: 2, first: "red" };
    const { id, tokens } = await post("api/tables", { game: "slade", options, moves });
    for (const token of Object.values(tokens)) {
      const seat = await table.join(`${socketUrl}api/tables/${id}/live`, (seat, text) => {
        const { type, version, legal } = JSON.parse(text);
        if (type !== "update") throw new Error(text);
        Object.assign(seat, { version, legal });
      });
      seat.write = (move) => JSON.stringify({ type: "move", version: seat.version, move });
      seat.socket.send(JSON.stringify({ tokens: [token] }));
    }
  },

  async "boardgame.io"(table) {
    const { matchID } = await post("games/race/create", { numPlayers: 2 });
    const event = (...parts) => `42/race,${JSON.stringify(parts)}`;
    for (const playerID of ["0", "1"]) {
      const joined = await post(`games/race/${matchID}/join`, { playerID, playerName: playerID });
      const credentials = joined.playerCredentials;
      const seat = await table.join(`${socketUrl}socket.io/?EIO=4&transport=websocket`, (seat, text) => {
        // Socket.IO's own packets: open, ping, and joined the namespace.
        if (text[0] === "0") return seat.socket.send("40/race,");
        if (text === "2") return seat.socket.send("3");
        if (text[1] === "0") return seat.socket.send(event("sync", matchID, playerID, credentials));
        const [kind, , news] = JSON.parse(text.slice("42/race,".length));
        if (kind !== "sync" && kind !== "update") return;
        const { G, ctx, _stateID } = news.state ?? news;
        seat.version = _stateID;
        seat.legal = ctx.currentPlayer === playerID && !ctx.gameover ? G.legal : [];
      });
      seat.write = ([type, ...args]) => {
        const action = { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } };
        return event("update", action, seat.version, matchID, playerID);
      };
    }
  },
};

async function sitDown() {
  const table = new Table();
  await SERVERS[plan.server](table);
  await table.seenByAll(0);
  return table;
}

/** A paced move is timed from when it was due, so that a stall counts against all that it delays. */
async function playOn(table, start, waits) {
  const [end, gap] = [start + plan.seconds * 1000, plan.gap * 1000];
  let due = start + Math.random() * gap;
  for (let made = 0; made < plan.moves && due < end; ) {
    if (due > performance.now()) await sleep(due - performance.now());
    if (await table.play()) {
      waits.push(performance.now() - due);
      due = gap ? due + gap : performance.now();
      made += 1;
    } else if (plan.once) {
      return;
    } else {
      table.close();
      table = await sitDown();
    }
  }
}

async function main() {
  const [tables, waits] = [[], []];
  while (tables.length < plan.tables) tables.push(await sitDown());
  console.log("seated");
  await once(process.stdin, "data");
  const start = performance.now();
  await Promise.all(tables.map((table) => playOn(table, start, waits)));
  const seconds = (performance.now() - start) / 1000;
  const sorted = Float64Array.from(waits).sort();
  const [median, p99] = [0.5, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]);
  console.log(JSON.stringify({ moves: waits.length, seconds, median, p99 }));
  await once(process.stdin, "end");
  process.exit();
}

main();

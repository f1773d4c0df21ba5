// A two-player marble race on boardgame.io, kept in memory: spin, then move or pass.
// It leaves out Slade's opening spins, third six and narration, and has undo switched off.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const [WAITING, TRACK, ENTRANCE, LAST] = [-1, 56, 54, 58];

function target(marbles, marble, spin) {
  const from = marbles[marble];
  if (from === WAITING && spin !== 1 && spin !== 6) return null;
  const to = from === WAITING ? 0 : from + spin;
  return to > LAST || marbles.some((hole) => hole > from && hole <= to) ? null : to;
}

function endMove(G, events) {
  if (G.spin !== 6) events.endTurn();
  G.spin = null;
  G.legal = [["spin"]];
}

const race = {
  name: "race",
  disableUndo: true,
  setup: () => ({
    marbles: [Array(4).fill(WAITING), Array(4).fill(WAITING)],
    spin: null,
    legal: [["spin"]],
  }),
  moves: {
    spin({ G, playerID, random }) {
      if (G.spin) return INVALID_MOVE;
      G.spin = random.D6();
      const own = [...G.marbles[playerID]];
      const movable = [0, 1, 2, 3].filter((marble) => target(own, marble, G.spin) !== null);
      G.legal = movable.length ? movable.map((marble) => ["move", marble]) : [["pass"]];
    },
    move({ G, playerID, events }, marble) {
      const to = G.spin && target(G.marbles[playerID], marble, G.spin);
      if (to === null) return INVALID_MOVE;
      G.marbles[playerID][marble] = to;
      const rivals = G.marbles[1 - playerID];
      const there = (to + TRACK / 2) % TRACK;
      const hit = to <= ENTRANCE && there <= ENTRANCE ? rivals.indexOf(there) : -1;
      if (hit >= 0) rivals[hit] = WAITING;
      endMove(G, events);
    },
    pass({ G, events }) {
      if (G.legal[0][0] !== "pass") return INVALID_MOVE;
      endMove(G, events);
    },
  },
  endIf({ G }) {
    const winner = G.marbles.findIndex((own) => own.every((hole) => hole > ENTRANCE));
    return winner >= 0 ? { winner } : undefined;
  },
};

Server({ games: [race], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));

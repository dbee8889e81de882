// The same game on boardgame.io, set up to be as cheap as it can be: node peer.cjs PORT [FOLDER]
const { INVALID_MOVE, PlayerView } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const OBJECTS = ["owl", "hat", "book", "elixir", "charm"];
const PLACES = ["bed", "clock", "chest", "fireplace", "tripod"];
const DECK = OBJECTS.flatMap((object) => PLACES.map((place) => `${object}@${place}`));

function setup({ random }) {
  const layout = random.Shuffle(DECK);
  const table = layout.map((card) => card.split("@")[1]);
  return { secret: { layout, piles: [[], []] }, table, scores: [0, 0], dice: null, shown: null };
}

function roll({ G, random }) {
  if (G.dice) return INVALID_MOVE;
  G.dice = [OBJECTS, PLACES].map((faces) => faces[random.Die(6) - 1] ?? "*").join("@");
}

// A joker's choice comes with the flip, so it costs no message of its own.
function flip({ G, ctx, events }, slot, joker) {
  if (!G.dice || !G.table[slot]) return INVALID_MOVE;
  const [object, place] = G.dice.split("@");
  if (place !== "*" && place !== G.table[slot]) return INVALID_MOVE;
  G.dice = null;
  G.shown = G.secret.layout[slot];
  if (G.shown !== `${object === "*" ? joker : object}@${G.table[slot]}`) {
    events.endTurn();
    return;
  }
  G.table[slot] = null;
  G.scores[ctx.currentPlayer] += 1;
  G.secret.piles[ctx.currentPlayer].push(G.shown);
}

const game = {
  name: "hocus",
  setup,
  moves: { roll: { move: roll, client: false }, flip: { move: flip, client: false } },
  endIf: ({ G }) => PLACES.find((place) => !G.table.includes(place)),
  playerView: PlayerView.STRIP_SECRETS,
  deltaState: true,
  disableUndo: true,
};

const [port, dir] = process.argv.slice(2);
const server = Server({ games: [game], origins: false, db: dir ? new FlatFile({ dir }) : undefined });
server.run({ port: { port: Number(port), host: "127.0.0.1" } }).then(() => {
  // The file store's sweep for expired keys reads files while they are being written, and crashes.
  if (dir) require("node-persist").stopExpiredKeysInterval();
});

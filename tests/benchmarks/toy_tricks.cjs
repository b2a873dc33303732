// A toy trick game on boardgame.io, kept in memory: `node toy_tricks.cjs PORT`, with NODE_PATH set.

const { INVALID_MOVE, PlayerView } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

function deal(random) {
  const deck = random.Shuffle([...Array(52).keys()]);
  const hands = [0, 1, 2, 3].map((seat) => [seat, { hand: deck.slice(13 * seat, 13 * seat + 13) }]);
  return Object.fromEntries(hands);
}

function play({ G, playerID, events, random }, card) {
  const { hand } = G.players[playerID];
  if (!hand.includes(card)) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.trick.push({ seat: playerID, card });
  if (G.trick.length < 4) return events.endTurn();
  const { seat } = G.trick.reduce((best, each) => (each.card > best.card ? each : best));
  G.scores[seat] += 1;
  G.trick = [];
  if (!hand.length) G.players = deal(random);
  events.endTurn({ next: seat });
}

const toy = {
  name: "toy",
  setup: ({ random }) => ({ players: deal(random), trick: [], scores: [0, 0, 0, 0] }),
  moves: { play: { move: play, client: false } },
  playerView: PlayerView.STRIP_SECRETS,
  disableUndo: true,
};

Server({ games: [toy], origins: [] }).app.listen(+process.argv[2], "127.0.0.1", () =>
  console.log("is ready"),
);

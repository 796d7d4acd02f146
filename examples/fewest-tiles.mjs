// A strategy for `shut-the-box compare`: shut as few tiles as the roll allows.
export default function fewestTiles({ moves }) {
  return moves.reduce((best, move) => (move.length < best.length ? move : best));
}

const DIAGONAL = "M27 73h0M73 27h0";
const CORNERS = `${DIAGONAL}M27 27h0M73 73h0`;
const CENTRE = "M50 50h0";

/** The pips of faces 1 to 6 on a square of 100, as paths for a stroke with round ends. */
export const PIPS: readonly string[] = [
  CENTRE,
  DIAGONAL,
  DIAGONAL + CENTRE,
  CORNERS,
  CORNERS + CENTRE,
  `${CORNERS}M27 50h0M73 50h0`,
];

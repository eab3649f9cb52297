/** Draws a match's map. It does not depend on a session or on the game's texts. */

export { Board, type BoardProps } from "./Board.tsx";
export { Castle } from "./Castle.tsx";
export { fallenCastle, gainOf, pointsOf } from "./holdings.ts";
export { Shield } from "./Shield.tsx";

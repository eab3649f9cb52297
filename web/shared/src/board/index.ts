/** The drawing of a match's map. It knows nothing of sessions or of the game's words. */

export { Board, type BoardProps } from "./Board.tsx";
export { Castle } from "./Castle.tsx";
export { Shield } from "./Shield.tsx";

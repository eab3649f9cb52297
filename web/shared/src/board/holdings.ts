import { Mode, type View } from "@quizkeep/client";
import type { Attack, Holding } from "@quizkeep/client/api/game/v1/event";

/** Returns what a land adds to its owner's score. */
export const pointsOf = ({ worth, bonus }: Holding) => worth + bonus;

/** Returns the points that a rival gains by taking this land. A castle brings all its owner's lands with it. */
export function gainOf(view: View, target: Holding): number {
  if (!target.towers) return target.price;
  return view.holdings
    .filter(({ seat }) => seat === target.seat)
    .reduce((sum, { worth, price }) => sum + (view.setup?.mode === Mode.CAMPAIGN ? worth : price), 0);
}

/** Returns the attack whose result is being shown, if it took a castle's last tower. */
export function fallenCastle({ reveal, holdings }: View): Attack | undefined {
  const attack = reveal?.duel?.siege ? reveal.duel.attack : undefined;
  return holdings.some(({ land, ruins }) => ruins && land === attack?.land) ? attack : undefined;
}

/** Makes up a match on any map, for the guide's pictures. */

import { create } from "@bufbuild/protobuf";
import { Mode, type View } from "@quizkeep/client";
import type { Land } from "@quizkeep/client/api/game/v1/setup";
import { ViewSchema } from "@quizkeep/client/api/game/v1/view";
import type { Rules } from "./chapters.tsx";

const ORDERS_OF_TWO = ["01", "10"];
const ORDERS_OF_THREE = ["012", "120", "201", "021", "210", "102"];

/** Returns a match at the start of its war. Its holdings are in the order in which they were taken, castles first. */
export function exampleMatch({ mode, settings, map }: Rules): View {
  const orders = mode === Mode.ONE_ON_ONE ? ORDERS_OF_TWO : ORDERS_OF_THREE;
  const seats = [...orders[0]!].map(() => ({}));
  const { short, long, oneOnOne, campaign, standard, castleWorth, castleTowers } = settings;
  const ofMode = { [Mode.LONG]: long, [Mode.ONE_ON_ONE]: oneOnOne, [Mode.CAMPAIGN]: campaign };
  const { warRounds } = (ofMode[mode as keyof typeof ofMode] ?? short)!;
  const landWorth = mode === Mode.CAMPAIGN ? campaign!.markedLandWorth : standard!.landPrice;
  return create(ViewSchema, {
    setup: { mode, settings, map, seats },
    seats,
    round: 1,
    rounds: Array.from({ length: warRounds }, (_, round) => ({
      seats: [...orders[round % orders.length]!].map(Number),
    })),
    holdings: shareOut(map.lands, seats.length).map((owned, index) => {
      const [worth, towers] = index < seats.length ? [castleWorth, castleTowers] : [landWorth, 0];
      return { ...owned, worth, price: worth, towers };
    }),
  });
}

/** Places the castles far apart, and lets the seats take the free land that is nearest to their castles in turn. */
function shareOut(lands: Land[], seats: number): { land: number; seat: number }[] {
  const distance = (one: Land, other: Land) =>
    Math.hypot(one.labelX - other.labelX, one.labelY - other.labelY);
  const taken: Land[] = [];
  while (taken.length < lands.length) {
    const seat = taken.length % seats;
    const own = taken.filter((_, index) => index % seats === seat);
    const free = lands.filter((land) => !taken.includes(land));
    const bordering = free.filter((land) => own.some(({ id }) => land.neighbours.includes(id)));
    const cost = (land: Land) =>
      own[0]
        ? distance(land, own[0])
        : seat
          ? -Math.min(...taken.map((each) => distance(land, each)))
          : land.labelX;
    taken.push((bordering.length ? bordering : free).toSorted((one, other) => cost(one) - cost(other))[0]!);
  }
  return taken.map(({ id }, index) => ({ land: id, seat: index % seats }));
}

import type { View } from "@quizkeep/client";
import type { Holding } from "@quizkeep/client/api/game/v1/event";
import type { Land } from "@quizkeep/client/api/game/v1/setup";
import { Castle } from "./Castle.tsx";
import { nameLines } from "./labels.ts";
import { fallenCastle, pointsOf } from "./holdings.ts";
import { ShieldShape } from "./Shield.tsx";

const BLAST = "M0-98l13 38 33-25-9 38 39 3-32 22 20 26H-64l20-26-32-22 39-3-9-38 33 25z";

/** Draws the castle or the ruins on a land, if it has any. */
export function LandCastle(props: { view: View; land: Land; colours?: Record<string, string> }) {
  const { view, land, colours } = props;
  const holding = view.holdings.find((held) => held.land === land.id);
  if (!holding?.towers && !holding?.ruins) return null;
  const look = view.setup?.seats[holding.seat]?.castleId ?? "";
  const towers = Math.ceil((3 * holding.towers) / (view.setup?.settings?.castleTowers || 3));
  return (
    <g class={`seat-${holding.seat} site`}>
      {fallenCastle(view)?.land === land.id && <path class="blast" d={BLAST} />}
      <Castle look={holding.ruins ? "" : look} colour={colours?.[look]} towers={towers} />
    </g>
  );
}

interface LandLabelProps {
  view: View;
  land: Land;
  name: string;
  gain?: number;
  change?: number;
  hasShield: boolean;
}

/** Draws a land's points or mark, and its name. */
export function LandLabel({ view, land, name, gain, change, hasShield }: LandLabelProps) {
  const holding = view.holdings.find((held) => held.land === land.id);
  const mark = view.marks.find((marked) => marked.land === land.id);
  if (!holding) {
    return (
      <>
        {mark && <Mark seat={mark.seat} />}
        <Name name={name} y={mark ? 30 : 0} />
      </>
    );
  }
  const built = holding.towers > 0 || holding.ruins;
  return (
    <g class={`seat-${holding.seat}`}>
      <g class={built ? "plate under-castle" : "plate"}>
        <Points holding={holding} gain={gain} change={change} hasShield={hasShield} />
      </g>
      {!built && <Name name={name} y={27} />}
    </g>
  );
}

function Points(props: { holding: Holding } & Pick<LandLabelProps, "gain" | "change" | "hasShield">) {
  const { holding, gain, change, hasShield } = props;
  const added = gain ?? change;
  const look = gain !== undefined ? "gain" : change !== undefined ? "change" : "";
  const text = added === undefined ? String(pointsOf(holding)) : `+${added}`;
  const width = (hasShield ? 32 : 10) + 12 * text.length;
  return (
    <g class={`points ${look}`} key={`${holding.seat}/${pointsOf(holding)}`}>
      <rect x={-width / 2} y="-12" width={width} height="24" rx={hasShield ? 12 : 7} />
      {hasShield && (
        <g transform={`translate(${9 - width / 2}) scale(1.2)`}>
          <ShieldShape seat={holding.seat} />
        </g>
      )}
      <text x={hasShield ? 9 : 0} y="7">
        {text}
      </text>
    </g>
  );
}

function Name({ name, y }: { name: string; y: number }) {
  const lines = nameLines(name);
  return (
    <text class="name" y={y}>
      {lines.map((line, index) => (
        <tspan x="0" dy={index ? "0.95em" : 0}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

function Mark({ seat }: { seat: number }) {
  return (
    <g class="mark">
      <path d="M0 10v-34" />
      <g transform="translate(0 -32) scale(1.7)">
        <ShieldShape seat={seat} />
      </g>
    </g>
  );
}

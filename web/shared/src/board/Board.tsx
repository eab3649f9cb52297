import type { View } from "@quizkeep/client";
import type { Holding } from "@quizkeep/client/api/game/v1/event";
import type { Land } from "@quizkeep/client/api/game/v1/setup";
import { useId } from "preact/hooks";
import { inLanguage } from "../languages.ts";
import { Castle } from "./Castle.tsx";
import { nameLines, roomForLabels } from "./labels.ts";
import { ShieldShape } from "./Shield.tsx";
import "./board.css";

export interface BoardProps {
  view: View;
  /** The language of the lands' names. */
  language: string;
  /** The lands that can be chosen. */
  lit?: readonly number[];
  /** The land that is pointed at elsewhere on the page. */
  pointed?: number;
  onChoose?: (land: number) => void;
  /** What a screen reader says of a land; by default its name. */
  describe?: (land: Land, holding?: Holding) => string;
  /** Wall colours by castle id, for castles that have no picture here. */
  colours?: Record<string, string>;
}

const PATTERNS = [
  "M-6 6L6-6M0 24L24 0M18 30l12-12",
  "M5 6a1 1 0 1 0 2 0 1 1 0 1 0-2 0m12 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  "M12 7v10M7 12h10",
];
const MARGIN = 16;

const localName = (names: Record<string, string>, language: string) => inLanguage(language, names) ?? "";

export function Board({ view, language, lit = [], pointed, onChoose, describe, colours }: BoardProps) {
  const id = useId();
  const map = view.setup?.map;
  if (!map) return null;
  const holdings = new Map(view.holdings.map((holding) => [holding.land, holding]));
  const coast = map.lands.map((land) => land.path).join("");
  return (
    <svg
      class={lit.length ? "board choosing" : "board"}
      viewBox={`${-MARGIN} ${-MARGIN} ${map.width + 2 * MARGIN} ${map.height + 2 * MARGIN}`}
      style={{ "--room": roomForLabels(map.lands) }}
      role="group"
      aria-label={localName(map.names, language)}
    >
      <defs>
        {PATTERNS.map((path, seat) => (
          <pattern id={`${id}-${seat}`} width="24" height="24" patternUnits="userSpaceOnUse">
            <path class={`hatching seat-${seat}`} d={path} />
          </pattern>
        ))}
      </defs>
      {["swell", "shallows", "cliff"].map((layer) => (
        <path class={layer} d={coast} />
      ))}
      {map.lands.map((land) => {
        const holding = holdings.get(land.id);
        const isLit = lit.includes(land.id);
        return (
          <g
            key={land.id}
            class={`land ${holding ? `seat-${holding.seat}` : `free shade-${land.id % 3}`} ${isLit ? "lit" : ""}`}
            role="img"
            aria-label={describe?.(land, holding) ?? localName(land.names, language)}
            onClick={isLit ? () => onChoose?.(land.id) : undefined}
          >
            <path class="ground" d={land.path} />
            {holding && (
              <path key={holding.seat} class="claim" fill={`url(#${id}-${holding.seat})`} d={land.path} />
            )}
          </g>
        );
      })}
      <g class="overlay" aria-hidden="true">
        {map.crossings.map(({ path }) => (
          <g class="crossing">
            <path d={path} />
            <path d={path} />
          </g>
        ))}
        {map.lands.map((land) => {
          const fought =
            !view.finished && land.id === (view.attack ?? view.repair ?? view.reveal?.duel?.attack)?.land;
          const kind = land.id === pointed ? "pointed" : fought ? "fought" : lit.includes(land.id) && "legal";
          return kind && <path key={land.id} class={`rim ${kind}`} d={land.path} />;
        })}
        {map.lands
          .toSorted((one, other) => one.labelY - other.labelY)
          .map((land) => (
            <g key={land.id} transform={`translate(${land.labelX} ${land.labelY})`}>
              <g class={lit.includes(land.id) ? "token lit" : "token"}>
                <LandLabel view={view} land={land} name={localName(land.names, language)} colours={colours} />
              </g>
            </g>
          ))}
        <AttackArrow view={view} />
      </g>
    </svg>
  );
}

/** Draws what stands on a land: its castle or mark, its price and its name. */
function LandLabel(props: { view: View; land: Land; name: string; colours?: Record<string, string> }) {
  const { view, land, name, colours } = props;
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
  const look = view.setup?.seats[holding.seat]?.castleId ?? "";
  const towers = Math.ceil((3 * holding.towers) / (view.setup?.settings?.castleTowers || 3));
  const built = holding.towers > 0 || holding.ruins;
  return (
    <g class={`seat-${holding.seat}`}>
      {built && (
        <g transform="translate(0 19) scale(.8)">
          <Castle look={holding.ruins ? "" : look} colour={colours?.[look]} towers={towers} />
        </g>
      )}
      <g transform={`translate(0 ${built ? 32 : -8})`}>
        <Price holding={holding} />
      </g>
      {!built && <Name name={name} y={27} />}
    </g>
  );
}

function Price({ holding }: { holding: Holding }) {
  const width = 34 + 11.5 * String(holding.price).length;
  return (
    <g class="price" key={`${holding.seat}/${holding.price}`}>
      <rect x={-width / 2} y="-12" width={width} height="24" rx="12" />
      <g transform={`translate(${9 - width / 2}) scale(1.2)`}>
        <ShieldShape seat={holding.seat} />
      </g>
      <text x="9" y="7">
        {holding.price}
      </text>
      {holding.bonus > 0 && (
        <text class="bonus" x={width / 2 + 12} y="-11">
          +{holding.bonus}
        </text>
      )}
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

/** Draws the current attack as an arrow from a neighbouring land of the attacker's. */
function AttackArrow({ view }: { view: View }) {
  const { attack } = view;
  const lands = view.setup?.map?.lands ?? [];
  const to = lands.find((land) => land.id === attack?.land);
  const source = view.holdings.find(
    (held) => held.seat === attack?.attacker && to?.neighbours.includes(held.land),
  );
  const from = lands.find((land) => land.id === source?.land);
  if (!attack || !to || !from) return null;
  const [dx, dy] = [to.labelX - from.labelX, to.labelY - from.labelY];
  const tip = Math.hypot(dx, dy) - 34;
  const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
  return (
    <g key={to.id} transform={`translate(${from.labelX} ${from.labelY}) rotate(${angle})`}>
      <path
        class={`march seat-${attack.attacker}`}
        d={`M34-4L${tip - 34}-11l-5-16L${tip} 0l-39 27 5-16L34 4z`}
      />
    </g>
  );
}

import type { View } from "@quizkeep/client";
import type { Holding } from "@quizkeep/client/api/game/v1/event";
import type { Land } from "@quizkeep/client/api/game/v1/setup";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { inLanguage } from "../languages.ts";
import { roomForLabels, useLabelZoom } from "./labels.ts";
import { LandCastle, LandLabel } from "./LandLabel.tsx";
import "./board.css";

export interface BoardProps {
  view: View;
  /** The language of the lands' names. */
  language: string;
  /** The lands that can be chosen. */
  lit?: readonly number[];
  /** The land that is pointed at elsewhere on the page. */
  pointed?: number;
  /** By land, the points that taking it would gain. They are shown in place of what it is worth. */
  gains?: ReadonlyMap<number, number>;
  /** By land, the points that it has just brought its owner. They are shown in the same place. */
  changes?: ReadonlyMap<number, number>;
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
/** Above this zoom of the labels, there is no room for the lands' names. */
const NAMES_ZOOM = 1.3;
/** Above this one, only the figures go on growing, and they lose their shields. */
const PICTURES_ZOOM = 1.7;

const localName = (names: Record<string, string>, language: string) => inLanguage(language, names) ?? "";

export function Board(props: BoardProps) {
  const { view, language, lit = [], pointed, gains, changes, onChoose, describe, colours } = props;
  const id = useId();
  const svg = useRef<SVGSVGElement>(null);
  const zoom = useLabelZoom(svg, view.setup?.map);
  const map = view.setup?.map;
  if (!map) return null;
  const holdings = new Map(view.holdings.map((holding) => [holding.land, holding]));
  const coast = map.lands.map((land) => land.path).join("");
  const onEachLand = (draw: (land: Land) => ComponentChildren) =>
    map.lands
      .toSorted((one, other) => one.labelY - other.labelY)
      .map((land) => (
        <g key={land.id} transform={`translate(${land.labelX} ${land.labelY})`}>
          {draw(land)}
        </g>
      ));
  return (
    <svg
      ref={svg}
      class={`board ${lit.length ? "choosing" : ""} ${zoom > NAMES_ZOOM ? "small" : ""}`}
      viewBox={`${-MARGIN} ${-MARGIN} ${map.width + 2 * MARGIN} ${map.height + 2 * MARGIN}`}
      style={{ "--zoom": zoom * roomForLabels(map.lands), "--pictures": Math.min(1, PICTURES_ZOOM / zoom) }}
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
        {/* The figures come last, so that nothing covers them. */}
        {onEachLand((land) => (
          <g class="token">
            <LandCastle view={view} land={land} colours={colours} />
          </g>
        ))}
        <AttackArrow view={view} />
        {onEachLand((land) => (
          <g class={lit.includes(land.id) ? "token lit" : "token"}>
            <LandLabel
              view={view}
              land={land}
              name={localName(land.names, language)}
              gain={gains?.get(land.id)}
              change={changes?.get(land.id)}
              hasShield={zoom <= PICTURES_ZOOM}
            />
          </g>
        ))}
      </g>
    </svg>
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

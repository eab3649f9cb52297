const OUTLINE = "M-10-11h20v11c0 6-5 10-10 12.5C-5 10-10 6-10 0z";
const SYMBOLS = [
  "M-7 0l9-9h5l-12.5 12.5zM-3.5 5.5L7-5v4.5l-8 8z",
  "M-7-4.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0m8 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0m-4 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  "M-2-8h4v4.5h5.5v4H2v8h-4v-8h-5.5v-4H-2z",
];

/** Draws a seat's shield, centred on the origin. It has stripes, dots or a cross, like the seat's lands. */
export function ShieldShape({ seat }: { seat: number }) {
  return (
    <g class={`arms seat-${seat}`}>
      <path class="field" d={OUTLINE} />
      <path class="charge" d={SYMBOLS[seat]} />
    </g>
  );
}

/** A seat's shield, sized for a line of text. */
export function Shield({ seat }: { seat: number }) {
  return (
    <svg class="shield" viewBox="-12 -12.5 24 26.5" aria-hidden="true">
      <ShieldShape seat={seat} />
    </svg>
  );
}

const GOOGLE_STROKES = {
  "#ea4335": "M18.4 5.9A9 9 0 0 0 3.9 8",
  "#fbbc05": "M3.9 8a9 9 0 0 0 0 8",
  "#34a853": "M3.9 16a9 9 0 0 0 14.2 2.6",
  "#4285f4": "M18.1 18.6a9 9 0 0 0 2.9-6.4h-9",
};
const APPLE =
  "M12.2 7c1.5 0 5.5-2.8 8.3 1.2-3.3 2.2-3 7 .6 8.7-1 2.6-3 6.1-5.2 6.1-1.5 0-2-.9-3.6-.9s-2.3.9-3.6.9C6 23 2.8 17.5 2.8 13c0-4.5 2.9-6.8 5.4-6.8 1.6 0 3 .8 4 .8z" +
  "M12 5.8c-.2-2.5 2-5.1 4.5-5.3.3 2.6-1.9 5.4-4.5 5.3z";

/** Google's or Apple's logo. Other providers have none. */
export function ProviderLogo({ kind }: { kind: string }) {
  if (kind !== "google" && kind !== "apple") return null;
  return (
    <svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true">
      {kind === "apple" ? (
        <path d={APPLE} fill="currentColor" />
      ) : (
        Object.entries(GOOGLE_STROKES).map(([colour, d]) => (
          <path d={d} fill="none" stroke={colour} stroke-width="4.2" />
        ))
      )}
    </svg>
  );
}

/** The part of the address after `#/`, so that any page can be sent to a colleague. */

import { signal } from "@preact/signals";

function read(): string[] {
  try {
    return location.hash.slice(2).split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

export const route = signal(read());
addEventListener("hashchange", () => (route.value = read()));

export const to = (...parts: (string | number)[]) => `#/${parts.map(encodeURIComponent).join("/")}`;

export function go(...parts: string[]): void {
  location.hash = to(...parts);
}

import { navigate } from "wouter-preact/use-hash-location";

/** Returns the address of a page. Every page has one, so that it can be sent to a colleague. */
export const linkTo = (...parts: (string | number)[]) => `#/${parts.map(encodeURIComponent).join("/")}`;

export const goTo = (...parts: string[]) => navigate(linkTo(...parts));

import { navigate } from "wouter-preact/use-hash-location";

/** Replaces the current address, so that Back does not return to a screen that no longer applies. */
export const redirect = (path: string) => navigate(path, { replace: true });

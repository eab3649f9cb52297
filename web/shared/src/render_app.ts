import { QueryClientProvider } from "@tanstack/preact-query";
import { type FunctionComponent, h, render } from "preact";
import { Router } from "wouter-preact";
import { useHashLocation } from "wouter-preact/use-hash-location";
import { queryClient } from "./queries.ts";

/** Renders an app into the element with this id. Routes follow the `#`, because the gateway serves one page for each app. */
export function renderApp(App: FunctionComponent, elementId: string): void {
  const routed = h(Router, { hook: useHashLocation, children: h(App, {}) });
  render(h(QueryClientProvider, { client: queryClient }, routed), document.getElementById(elementId)!);
}

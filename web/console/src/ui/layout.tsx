/** The headings, cards and tabs that pages are built from. */

import { pack } from "@quizkeep/shared/pack";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { ago, formatDateTime } from "../format.ts";

type Children = { children?: ComponentChildren };

export function Heading({ title, about, children }: { title: string; about?: ComponentChildren } & Children) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · ${pack.name} console`;
    heading.current?.focus();
  }, [title]);
  return (
    <div class="heading">
      <div>
        <h1 ref={heading} tabIndex={-1}>
          <bdi>{title}</bdi>
        </h1>
        {about && <p class="about">{about}</p>}
      </div>
      <div class="buttons">{children}</div>
    </div>
  );
}

export function Card({ title, children }: { title: string } & Children) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export function Badge({ tone = "plain", children }: { tone?: "plain" | "good" | "bad" | "warm" } & Children) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Tabs({ current, tabs }: { current: string; tabs: Record<string, string> }) {
  return (
    <nav class="tabs" aria-label="Lists">
      {Object.entries(tabs).map(([label, address]) => (
        <a href={address} aria-current={label === current ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

export function Ago({ ms }: { ms: bigint }) {
  return (
    <time dateTime={new Date(Number(ms)).toISOString()} title={formatDateTime(ms)}>
      {ago(ms)}
    </time>
  );
}

export function Facts({ of }: { of: Record<string, ComponentChildren> }) {
  return (
    <dl class="facts">
      {Object.entries(of).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

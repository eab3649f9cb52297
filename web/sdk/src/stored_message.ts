import { type DescMessage, fromJsonString, type MessageShape, toJsonString } from "@bufbuild/protobuf";
import { onWindowEvent } from "./browser_events.js";

/** Where tokens are kept. `localStorage` is one, and shares them among tabs. */
export interface Store {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export function memoryStore(): Store {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** One message in a store. It is read afresh each time, because another tab may have replaced it. */
export class StoredMessage<Schema extends DescMessage> {
  readonly #listeners = new Set<() => void>();

  constructor(
    private readonly store: Store,
    private readonly key: string,
    private readonly schema: Schema,
  ) {}

  read(): MessageShape<Schema> | undefined {
    const json = this.store.getItem(this.key);
    try {
      return json ? fromJsonString(this.schema, json, { ignoreUnknownFields: true }) : undefined;
    } catch {
      return undefined; // A damaged value counts as missing.
    }
  }

  write(message: MessageShape<Schema> | undefined): void {
    if (message) this.store.setItem(this.key, toJsonString(this.schema, message));
    else this.store.removeItem(this.key);
    for (const listener of [...this.#listeners]) listener();
  }

  /** Calls the listener on every write, by this tab or another. Returns a function that unsubscribes. */
  onWrite(listener: () => void): () => void {
    this.#listeners.add(listener);
    const stopListening = onWindowEvent(["storage"], listener);
    return () => {
      this.#listeners.delete(listener);
      stopListening();
    };
  }
}

const SAMPLES = 8;

/** The server's clock, whatever this device's says. The least delayed of the recent messages is the best guide. */
export class ServerClock {
  #offsetsMs: number[] = [];

  get isSet(): boolean {
    return this.#offsetsMs.length > 0;
  }

  note(serverTimeMs: bigint): void {
    this.#offsetsMs = [Number(serverTimeMs) - performance.now(), ...this.#offsetsMs].slice(0, SAMPLES);
  }

  nowMs(): number {
    return this.isSet ? Math.round(performance.now() + Math.max(...this.#offsetsMs)) : Date.now();
  }
}

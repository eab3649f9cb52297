const SAMPLES = 8;

/** Estimates the server's time from the least delayed of the recent messages, since the device's clock may be wrong. */
export class ServerClock {
  #offsetsMs: number[] = [];

  get isSet(): boolean {
    return this.#offsetsMs.length > 0;
  }

  addSample(serverTimeMs: bigint): void {
    this.#offsetsMs = [Number(serverTimeMs) - performance.now(), ...this.#offsetsMs].slice(0, SAMPLES);
  }

  nowMs(): number {
    return this.isSet ? Math.round(performance.now() + Math.max(...this.#offsetsMs)) : Date.now();
  }
}

/** The game's sounds and vibrations. The sounds are made of plain tones, so they need no files. */

import { muted } from "../state/preferences.ts";

interface Sound {
  wave: OscillatorType;
  /** Each note is its pitch in hertz, its length in seconds, and perhaps the pitch that it slides to. */
  notes: [hertz: number, lengthS: number, toHertz?: number][];
  /** Milliseconds of vibration and of rest, in turn. */
  vibration: number[];
}

// prettier-ignore
const SOUNDS = {
  turn: { wave: "sine", notes: [[587, 0.14], [880, 0.4]], vibration: [60] },
  tick: { wave: "triangle", notes: [[1175, 0.07]], vibration: [15] },
  right: { wave: "triangle", notes: [[523, 0.1], [659, 0.1], [784, 0.1], [1047, 0.35]], vibration: [30, 50, 30] },
  wrong: { wave: "triangle", notes: [[311, 0.18], [233, 0.45, 208]], vibration: [180] },
  tower: { wave: "sawtooth", notes: [[190, 0.14, 70], [150, 0.12, 60], [120, 0.6, 35]], vibration: [70, 40, 220] },
  castle: { wave: "sawtooth", notes: [[147, 0.25], [139, 0.25], [110, 1.1, 30]], vibration: [120, 60, 450] },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

const VOLUME = 0.2;
const SILENT = 0.001;
/** A note that began at its full volume would click. */
const ATTACK_S = 0.008;

let audio: AudioContext | undefined;

/**
 * Starts the audio at each press, on any screen. Browsers allow sound only after one, and a match may begin long after
 * the last. A phone also stops the audio when it takes a call.
 */
export function allowSoundOnPress(): void {
  const start = () => {
    if (muted.value || !globalThis.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(console.warn);
  };
  addEventListener("click", start);
  addEventListener("keydown", start);
}

/** Plays these sounds one after another. What the browser does not yet allow is dropped, so that it cannot come late. */
export function play(...names: SoundName[]): void {
  if (muted.value || !names.length) return;
  const sounds: Sound[] = names.map((name) => SOUNDS[name]);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(sounds.at(-1)!.vibration);
  if (audio?.state !== "running") return;
  let atS = audio.currentTime;
  for (const { wave, notes } of sounds) {
    for (const [hertz, lengthS, toHertz = hertz] of notes) {
      const tone = new OscillatorNode(audio, { type: wave, frequency: hertz });
      tone.frequency.setValueAtTime(hertz, atS).exponentialRampToValueAtTime(toHertz, atS + lengthS);
      const volume = new GainNode(audio, { gain: SILENT });
      volume.gain
        .setValueAtTime(SILENT, atS)
        .linearRampToValueAtTime(VOLUME, atS + ATTACK_S)
        .exponentialRampToValueAtTime(SILENT, atS + lengthS);
      tone.connect(volume).connect(audio.destination);
      tone.start(atS);
      tone.stop((atS += lengthS));
    }
  }
}

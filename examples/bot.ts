// Queues for one match and plays it by guessing. Its argument is the address of the gateway.
import { Mode, Player, PromptKind, Refused } from "@quizkeep/client";

const pick = (choices: number[]) => choices[Math.floor(Math.random() * choices.length)]!;

const player = await new Player({ url: process.argv[2]! }).signInGuest();
const match = player.play(await player.queue(Mode.ONE_ON_ONE));

for await (const prompt of match.prompts()) {
  try {
    if (prompt.kind === PromptKind.CHOICE) await match.move(prompt, { option: pick([0, 1, 2, 3]) });
    else if (prompt.kind === PromptKind.NUMERIC) await match.move(prompt, { number: 1900 });
    else if (prompt.lands.length) await match.move(prompt, { land: pick(prompt.lands) });
  } catch (error) {
    if (!(error instanceof Refused)) throw error; // The match may have moved on.
  }
}

for (const { place, seat, score } of match.view.finished?.standings ?? []) {
  console.log(`${place}. ${seat === match.view.seat ? "me" : "rival"}: ${score}`);
}

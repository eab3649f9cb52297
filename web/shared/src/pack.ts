/** The pack that the gateway serves: the game's name, pictures, links, languages and words. */

export interface Pack {
  name: string;
  languages: { tag: string; name: string }[];
  fallbackLanguage: string;
  /** Addresses by kind, such as `terms`. */
  links: Record<string, string>;
  logo: string;
  coin: string;
  /** Pictures by castle id. */
  castles: Record<string, string>;
}

/** ICU messages by key. */
export type Words = Record<string, string | undefined>;

const RETRY_MS = 2000;
const TIMEOUT_MS = 20_000;

async function fetchFile<Content>(path: string): Promise<Content> {
  const response = await fetch(`/pack/${path}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

export const fetchWords = (language: string) => fetchFile<Words>(`words/${language}.json`);

/**
 * Loads something that the page cannot start without, for as long as that takes. Meanwhile the page shows its
 * element `unreachable`, which is in its HTML because there may be no words yet.
 */
export async function untilLoaded<Content>(load: () => Promise<Content>): Promise<Content> {
  const notice = document.getElementById("unreachable")!;
  for (;;) {
    try {
      const content = await load();
      notice.hidden = true;
      return content;
    } catch (error) {
      console.warn(error);
      notice.hidden = false;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export const pack = await untilLoaded(() => fetchFile<Pack>("pack.json"));

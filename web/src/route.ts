// The address holds the user's place, as in #play?board=c7-b2d3-d2c4&moves=N+N.

export type ScreenName = "play" | "explain" | "bug";
export type Place = Record<string, string | number>;

export interface Screen {
  readonly element: HTMLElement;
  /** Shows a place. It rejects if the link is broken, and never for an empty one. */
  open(place: URLSearchParams): Promise<void>;
}

export function link(screen: ScreenName, place: Place = {}): string {
  const given = Object.entries(place).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#${screen}${query && "?"}${query}`;
}

export function go(screen: ScreenName, place: Place): void {
  location.hash = link(screen, place);
}

const lastPlaces = new Map<ScreenName, string>();

/** Where a screen was left. */
export function lastPlace(screen: ScreenName): string {
  return lastPlaces.get(screen) ?? link(screen);
}

/** Records a change within a screen, which is no step for the back button. */
export function settle(screen: ScreenName, place: Place): void {
  lastPlaces.set(screen, link(screen, place));
  if (document.body.dataset.screen === screen) history.replaceState(null, "", lastPlace(screen));
}

export function wholeNumber(place: URLSearchParams, name: string): number {
  const text = place.get(name) ?? "0";
  if (!/^\d{1,9}$/.test(text)) throw new Error(`"${name}" is not a whole number`);
  return Number(text);
}

let queue = Promise.resolve();

/** Runs changes of place one after another, since each starts from where the last one ends. */
export function inTurn(change: () => Promise<void>): void {
  queue = queue.then(change).catch(reportError);
}

// The address holds the user's place, as in #play?board=c7-b2d3-d2c4&moves=N+N.

import { messageOf, notify, sentence } from "./dom";
import { keep, recall } from "./storage";

export type ScreenName = "play" | "explain" | "bug";
export type Place = Record<string, string | number>;

export interface Screen {
  readonly element: HTMLElement;
  /** Shows a place. It rejects if the link is broken, and never for an empty one. */
  open(place: URLSearchParams): Promise<void>;
  /** Follows open, once the screen is in view and so can scroll and take the focus. */
  shown?(): void;
}

export function link(screen: ScreenName, place: Place = {}): string {
  const given = Object.entries(place).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#${screen}${query && "?"}${query}`;
}

export function go(screen: ScreenName, place: Place): void {
  writeAddress(); // for the back button
  location.hash = link(screen, place);
}

/** The address that the open screen was given or last wrote. If the bar has another, the user is leaving. */
let ownAddress = "";
let unwritten: string | undefined;

/** Returns the address, for the screen that is about to show it. */
export function takeAddress(): string {
  unwritten = undefined;
  ownAddress = location.hash;
  return ownAddress;
}

// Safari throws after 100 changes of history in 30 seconds. A burst of 30, and then two a second, stays below that.
const burst = 30;
const writeInterval = 500;
let paidUntil = 0; // when the writes so far would have ended, at one per interval
let nextWrite: number | undefined;

function writeAddressSoon(): void {
  clearTimeout(nextWrite);
  const wait = paidUntil - burst * writeInterval - performance.now();
  if (wait > 0) nextWrite = setTimeout(writeAddress, wait);
  else writeAddress();
}

function writeAddress(): void {
  if (unwritten === undefined || unwritten === ownAddress || location.hash !== ownAddress) return;
  paidUntil = Math.max(paidUntil, performance.now()) + writeInterval;
  try {
    history.replaceState(null, "", unwritten);
    takeAddress();
  } catch {
    nextWrite = setTimeout(writeAddress, writeInterval); // new entries in the history count toward the limit too
  }
}

/** Makes the place as it is now a step for the back button, if the browser allows one more. */
export function keepForBack(): void {
  writeAddress();
  try {
    history.pushState(null, "", location.href);
  } catch {
    // Safari's limit: the step is lost, and nothing else.
  }
}

const lastPlaces = new Map<ScreenName, string>();

/** Where a screen was left, before a reload too. */
export function lastPlace(screen: ScreenName): string {
  return lastPlaces.get(screen) ?? String(recall("sessionStorage", `place.${screen}`) ?? link(screen));
}

/** Records a change within a screen, which is no step for the back button. */
export function settle(screen: ScreenName, place: Place): void {
  lastPlaces.set(screen, link(screen, place));
  keep("sessionStorage", `place.${screen}`, lastPlace(screen));
  if (document.body.dataset.screen !== screen) return;
  unwritten = lastPlace(screen);
  writeAddressSoon();
}

export function wholeNumber(place: URLSearchParams, name: string): number {
  const text = place.get(name) ?? "0";
  if (!/^\d{1,9}$/.test(text)) throw new Error(`"${name}" is not a whole number`);
  return Number(text);
}

let queue = Promise.resolve();

/** Runs changes of place one after another, since each starts from where the last one ends. */
export function inTurn(change: () => Promise<void>): void {
  // Not reportError: WebKit hides the errors of a page on disk from its listeners.
  queue = queue.then(change).catch((error: unknown) => notify(sentence(messageOf(error))));
}

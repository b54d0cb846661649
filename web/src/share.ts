import { announce, button, html, notify } from "./dom";
import type { Bytes } from "./protocol";

export function download(name: string, contents: string | Bytes, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const element = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      element.textContent = "Copied";
      announce("Copied.");
      setTimeout(() => element.replaceChildren(label), 1500);
    } catch {
      notify(`The browser would not copy it, so here it is:\n${text()}`);
      scrollTo(0, 0);
    }
  });
  return element;
}

/** Words a place for a friend. The address of a page on disk is dead elsewhere, and would give away its folders. */
export function invitation(place: string): string {
  if (location.protocol.startsWith("http")) return location.origin + location.pathname + place;
  return `In the Seven Seas page, paste this into "Open a shared board": ${place}`;
}

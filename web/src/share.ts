import { announce, button, html, notify } from "./dom";

export function download(name: string, text: string, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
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

import { BugScreen } from "./bug";
import { cols, rows } from "./constants";
import { byId, html, messageOf, notify, sentence } from "./dom";
import { ExplainScreen } from "./explain";
import { PlayScreen } from "./play";
import { inTurn, lastPlace, link, type Screen, type ScreenName, takeAddress } from "./route";

interface Tab {
  name: ScreenName;
  screen: Screen;
  anchor: HTMLAnchorElement;
}

function tab(name: ScreenName, title: string, screen: Screen): Tab {
  const anchor = html("a", { href: link(name) }, title);
  anchor.onclick = () => anchor.setAttribute("href", lastPlace(name));
  screen.element.hidden = true;
  document.querySelector("nav")?.append(anchor);
  byId("notice").after(screen.element);
  return { name, screen, anchor };
}

byId("no-script").remove();
document.body.style.setProperty("--rows", String(rows));
document.body.style.setProperty("--cols", String(cols));

const home = tab("play", "Play", new PlayScreen());
const tabs = [home, tab("explain", "Explain", new ExplainScreen()), tab("bug", "Find my bug", new BugScreen())];

async function followAddress(): Promise<void> {
  const [name, query] = takeAddress().slice(1).split("?");
  const known = tabs.find((t) => t.name === (name || home.name));
  const current = known ?? home;
  if (document.body.dataset.screen !== current.name) scrollTo(0, 0);
  document.body.dataset.screen = current.name;
  document.title = `${current.anchor.textContent} · Seven Seas`;
  notify("");
  try {
    if (!known) throw new Error("there is no such screen");
    await current.screen.open(new URLSearchParams(query));
  } catch (error) {
    await current.screen.open(new URLSearchParams()); // if this fails too, the link is not to blame
    notify(sentence(`that link does not work: ${messageOf(error).slice(0, 200)}`));
  }
  for (const t of tabs) {
    t.screen.element.hidden = t !== current;
    t.anchor.setAttribute("aria-current", t === current ? "page" : "false");
  }
  current.screen.shown?.();
}

addEventListener("hashchange", () => inTurn(followAddress));
addEventListener("error", (event) => notify(sentence(messageOf(event.error ?? event.message))));
addEventListener("unhandledrejection", (event) => notify(sentence(messageOf(event.reason))));
// A file that misses its box would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
inTurn(followAddress);

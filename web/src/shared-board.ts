import { html, messageOf, sentence } from "./dom";
import { quick } from "./engine";
import { go, wholeNumber } from "./route";

/** A box that opens what a friend has sent: a board's code, or any text that has a link's part from the #. */
export function sharedBoardBox(): HTMLElement {
  const problem = html("p", { id: "shared-problem", class: "problem", role: "alert" });
  const box = html("input", {
    id: "shared",
    placeholder: "c7-b2d3-d2c4",
    required: "",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const form = html(
    "form",
    { class: "inbox" },
    html("label", { for: box.id }, "Open a shared board"),
    html("div", { class: "row" }, box, html("button", {}, "Open")),
    problem,
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await openShared(unwrapped(box.value.trim()));
      box.value = "";
      problem.textContent = "";
    } catch (error) {
      problem.textContent = sentence(`that does not open: ${messageOf(error).slice(0, 200)}`);
    }
  };
  return form;
}

/** Closes each gap that a wrapped message leaves in a code, since the part before it could be another board. */
function unwrapped(text: string): string {
  return text.replace(/([-=&+])\s+|\s+(?=[-&+]|[a-h]?\d)/gi, "$1");
}

async function openShared(text: string): Promise<void> {
  const [, screen, query] = text.match(/#(play|explain)\?([\w%+=&-]+)/) ?? [];
  const place = new URLSearchParams(query ?? { board: text.toLowerCase() });
  if (screen === "explain") return go("explain", Object.fromEntries(place));
  // The engine tries it first, so that a mistake leaves the game that is on the board.
  const game = { board: place.get("board") ?? "", moves: place.get("moves") ?? "" };
  await quick.ask("play", { ...game, undone: wholeNumber(place, "undone") });
  go("play", Object.fromEntries(place));
  scrollTo(0, 0); // The address does not change if that board is open already.
}

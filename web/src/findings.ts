import { Chart } from "./chart";
import { button, type Child, html } from "./dom";
import type { Finding, Panel, Report } from "./protocol";
import { link } from "./route";

/** The inputs that a report may offer, to run the program on next. */
export type Offer = "more" | "failure";
export type TakeOffer = (offer: Offer, text: string) => void;

export function reportView(r: Report, take: TakeOffer): Child[] {
  const colour = r.verdict === "none" || r.partial ? "" : r.verdict === "AC" ? "win" : "loss";
  return [
    html("h4", { class: `verdict ${colour}` }, r.headline),
    ...(r.findings ?? []).map((f) => findingView(f, take)),
    ...(r.notes ?? []).map((note) => html("p", {}, note)),
  ];
}

function findingView(f: Finding, take: TakeOffer): HTMLElement {
  const offers = (["more", "failure"] as const).flatMap((offer) => {
    const text = f[offer];
    return text ? [button(`Download ${offer}.in`, () => take(offer, text), { "data-offer": offer })] : [];
  });
  return html(
    "article",
    { class: "finding" },
    html("h5", {}, f.title),
    html("p", {}, f.claim),
    html("div", { class: "panels" }, ...f.panels.map(panelView)),
    html("p", { class: "advice" }, f.next),
    html("p", { class: "quiet" }, f.evidence),
    html(
      "div",
      { class: "row" },
      ...offers,
      html("a", { class: "button", href: link("explain", { board: f.board }) }, "Explain this board"),
    ),
  );
}

function panelView({ title, caption, scene }: Panel): HTMLElement {
  const chart = new Chart();
  if (scene) chart.show(scene);
  chart.trace(scene?.turn ?? null);
  return html(
    "figure",
    {},
    html("figcaption", {}, title),
    scene ? chart.element : html("p", { class: "void" }, caption),
  );
}

import { Chart } from "./chart";
import { button, type Child, html } from "./dom";
import type { Finding, Offer, Panel, Report } from "./protocol";
import { link } from "./route";

export function reportView(r: Report, take: (offer: Offer) => void): Child[] {
  const offers = (r.offers ?? []).map((offer) => button(`Download ${offer.name}`, () => take(offer)));
  return [
    html("h2", { class: r.verdict === "AC" ? "win" : r.partial ? "" : "loss" }, r.headline),
    ...(r.findings ?? []).map((f, i) => findingView(f, i === 0 ? offers : [])),
    ...(r.notes ?? []).map((note) => html("p", {}, note)),
  ];
}

function findingView(f: Finding, offers: Child[]): HTMLElement {
  return html(
    "article",
    { class: "card finding" },
    html("h3", {}, f.title),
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

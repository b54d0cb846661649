import { Chart } from "./chart";
import { type Child, html } from "./dom";
import type { Finding, Panel, Report } from "./protocol";
import { link } from "./route";

export function reportView(r: Report): Child[] {
  return [
    html("h2", { class: r.verdict === "AC" ? "win" : r.partial ? "" : "loss" }, r.headline),
    ...(r.findings ?? []).map(findingView),
    ...(r.notes ?? []).map((note) => html("p", {}, note)),
  ];
}

function findingView(f: Finding): HTMLElement {
  return html(
    "article",
    { class: "card finding" },
    html("h3", {}, f.fault || "A board that it gets wrong"),
    html("p", { class: "advice" }, f.next),
    html("p", {}, f.claim),
    html("div", { class: "panels" }, ...f.panels.map(panelView)),
    html("p", { class: "quiet" }, f.evidence),
    html(
      "div",
      { class: "row" },
      html("a", { class: "button", href: link("explain", { board: f.board }) }, "Explain this board"),
    ),
  );
}

function panelView({ title, caption, scene }: Panel): HTMLElement {
  const chart = new Chart();
  if (scene) chart.show(scene);
  return html(
    "figure",
    {},
    html("figcaption", {}, title),
    scene ? chart.element : html("p", { class: "void" }, caption),
  );
}

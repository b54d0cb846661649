import { Chart } from "./chart";
import { type Child, count, html } from "./dom";
import type { Finding, Findings, Panel } from "./protocol";
import { link } from "./route";

export function headlineOf(found: Findings): string {
  return found.unfinished ? "Right so far, but not complete" : `${found.verdict}: ${found.name}`;
}

export function findingsView(found: Findings): Child[] {
  const paragraphs = (texts: string[] = []) => texts.map((text) => html("p", {}, text));
  const accepted = found.verdict === "AC";
  const evidence = `Every answer was right, on ${count(found.boards, "board")}. That is evidence, not proof, and says nothing of speed.`;
  return [
    html("h2", { class: accepted ? "win" : found.unfinished ? "" : "loss" }, headlineOf(found)),
    ...paragraphs(accepted ? [evidence] : found.slips),
    ...(found.faults ?? []).map(findingView),
    ...paragraphs(found.notes),
    ...(found.example ? [findingView(found.example)] : []),
  ];
}

function findingView(f: Finding): HTMLElement {
  return html(
    "article",
    { class: "card finding" },
    html("h3", {}, f.id || "A board that it gets wrong"),
    html("p", { class: "advice" }, f.advice),
    html("p", {}, f.caption),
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

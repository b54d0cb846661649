import { cellNames, cols, rows } from "./constants";
import { html, svg } from "./dom";
import type { Brush, Cell, Kind, Scene, Step, Turn } from "./protocol";

const size = 100; // of a cell, and of each picture in art.svg

type Art = Kind | Brush | "burst" | "cross";

export function cellName({ row, col }: Cell): string {
  return cellNames[row]?.[col] ?? "";
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function icon(art: Art): SVGElement {
  const box = { viewBox: `0 0 ${size} ${size}`, class: "icon", "aria-hidden": "true" };
  return svg("svg", box, svg("use", { href: `#art-${art}` }));
}

/** Lays a control over a cell. */
export function place(control: HTMLElement, at: Cell): void {
  control.style.gridArea = `${at.row + 1} / ${at.col + 1}`;
}

/** The style sheet animates a picture by its classes, from the cell that it has left. */
function picture(art: Art, at: Cell, classes = "", from = at): SVGElement {
  const style = `--x:${(from.col - at.col) * size}px;--y:${(from.row - at.row) * size}px`;
  const drawn = svg("g", { class: `${art} ${classes}`, style }, svg("use", { href: `#art-${art}` }));
  return svg("g", { transform: `translate(${at.col * size} ${at.row * size})`, "data-cell": cellName(at) }, drawn);
}

function arrow({ from, to }: Step, whose: Kind): SVGElement {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const tip = Math.hypot(down, across) * size - 14;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return svg("path", {
    class: `arrow of-${whose}`,
    d: `M34-5H${tip - 26}v-11L${tip} 0l-26 16V5H34z`,
    transform: `translate(${(from.col + 0.5) * size} ${(from.row + 0.5) * size}) rotate(${degrees})`,
  });
}

function arrows(turn: Turn): SVGElement[] {
  return [...turn.enemies.map((e) => arrow(e, "enemy")), arrow(turn.ship, "ship")];
}

function sea(): SVGElement {
  const dark = [];
  for (let row = 0; row < rows; row++) {
    for (let col = row % 2; col < cols; col += 2) dark.push(`M${col * size} ${row * size}h${size}v${size}h-${size}z`);
  }
  return svg("path", { class: "deep", d: dark.join("") });
}

function ruler(side: "across" | "down", length: number, mark: (i: number) => string): HTMLElement {
  const marks = Array.from({ length }, (_, i) => html("span", {}, mark(i)));
  return html("div", { class: `ruler ${side}`, "aria-hidden": "true" }, ...marks);
}

/** A picture of a board, with a grid over it for controls. */
export class Chart {
  readonly controls = html("div", { class: "controls" });
  readonly #pieces = svg("g");
  readonly #preview = svg("g", { class: "preview" });
  readonly #picture = svg(
    "svg",
    { viewBox: `0 0 ${cols * size} ${rows * size}`, role: "img" },
    sea(),
    this.#pieces,
    this.#preview,
  );
  readonly element = html(
    "div",
    { class: "chart" },
    ruler("across", cols, (col) => cellName({ row: 0, col }).charAt(0)),
    ruler("down", rows, (row) => cellName({ row, col: 0 }).slice(1)),
    html("div", { class: "water" }, this.#picture, this.controls),
  );

  /** A turn that is animated is drawn as it ends, so what is shown never waits on the animation. */
  show({ pieces, words, turn, marks = [] }: Scene, animated = false): void {
    const steps = turn ? [turn.ship, ...turn.enemies] : [];
    const sunk = turn?.enemies.filter((e) => e.sinks) ?? [];
    this.#picture.setAttribute("aria-label", words || "An empty board");
    this.#pieces.setAttribute("class", animated ? "pieces animated" : "pieces");
    this.#pieces.replaceChildren(
      ...sunk.map((e) => picture("burst", e.to)),
      ...(turn?.ship.sinks
        ? [picture("burst", turn.ship.to), picture("ship", turn.ship.to, "sinks", turn.ship.from)]
        : []),
      ...pieces.map(({ kind, at }) => {
        const step = steps.findLast((s) => sameCell(s.to, at));
        if (kind === "ship" || kind === "enemy") return picture(kind, at, "afloat", step?.from);
        return picture(kind, at, step?.wrecks ? "new" : "");
      }),
      ...sunk.map((e) => picture("enemy", e.to, "sinks", e.from)),
      ...marks.map(({ row, col }) =>
        svg("rect", { class: "mark", x: col * size, y: row * size, width: size, height: size }),
      ),
    );
    this.preview();
  }

  /** Shows where everyone would go in a turn, or clears that. */
  preview(turn?: Turn): void {
    if (!turn) {
      this.#preview.replaceChildren();
      return;
    }
    this.#preview.replaceChildren(
      picture("ship", turn.ship.to, "ghost"),
      ...turn.enemies.map((e) => picture(e.sinks ? "burst" : "enemy", e.to, "ghost")),
      ...arrows(turn),
      ...(turn.ship.sinks ? [picture("cross", turn.ship.to)] : []),
    );
  }

  /** Shows the way that everyone came. */
  trace(turn: Turn | null): void {
    this.#preview.replaceChildren(...(turn ? arrows(turn) : []));
  }
}

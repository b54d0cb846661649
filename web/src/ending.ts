import { rows } from "./constants";
import { type Child, html } from "./dom";
import type { Position } from "./protocol";

/** The card that ends a game. */
export class Ending {
  readonly element = html("div", { id: "ending", hidden: "" });

  show(p: Position, content: Child[], animated: boolean): void {
    // It keeps clear of the half of the board where the game ended.
    const half = (p.scene.turn?.ship.to.row ?? 0) < rows / 2 ? "low" : "high";
    this.element.className = `card ${half} ${p.status === "won" ? "won" : "lost"} ${animated ? "animated" : ""}`;
    this.element.hidden = p.status === "in play";
    this.element.replaceChildren(...content);
  }

  /** Waits until the card can be seen, so that a key meant for the board does not press its button. */
  async focus(): Promise<void> {
    const first = this.element.querySelector("button");
    await Promise.allSettled(this.element.getAnimations().map((animation) => animation.finished));
    if (!first?.isConnected) return;
    first.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }
}

// A browser may refuse storage, or be out of it. The page then just forgets.

type Store = "localStorage" | "sessionStorage";

export function recall(store: Store, key: string): unknown {
  try {
    return JSON.parse(window[store].getItem(`sevenseas.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function keep(store: Store, key: string, value: unknown): void {
  try {
    window[store].removeItem(`sevenseas.${key}`); // so that nothing stale outlasts a refusal
    window[store].setItem(`sevenseas.${key}`, JSON.stringify(value));
  } catch {
    // As above.
  }
}

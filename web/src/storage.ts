// A browser may refuse storage, or be out of it.

type Store = "localStorage" | "sessionStorage";

export function recall(store: Store, key: string): unknown {
  try {
    return JSON.parse(window[store].getItem(`sevenseas.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether it wrote. If not, the old value stays. */
export function keep(store: Store, key: string, value: unknown): boolean {
  try {
    window[store].setItem(`sevenseas.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The browser's storage, which may be blocked or full. */

type Store = "localStorage" | "sessionStorage";

export function recall(key: string, store: Store = "localStorage"): string | null {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

export function recallKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Says whether it was kept. `null` forgets. */
export function remember(key: string, value: string | null, store: Store = "localStorage"): boolean {
  try {
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

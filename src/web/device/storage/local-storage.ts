export const KEY_PREFIX = "shut-the-box.";

export function readText(name: string): string | null {
  try {
    return localStorage.getItem(KEY_PREFIX + name);
  } catch {
    return null;
  }
}

/** Writes the text, or removes it for null, and tells whether that worked. */
export function writeText(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(KEY_PREFIX + name);
    else localStorage.setItem(KEY_PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

export function storedNames(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    return keys.map((key) => key.slice(KEY_PREFIX.length));
  } catch {
    return [];
  }
}

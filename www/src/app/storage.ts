// Access to browser storage that never throws, because storage may be blocked or full.

type StorageArea = 'localStorage' | 'sessionStorage';

const PREFIX = 'mazewalk.';

function attempt<Value>(area: StorageArea, action: (storage: Storage) => Value): Value | undefined {
  try {
    return action(window[area]);
  } catch {
    return undefined;
  }
}

export function readStorage(key: string, area: StorageArea = 'localStorage'): string | undefined {
  return attempt(area, (storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Returns whether the write succeeded. */
export function writeStorage(key: string, value: string, area: StorageArea = 'localStorage'): boolean {
  return attempt(area, (storage) => storage.setItem(PREFIX + key, value) ?? true) ?? false;
}

export function removeStorage(key: string, area: StorageArea = 'localStorage'): void {
  attempt(area, (storage) => storage.removeItem(PREFIX + key));
}

/** Lists the keys that begin with `start`, without that prefix. */
export function storageKeysAfter(start: string): string[] {
  const keys = attempt('localStorage', Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length));
}

let hasAsked = false;

/** Asks the browser not to evict the site's storage. Firefox prompts the user, so call this only once there is work. */
export function requestPersistence(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A page that is not served securely has no `storage`.
  navigator.storage?.persist?.().catch(() => undefined);
}

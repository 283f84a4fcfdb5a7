// Storage may be blocked or full. Neither may do harm.

type StorageArea = 'localStorage' | 'sessionStorage';

const PREFIX = 'mazewalk.';

function attempt<Value>(area: StorageArea, action: (storage: Storage) => Value): Value | undefined {
  try {
    return action(window[area]);
  } catch {
    return undefined;
  }
}

export function recall(key: string, area: StorageArea = 'localStorage'): string | undefined {
  return attempt(area, (storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Says whether it worked. */
export function keep(key: string, value: string, area: StorageArea = 'localStorage'): boolean {
  return attempt(area, (storage) => storage.setItem(PREFIX + key, value) ?? true) ?? false;
}

export function forget(key: string, area: StorageArea = 'localStorage'): void {
  attempt(area, (storage) => storage.removeItem(PREFIX + key));
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  const keys = attempt('localStorage', Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length));
}

let hasAsked = false;

/** Asks the browser not to evict the site's storage. Firefox asks the user, so it is done only when there is work. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A page that is not served securely has no `storage`.
  navigator.storage?.persist?.().catch(() => undefined);
}

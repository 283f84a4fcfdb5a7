// Storage may be blocked or full. Neither may do harm.

type Area = 'localStorage' | 'sessionStorage';

export function recall(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(`mazewalk.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it worked. */
export function keep(key: string, value: string, area: Area = 'localStorage'): boolean {
  try {
    window[area].setItem(`mazewalk.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

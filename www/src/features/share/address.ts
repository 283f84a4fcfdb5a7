// Where readers will find the site.

/** Hosts that only this computer, or its network, can reach. */
const LOCAL =
  /^([^.]*|.*\.(local|localhost|test|internal)|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

export const ownFolder = (): string => new URL('.', location.href).href;
export const isLocal = (): boolean => LOCAL.test(location.hostname);

/** Stands in for the host of an address that is only a path. */
const OWN_SITE = 'https://own.invalid';

/** The folder that a web address or a path from a site's root names, in characters that are safe in HTML and Markdown alike. */
export function folderOf(address: string): string | undefined {
  try {
    const given = address.trim();
    // A path from the post's own folder would be wrong in every other post.
    if (/^[.\\]/.test(given)) return undefined;
    const url = /^(\/|[a-z][\w+.-]*:(?!\d))/i.test(given) ? new URL(given, OWN_SITE) : new URL(`https://${given}`);
    const path = url.pathname.replace(/\/[^/]*\.(html?|js)$/, '/').replace(/\/?$/, '/');
    const escaped = path.replace(
      /[^\w/%.~-]/g,
      (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
    );
    if (url.origin === OWN_SITE) return escaped.replace(/^\/+/, '/');
    return /^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?$/.test(url.origin) ? url.origin + escaped : undefined;
  } catch {
    return undefined;
  }
}

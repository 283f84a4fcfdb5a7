// The addresses at which readers will find the site.

/** Hosts that only this computer, or its network, can reach. */
const LOCAL =
  /^([^.]*|.*\.(local|localhost|test|internal)|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

export const ownFolder = (): string => new URL('.', location.href).href;
export const isLocal = (): boolean => LOCAL.test(location.hostname);

/** A placeholder host for resolving an address that is only a path. */
const OWN_SITE = 'https://own.invalid';

/** A first segment that names a host, and not a folder or a file: it has a port, or a dot and a domain's ending. */
const HOST = /^(?:[^/]*:\d+|localhost|[\d.]{7,}|\[.*\]|[^/.][^/]*\.(?!(?:js|html?)(?:[/?#]|$))\p{L}{2,})(?:[/?#]|$)/iu;

/** The folders that a post refers to. */
export interface Addresses {
  /** The folder of mazewalk.js. */
  script: string;
  /** The folder of index.html and embed.html. */
  site: string;
  /** If the playground is not beside the script: the page that a figure's Open button leads to, or '' for none. */
  open: string | undefined;
}

export const isRelative = (folder: string): boolean => folder.startsWith('.');
export const isOnWeb = (folder: string): boolean => /^https?:/.test(folder);

/**
 * The folder that a web address or a path names, in characters that are safe in HTML and Markdown alike. A relative
 * path stays relative.
 */
export function folderOf(address: string): string | undefined {
  const trimmed = address.trim();
  if (!trimmed || trimmed.includes('\\')) return undefined;
  const isAbsolute = /^(\/|[a-z][\w+.-]*:(?!\d))/i.test(trimmed);
  const isHost = !isAbsolute && HOST.test(trimmed);
  try {
    const url = new URL(isHost ? `https://${trimmed}` : trimmed, OWN_SITE);
    const path = url.pathname.replace(/\/[^/]*\.(html?|js)$/i, '/').replace(/\/?$/, '/');
    const escaped = path.replace(
      /[^\w/%.~-]/g,
      (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
    );
    if (url.origin !== OWN_SITE)
      return /^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?$/.test(url.origin) ? url.origin + escaped : undefined;
    // URL resolution dropped any leading `../`, which is restored here.
    const start = isAbsolute ? '/' : (/^(?:\.\/)?((?:\.\.\/)+)/.exec(`${trimmed}/`)?.[1] ?? './');
    return escaped.replace(/^\/+/, start);
  } catch {
    return undefined;
  }
}

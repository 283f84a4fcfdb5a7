/** The oldest browsers that the docs promise, by the names of MDN's data. */
export const OLDEST = { chrome: 111, firefox: 115, safari: 16.4, safari_ios: 16.5 };

/** As esbuild's targets. */
export const BROWSERS = Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version);

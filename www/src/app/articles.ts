import type { App } from './feature';

/** The address of an article in the current language. */
export const articleAddress = ({ store }: App, name: string): string =>
  `${name}${store.language === 'zh' ? '.zh' : ''}.html`;

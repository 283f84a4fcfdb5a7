// Turns a page's marked code into figures and connects prose links to them, whenever either is added.

import { upgradeCodeWithin } from './code-blocks';
import { listenToProse, upgradeLinksWithin } from './prose';

/** Code is upgraded before links, because a link looks up its figure. */
function upgrade(nodes: Node[]): void {
  const elements = nodes.flatMap((node) => (node instanceof Element ? node : (node.parentElement ?? [])));
  elements.forEach(upgradeCodeWithin);
  elements.forEach(upgradeLinksWithin);
}

export function upgradePage(): void {
  // While the page is being parsed, a block may be only half there.
  if (document.readyState === 'loading') {
    document.addEventListener('DOMContentLoaded', upgradePage);
    return;
  }
  listenToProse();
  upgrade([document.documentElement]);
  const observer = new MutationObserver((changes) => upgrade(changes.flatMap(({ addedNodes }) => [...addedNodes])));
  observer.observe(document, { childList: true, subtree: true });
}

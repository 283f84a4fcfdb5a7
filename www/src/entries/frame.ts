// embed.html: shows the maze of its fragment. The query string gives the element's other attributes.

import { OPTIONS } from '../embed/options';

const element = document.querySelector('maze-walk') as HTMLElement;
const follow = (): void => element.setAttribute('maze', location.hash.slice(1));
for (const [name, value] of new URLSearchParams(location.search)) {
  if (OPTIONS.includes(name)) element.setAttribute(name, value);
  if (name === 'theme') document.documentElement.style.colorScheme = value;
}
follow();
addEventListener('hashchange', follow);

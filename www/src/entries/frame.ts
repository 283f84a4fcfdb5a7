// embed.html: shows the maze of its fragment. The query string gives the element's flags.

const element = document.querySelector('maze-walk') as HTMLElement;
const follow = (): void => element.setAttribute('maze', location.hash.slice(1));
for (const [name, value] of new URLSearchParams(location.search)) {
  if (['autoplay', 'editable', 'lang', 'theme'].includes(name)) element.setAttribute(name, value);
}
follow();
addEventListener('hashchange', follow);

export {};

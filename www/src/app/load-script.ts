/** Loads a script and resolves to the value of its `ready` event. A classic script is used so that `file://` works. */
export function loadScript<Loaded>(src: string): Promise<Loaded> {
  return new Promise((resolve, reject) => {
    // A script that has loaded without the event is damaged, or is some page that was sent in its place.
    const script = Object.assign(document.createElement('script'), { src, onerror: reject, onload: reject });
    script.addEventListener('ready', (event) => resolve((event as CustomEvent).detail));
    document.head.append(script);
  });
}

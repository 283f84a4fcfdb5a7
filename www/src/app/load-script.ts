/** What a script beside the page hands over. It is a classic one, so that it loads from `file://` too. */
export function loadScript<Loaded>(src: string): Promise<Loaded> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src, onerror: reject });
    script.addEventListener('ready', (event) => resolve((event as CustomEvent).detail));
    document.head.append(script);
  });
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the blob only after prompting the user.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

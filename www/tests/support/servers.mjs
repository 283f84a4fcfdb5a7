import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const dist = fileURLToPath(new URL('../../dist', import.meta.url));

async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** The built site under a sub-path, with no CORS headers. `?policy=` sets a content policy. */
export async function serveSite() {
  const files = sirv(dist, { dev: true });
  const { origin, close } = await listen((request, response) => {
    const url = new URL(request.url, 'http://site');
    if (url.searchParams.has('policy')) response.setHeader('content-security-policy', url.searchParams.get('policy'));
    request.url = url.pathname.startsWith('/tools/maze/') ? url.pathname.slice('/tools/maze'.length) : '/missing';
    files(request, response);
  });
  return { url: `${origin}/tools/maze/`, close };
}

export const serveFolder = (folder) => listen(sirv(folder, { dev: true }));

/** A second origin. `publish` returns a page's address. */
export async function serveBlog() {
  const pages = [];
  const { origin, close } = await listen((request, response) => {
    const { body = '', headers } = pages[request.url.slice(1)] ?? {};
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(body);
  });
  return {
    publish: (body, headers) => `${origin}/${pages.push({ body: `<!doctype html>${body}`, headers }) - 1}`,
    close,
  };
}

// Serves a folder on loopback: node serve.mjs FOLDER PORT

import { createServer } from 'node:http';
import sirv from 'sirv';

const [folder = '.', first = '8000'] = process.argv.slice(2);
let port = Number(first);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`error: ${first} is not a port`);
  process.exit(2);
}

const server = createServer(sirv(folder, { dev: true }));
server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  console.error(`Port ${port} is taken; trying the next.`);
  server.listen(++port, '127.0.0.1');
});
server.on('listening', () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`\nmazewalk is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
});
server.listen(port, '127.0.0.1');

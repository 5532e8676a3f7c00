import { once } from 'node:events';
import { connect } from 'node:net';
import { settlesWithin } from './async.ts';

const CONNECT_MS = 1000;

export async function isListening(port: number, host: string): Promise<boolean> {
  // `localhost` may be either of two addresses.
  const socket = connect({ port, host, autoSelectFamily: true });
  await settlesWithin(once(socket, 'connect'), CONNECT_MS);
  const isOpen = socket.readyState === 'open';
  socket.destroy();
  return isOpen;
}

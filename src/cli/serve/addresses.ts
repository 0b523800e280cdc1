import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** These mean "every network" to a server, but are no address that a browser will visit. */
const EVERY_NETWORK = ['0.0.0.0', '::'];

export function isLoopback(host = ''): boolean {
  return /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1\]?)$/.test(host);
}

/** Where this machine's own browser finds a server that listens on `host`. */
export function ownAddress(host: string, port: number): string {
  return addressOf(EVERY_NETWORK.includes(host) ? '127.0.0.1' : host, port);
}

/** Where other devices find it, if that is somewhere else. */
export function networkAddresses(
  host: string,
  port: number,
  interfaces = networkInterfaces,
): string[] {
  if (!EVERY_NETWORK.includes(host)) return [];
  return Object.values(interfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => addressOf(address, port));
}

function addressOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

import { expect, test } from 'vitest';
import { networkAddresses, ownAddress } from '../../src/cli/serve/addresses.ts';

const interfaces = () => ({
  loopback: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wifi: [
    { address: 'fe80::1', family: 'IPv6', internal: false },
    { address: '192.168.1.20', family: 'IPv4', internal: false },
  ],
});

test.each([
  ['127.0.0.1', 'http://127.0.0.1:3099/', []],
  ['::1', 'http://[::1]:3099/', []],
  ['0.0.0.0', 'http://127.0.0.1:3099/', ['http://192.168.1.20:3099/']],
  ['::', 'http://127.0.0.1:3099/', ['http://192.168.1.20:3099/']],
])('a server on %s names the addresses that reach it', (host, own, others) => {
  expect(ownAddress(host, 3099)).toBe(own);
  expect(networkAddresses(host, 3099, interfaces)).toEqual(others);
});

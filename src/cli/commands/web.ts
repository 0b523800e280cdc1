import { fileURLToPath } from 'node:url';
import { networkAddresses, ownAddress } from '../addresses.ts';
import { openBrowser } from '../open-browser.ts';
import { print } from '../output.ts';
import { servePage } from '../page-server.ts';

export interface WebOptions {
  readonly port?: number;
  readonly host: string;
  readonly open: boolean;
}

const BUILT_PAGE = fileURLToPath(new URL('../../../web', import.meta.url));

export async function web({ port, host, open }: WebOptions): Promise<void> {
  const taken = await servePage(BUILT_PAGE, host, port);
  const address = ownAddress(host, taken);
  const others = networkAddresses(host, taken).map((each) => `From another device: ${each}\n`);
  await print(`Surefoot is at ${address}\n${others.join('')}Press Ctrl+C to stop.\n`);
  if (open) openBrowser(address);
}

import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import words from '../../locales/compiled/en/cli.ts';
import { print } from '../io/output.ts';
import { networkAddresses, ownAddress } from '../serve/addresses.ts';
import { servePage } from '../serve/page-server.ts';

export interface WebOptions {
  readonly port?: number;
  readonly host: string;
  readonly open: boolean;
}

const BUILT_PAGE = fileURLToPath(new URL('../../../web', import.meta.url));

export async function web({ port, host, open }: WebOptions): Promise<void> {
  const taken = await servePage(BUILT_PAGE, host, port);
  const address = ownAddress(host, taken);
  const others = networkAddresses(host, taken).map((each) =>
    words.web.otherAddress({ address: each }),
  );
  await print(words.web.serving({ address, others: others.join('') }));
  if (open) openBrowser(address);
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** Failure is ignored: a server or a container has no browser, and the address is printed anyway. */
function openBrowser(address: string): void {
  const opener = OPENERS[process.platform] ?? 'xdg-open';
  // Detached, so that the Ctrl+C that stops the server leaves the browser open.
  spawn(opener, [address], { detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}

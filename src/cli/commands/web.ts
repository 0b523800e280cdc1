import { fileURLToPath } from 'node:url';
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
  const address = await servePage(BUILT_PAGE, host, port);
  await print(`Surefoot is at ${address}\nPress Ctrl+C to stop.\n`);
  if (open) openBrowser(address);
}

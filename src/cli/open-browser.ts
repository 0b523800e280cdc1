import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** Failure is ignored: a server or a container has no browser, and the address is printed anyway. */
export function openBrowser(address: string): void {
  const opener = OPENERS[process.platform] ?? 'xdg-open';
  // Detached, so that the Ctrl+C that stops the server leaves the browser open.
  spawn(opener, [address], { detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}

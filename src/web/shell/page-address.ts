/** The page's own address, to which a link adds its fragment. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}

/** Served by `surefoot web`, the page has an address that means nothing on another computer. */
export function isLoopback(): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
}

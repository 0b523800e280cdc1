// A browser that is short of room may clear a site's storage, unless it has agreed to keep it.
// There is no `navigator.storage` on plain HTTP.

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Firefox puts the question to the player, so ask only when there is something worth keeping. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

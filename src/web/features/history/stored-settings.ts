import { CHECKS, changeSettings, readSettings } from '../../shell/settings.ts';

/** Those that the player has changed. */
export function storedSettings(): Record<string, unknown> {
  return readSettings() ?? {};
}

/** Takes a backup's valid settings, except where the player has made a choice here too. */
export function adoptSettings(values: Readonly<Record<string, unknown>>): void {
  const own = storedSettings();
  const taken = Object.entries(CHECKS)
    .filter(([name, check]) => !(name in own) && check(values[name]))
    .map(([name]) => [name, values[name]] as const);
  if (taken.length > 0) changeSettings(Object.fromEntries(taken));
}

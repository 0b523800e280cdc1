import { useEffect, useMemo } from 'preact/hooks';

/** Aborted when the component goes, so that the worker does nothing more for it. */
export function useLifetime(): AbortSignal {
  const controller = useMemo(() => new AbortController(), []);
  useEffect(() => () => controller.abort(), []);
  return controller.signal;
}

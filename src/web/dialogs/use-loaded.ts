import { useEffect, useState } from 'preact/hooks';

/** Undefined until `load`, which is called once, has answered. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value | undefined>(undefined);
  useEffect(() => void load().then(setValue), []);
  return value;
}

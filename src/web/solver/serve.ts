import { expose } from 'comlink';
import { SurefootError } from '../../engine/problems.ts';

/** A thrown error would reach the page without the code that lets it be translated. */
type Reply = { answer: unknown } | { problem: Pick<SurefootError, 'code' | 'details'> };

export type Table = Record<string, (...args: never[]) => unknown>;
export type Call = (
  name: string,
  args: unknown[],
  onProgress?: (share: number) => void,
) => Promise<Reply>;

/** Makes this worker answer calls to the functions of a table. */
export function serve(table: Table): void {
  const call: Call = async (name, args, onProgress) => {
    try {
      const all = onProgress ? [...args, onProgress] : args;
      return { answer: await Reflect.apply(table[name], table, all) };
    } catch (error) {
      if (!(error instanceof SurefootError)) throw error;
      const { code, details } = error as SurefootError;
      return { problem: { code, details } };
    }
  };
  expose(call);
}

import { expose } from 'comlink';
import { SurefootError } from '../../engine/problems.ts';
import { type Methods, methods } from './methods.ts';

/** A thrown error would reach the page without the code that lets it be translated. */
type Reply = { answer: unknown } | { problem: Pick<SurefootError, 'code' | 'details'> };

function call(name: keyof Methods, args: unknown[], onProgress?: (share: number) => void): Reply {
  try {
    return {
      answer: Reflect.apply(methods[name], methods, onProgress ? [...args, onProgress] : args),
    };
  } catch (error) {
    if (!(error instanceof SurefootError)) throw error;
    const { code, details } = error as SurefootError;
    return { problem: { code, details } };
  }
}

export type Call = typeof call;

expose(call);

import { readAny } from '../../formats/any/read-any.ts';
import { type WritableFormat, writeAs } from '../../formats/any/write-any.ts';
import { readFileAs, writeAtomically } from '../io/files.ts';
import { print } from '../io/output.ts';

export async function convert(
  input: string,
  output: string,
  format: WritableFormat,
): Promise<void> {
  const converted = await readFileAs(input, (bytes) => writeAs(format, readAny(bytes, input)));
  await (output === '-' ? print(converted) : writeAtomically(output, converted));
}

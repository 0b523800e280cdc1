import { readAny } from '../../formats/read-any.ts';
import { type WritableFormat, writeAs } from '../../formats/write-any.ts';
import { print } from '../output.ts';
import { readFileAs } from '../read-file.ts';
import { writeWhole } from '../write-file.ts';

export async function convert(
  input: string,
  output: string,
  format: WritableFormat,
): Promise<void> {
  const converted = await readFileAs(input, (bytes) => writeAs(format, readAny(bytes, input)));
  await (output === '-' ? print(converted) : writeWhole(output, converted));
}

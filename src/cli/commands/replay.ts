import { escapeControls } from '../../engine/problems.ts';
import { readAny } from '../../formats/any/read-any.ts';
import { type Report, reportOn } from '../../formats/any/report.ts';
import { causeOf } from '../../terminal/cause.ts';
import { listFiles, readFileAs } from '../io/files.ts';
import { print, reportFailure } from '../io/output.ts';

const EMPTY = 'this folder has no files';

export interface ReplayOptions {
  readonly json?: boolean;
}

export async function replay(paths: readonly string[], { json }: ReplayOptions): Promise<void> {
  const fail = async (file: string, error: Error): Promise<void> => {
    // The inner cause, since the outer one starts with the file's name.
    if (json) await print(jsonLine({ file, error: causeOf(error.cause ?? error) }));
    reportFailure(error);
  };
  for (const path of paths) {
    const files = await listFiles(path);
    if (files.length === 0) await fail(path, new Error(`${path}: ${EMPTY}`, { cause: EMPTY }));
    for (const file of files) {
      try {
        const report = await readFileAs(file, (bytes) => reportOn(readAny(bytes, file)));
        await print(json ? jsonLine({ file, ...report }) : summary(file, report));
      } catch (error) {
        await fail(file, error as Error);
      }
    }
  }
}

/** JSON lets through some characters that steer a terminal, but can hold their escapes. */
function jsonLine(value: object): string {
  return `${escapeControls(JSON.stringify(value))}\n`;
}

function summary(file: string, report: Report): string {
  const { format, kind, width, height, mines } = report;
  const lines = [`${format.toUpperCase()} ${kind}, ${width}x${height}/${mines}`];
  if (report.kind === 'replay') {
    const { player, outcome, timeMs, solvedBbbv, bbbvPerSecond, left, right, double, ioe } = report;
    if (player) lines.push(`Player: ${player}`);
    lines.push(
      `Result: ${outcome}, ${(timeMs / 1000).toFixed(3)} s, solved 3BV ${solvedBbbv}, 3BV/s ${bbbvPerSecond?.toFixed(3) ?? '-'}`,
      `Clicks: ${left} left, ${right} right, ${double} double, efficiency ${ioe === null ? '-' : `${Math.round(ioe * 100)}%`}`,
    );
  }
  if (report.kind !== 'position') {
    const { bbbv, openings, islands, zini } = report;
    lines.push(`Board:  3BV ${bbbv}, ZiNi ${zini}, openings ${openings}, islands ${islands}`);
  }
  return `${[file, ...lines].map(escapeControls).join('\n  ')}\n`;
}

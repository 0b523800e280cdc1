import { escapeControls } from '../../engine/problems.ts';
import { readAny } from '../../formats/read-any.ts';
import { type Report, reportOn } from '../../formats/report.ts';
import { causeOf } from '../../terminal/cause.ts';
import { reportFailure } from '../failure.ts';
import { print } from '../output.ts';
import { readFileAs } from '../read-file.ts';

export interface ReplayOptions {
  readonly json?: boolean;
}

export async function replay(files: readonly string[], { json }: ReplayOptions): Promise<void> {
  for (const file of files) {
    try {
      const report = await readFileAs(file, (bytes) => reportOn(readAny(bytes, file)));
      await print(json ? jsonLine({ file, ...report }) : summary(file, report));
    } catch (error) {
      // The inner cause, since the outer one starts with the file's name.
      if (json) await print(jsonLine({ file, error: causeOf((error as Error).cause ?? error) }));
      reportFailure(error);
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

import type { Cell } from '../../engine/grid.ts';
import type { Layout } from '../../engine/layout.ts';
import type { Position } from '../../engine/position.ts';
import { SurefootError } from '../../engine/problems.ts';
import { Game } from '../../play/game.ts';
import { isHexMbf, readHexMbf, readMbf } from '../boards/mbf.ts';
import { isMinePosition, readMinePosition } from '../boards/mine.ts';
import { isPttacg, readPttacg } from '../boards/pttacg.ts';
import { isTatham, readTatham } from '../boards/tatham.ts';
import { parseLayout } from '../layout-text.ts';
import { POSITION_MARK, parsePositionLink } from '../links/position-link.ts';
import { parseShareLink, SHARE_MARK } from '../links/share-link.ts';
import { type Opened, refusal } from '../opened.ts';
import { parsePosition } from '../position-text.ts';
import { readAvf } from '../replays/avf.ts';
import { readEvf } from '../replays/evf.ts';
import { isSignedMvf, readMvf } from '../replays/mvf.ts';
import { isRawvf, readRawvf } from '../replays/rawvf.ts';
import { isRmv, readRmv } from '../replays/rmv.ts';
import { checkFileSize, extensionOf, UnknownFile } from '../text.ts';

export type { Opened } from '../opened.ts';

type Reader = (file: UnknownFile) => Opened;

const avf: Reader = ({ bytes }) => readAvf(bytes);
const evf: Reader = ({ bytes }) => readEvf(bytes);
const link: Reader = ({ text }) => ({ kind: 'board', format: 'link', ...parseShareLink(text) });
const mbf: Reader = ({ bytes }) => readMbf(bytes);
const mvf: Reader = ({ bytes }) => readMvf(bytes);
const positionLink: Reader = ({ text }) => ({
  kind: 'position',
  format: 'link',
  position: parsePositionLink(text),
});
const rmv: Reader = ({ bytes }) => readRmv(bytes);

const BINARY = { avf, evf, mbf, abf: mbf, mvf, rmv };
const TEXTUAL = { rawvf: readRawvf, mine: readMinePosition, tatham: readTatham };
const BY_EXTENSION = new Map<string, Reader>(Object.entries({ ...BINARY, ...TEXTUAL }));

/** A file with one of these signs is of that format, even if it then proves damaged. */
const BY_SIGN: readonly (readonly [(file: UnknownFile) => boolean, Reader])[] = [
  [({ bytes }) => isRmv(bytes), rmv],
  [({ bytes }) => isSignedMvf(bytes), mvf],
  [isRawvf, readRawvf],
  [(file) => file.isText && file.text.includes(SHARE_MARK), link],
  [(file) => file.isText && file.text.includes(POSITION_MARK), positionLink],
  [(file) => file.isText && isPttacg(file), readPttacg],
  [(file) => file.isText && isTatham(file), readTatham],
  [(file) => file.isText && isMinePosition(file), readMinePosition],
  [(file) => file.isText && isHexMbf(file), readHexMbf],
];

/** These have no sign, and can only be tried. */
const UNSIGNED = [mbf, avf, evf, mvf];

/** Reads a replay, a board or a position in any known format. The name is only a hint. */
export function readAny(bytes: Uint8Array, fileName = ''): Opened {
  return recognise(bytes, fileName, (file) =>
    looksLikePosition(file) ? readPositionText(file) : readLayoutText(file),
  );
}

/** The mines of any file that has them. */
export function readAnyBoard(bytes: Uint8Array, fileName = ''): { layout: Layout; start?: Cell } {
  return boardOf(readAny(bytes, fileName));
}

export function boardOf(opened: Opened): { layout: Layout; start?: Cell } {
  const { layout } = opened.kind === 'replay' ? opened.recording.setup : opened;
  if (!layout) throw refusal('no-layout');
  return { layout, ...(opened.kind === 'board' && opened.start && { start: opened.start }) };
}

/** A position; a board after its start cell; or a replay's end, short of a move that lost. */
export function readAnyPosition(bytes: Uint8Array, fileName = ''): Position {
  const opened = recognise(bytes, fileName, readPositionText);
  if (opened.kind === 'position') return opened.position;
  if (opened.kind === 'replay') {
    const game = new Game(opened.recording.setup, opened.recording.log);
    if (game.status === 'lost') game.apply({ kind: 'undo', time: 0 });
    return game.position;
  }
  const { layout, start } = opened;
  if (!start) throw refusal('no-position');
  return new Game({ layout }, [{ kind: 'open', ...start, time: 0 }]).position;
}

function recognise(bytes: Uint8Array, fileName: string, readGrid: Reader): Opened {
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw refusal('empty');
  const file = new UnknownFile(bytes);
  const named = BY_EXTENSION.get(extensionOf(fileName));
  const asNamed = named && attempt(named, file);
  if (asNamed && !(asNamed instanceof SurefootError)) return asNamed;

  const signed = BY_SIGN.find(([hasSign]) => hasSign(file))?.[1];
  if (signed) {
    if (asNamed && signed === named) throw asNamed;
    return signed(file);
  }
  for (const reader of UNSIGNED.filter((other) => other !== named)) {
    const result = attempt(reader, file);
    if (!(result instanceof SurefootError)) return result;
    // No file gets that far by chance.
    if ('cause' in result.details && result.details.cause === 'too-many-events') throw result;
  }
  const asGrid = file.isText ? attempt(readGrid, file) : refusal('unknown-format');
  if (!(asGrid instanceof SurefootError)) return asGrid;
  // Text with no row of cells in it was never meant as a board.
  throw asNamed ?? (asGrid.code === 'no-rows' ? refusal('unknown-format') : asGrid);
}

function attempt(read: Reader, file: UnknownFile): Opened | SurefootError {
  try {
    return read(file);
  } catch (error) {
    if (error instanceof SurefootError) return error;
    throw error;
  }
}

function readLayoutText({ text }: UnknownFile): Opened {
  return { kind: 'board', format: 'text', layout: parseLayout(text) };
}

function readPositionText({ text }: UnknownFile): Opened {
  return { kind: 'position', format: 'text', position: parsePosition(text) };
}

/** Both may stand under a line such as 9x9/10, and have `*` and digits. The other cells decide. */
function looksLikePosition({ head }: UnknownFile): boolean {
  const header = head.findIndex(({ text }) => /^\d+\s*[X×]\s*\d+\s*\/\s*\d+$/.test(text));
  const rows = head.slice(header + 1).filter(({ text }) => /^[#F?!X×*.\d\s]+$/.test(text));
  const count = (cells: RegExp): number =>
    rows.reduce((sum, { text }) => sum + (text.match(cells)?.length ?? 0), 0);
  return header < 0 ? count(/[#F]/g) > count(/[.*]/g) : count(/[#F?!X×]/g) > count(/\./g);
}

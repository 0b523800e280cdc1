// The text that converters, FreeSweeper and LlamaSweeper write.

import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import type { Layout } from '../../engine/layout.ts';
import { quote } from '../../engine/quote.ts';
import { readLayout } from '../layout-text.ts';
import { checkMineCount, checkSize } from '../mine-lists.ts';
import { type OpenedReplay, refusal } from '../opened.ts';
import { parsePlayedAt } from '../played-at.ts';
import { exactly } from '../position-text.ts';
import { filledLines, firstOf, type Line, plainForm, type UnknownFile } from '../text.ts';
import { decodeName, type EventKind, type PlayerName, ReplayBuilder } from './events.ts';

/** By key, in capitals. Each line's text is the value alone. */
type Header = ReadonlyMap<string, Line>;
type Lines = Generator<Line, undefined>;

const MOST_HEADER_LINES = 1000;
const LONGEST_LINE = 1000;
const OTHER_RULES = ['ElmarTechnique', 'NonoMouse', 'SuperFlag', 'Lives', 'Autoflag', 'Lawnmower'];

const MOUSE_EVENT = /^(\S+)\s+(mv|[lrm][cr]|sc|mt)\b/i;
const TIME = /^([-−+]?)(\d{1,9})(?:[.,](\d+))?$/;
const PIXELS = /\(\s*([-−]?\d{1,9})(?:\.\d+)?[\s,]+([-−]?\d{1,9})(?:\.\d+)?\s*\)/;

/** A grid may well have the title "Board:", so that line alone is not enough. */
export function isRawvf({ head }: UnknownFile): boolean {
  const has = (key: RegExp): boolean => head.some(({ text }) => key.test(text));
  return has(/^RAWVF_VERSION\s*:/) || (has(/^BOARD\s*:$/) && has(/^(WIDTH|HEIGHT|EVENTS)\s*:/));
}

export function readRawvf(file: UnknownFile): OpenedReplay {
  const lines = filledLines(file.text);
  const header = readHeader(lines);
  checkRules(header);
  const replay = new ReplayBuilder({
    layout: readBoard(lines, header),
    cellSize: wholeNumber(header, 'SquareSize'),
    marks: (keyword(header, 'Marks') ?? keyword(header, 'QuestionMarks')) === 'ON',
    leftChords: keyword(header, 'SuperClick') === 'ON',
  });
  for (const line of lines) readEvent(line, replay);
  const version = header.get('RAWVF_VERSION')?.text ?? 'none';
  const playedAt = parsePlayedAt(keyword(header, 'Timestamp') ?? '');
  return replay.finish({ format: 'rawvf', version, player: readPlayer(file, header), playedAt });
}

function readHeader(lines: Lines): Header {
  const header = new Map<string, Line>();
  for (const { number, text } of firstOf(lines, MOST_HEADER_LINES)) {
    const [, name, value] = /^([^:：]*)[:：](.*)/s.exec(text.slice(0, LONGEST_LINE)) ?? [];
    if (!name) continue;
    const key = plainForm(name).replace(/[\s\u200B]/g, '');
    header.set(key, { number, text: value.trim() });
    if (key === 'BOARD' && !value.trim()) return header;
  }
  throw refusal('missing-field', { name: 'Board:' });
}

function keyword(header: Header, key: string): string | undefined {
  const value = header.get(key.toUpperCase())?.text;
  return value ? plainForm(value).replaceAll('\u200B', '') : undefined;
}

function wholeNumber(header: Header, key: string): number | undefined {
  const line = header.get(key.toUpperCase());
  const digits = keyword(header, key);
  if (!line || digits === undefined) return undefined;
  if (!/^\d{1,9}$/.test(digits))
    throw refusal('bad-number', { line: line.number, text: quote(line.text) });
  return Number(digits);
}

function checkRules(header: Header): void {
  if (keyword(header, 'Level') === 'MARATHON') throw refusal('other-rules', { name: 'Marathon' });
  for (const rule of OTHER_RULES) {
    const ordinary = ['OFF', 'NO', 'FALSE', '0', ...(rule === 'Lives' ? ['1'] : [])];
    if (!ordinary.includes(keyword(header, rule) ?? 'OFF'))
      throw refusal('other-rules', { name: rule });
  }
}

function readBoard(lines: Lines, header: Header): Layout {
  const side = (key: string): number => {
    const value = wholeNumber(header, key);
    if (value === undefined) throw refusal('missing-field', { name: `${key}:` });
    return value;
  };
  const { width, height } = checkSize({ width: side('Width'), height: side('Height') });
  const rows = exactly(height, firstOf(lines, height), header.get('BOARD')?.number ?? 0);
  const layout = readLayout(rows, width);
  return checkMineCount(layout, wholeNumber(header, 'Mines') ?? layout.mines);
}

/** Lines that are no mouse event tell what the events did, and are skipped. */
function readEvent({ number, text }: Line, replay: ReplayBuilder): void {
  if (text.length < '0 mt'.length) return;
  let line = text.slice(0, LONGEST_LINE).trim();
  if (/[\u200B！-～]/.test(line)) line = plainForm(line).replaceAll('\u200B', '').trim();
  const event = MOUSE_EVENT.exec(line);
  if (!event) return;
  const kind = event[2].toLowerCase() as EventKind;
  const time = TIME.exec(event[1]);
  const pixels = kind === 'mt' ? ['', '0', '0'] : PIXELS.exec(line);
  if (!time || !pixels) throw refusal('bad-event', { line: number });
  const [, sign, seconds, fraction = ''] = time;
  const milliseconds = signed(sign + seconds + fraction.padEnd(3, '0').slice(0, 3));
  replay.add(kind, milliseconds, signed(pixels[1]), signed(pixels[2]));
}

/** Adding 0 turns -0 into 0. */
function signed(digits: string): number {
  return Number(digits.replace('−', '-')) + 0;
}

/** The name is read from the bytes, because it may be in a Windows code page. */
function readPlayer({ bytes }: UnknownFile, header: Header): PlayerName {
  const text = header.get('PLAYER')?.text ?? '';
  const encoding = getBOMEncoding(bytes);
  if (encoding) return { text, encoding };
  const start = bytes.subarray(0, 4 * LONGEST_LINE);
  const line = /^[ \t]*player[ \t]*:(.*)[\r\n]/dim.exec(String.fromCharCode(...start));
  const span = line?.indices?.[1];
  return span ? decodeName(start.subarray(...span)) : { text, encoding: 'utf-8' };
}

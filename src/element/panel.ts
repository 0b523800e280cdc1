import type { Art } from '../board/art/art.ts';
import { type Board, createBoard } from '../board/board.ts';
import type { BoardConfig, Shown } from '../board/config.ts';
import { create, onPixelRatioChange } from '../board/dom.ts';
import { createHeader, type HeaderConfig } from '../board/header.ts';
import { clamp, type Size } from '../engine/grid.ts';
import type { Words } from './appearance.ts';

const IS_TOUCH = matchMedia('(pointer: coarse)').matches;

/** The rest are in CSS pixels. This is a cell's size unless the page gives the element a width. */
const USUAL_CELL = IS_TOUCH ? 36 : 24;
/** With no smallest size a board never starts out scrolling, and so leaves the page's scrolling alone. */
const CELL_SIZES = { smallest: 0, largest: 64, scrolled: 0 };
const UNIT = 1.5;
/** What `element.css` puts around the board, and a little of the page. */
const SURROUND = { width: 20 * UNIT, height: 63 * UNIT + 24 };
const HEADER_WIDTH = 122 * UNIT;
const LEAST_HEIGHT = 320;

export interface PanelConfig extends Pick<BoardConfig, 'onAction'> {
  readonly shown: Shown;
  readonly art: Art;
  readonly words: Words;
  /** A diagram has neither these nor a face. */
  readonly counters?: Pick<HeaderConfig, 'shown' | 'seconds'>;
}

/** A board under its header, sized to suit `parent`. */
export class Panel {
  readonly board: Board;
  readonly #parent: HTMLElement;
  readonly #header = create('div', { class: 'header' });
  readonly #showHeader: (config: HeaderConfig) => void;
  /** It is as wide as the parent but has no height, so resizing the board does not resize it. */
  readonly #ruler = create('div', {});
  readonly #resizes = new ResizeObserver(() => this.#fit());
  readonly #life = new AbortController();
  #config: PanelConfig;
  #isPressing = false;

  constructor(parent: HTMLElement, config: PanelConfig, onNewGame: () => void) {
    const element = create('div', {});
    [this.#parent, this.#config] = [parent, config];
    parent.replaceChildren(this.#ruler, create('div', { class: 'panel' }, this.#header, element));
    parent.style.setProperty('--unit', `${UNIT}px`);
    this.#showHeader = createHeader(this.#header, onNewGame);
    this.board = createBoard(element, {
      ...boardConfigOf(config),
      cellSizes: CELL_SIZES,
      room: this.#room(),
      onPressing: (isPressing) => {
        this.#isPressing = isPressing;
        this.#drawHeader();
      },
    });
    this.show(config);
    this.#fit();
    this.#resizes.observe(this.#ruler);
    onPixelRatioChange(() => this.#drawHeader(), this.#life.signal);
  }

  show(config: PanelConfig): void {
    const inside = Math.max(
      config.shown.position.width * USUAL_CELL,
      config.counters ? HEADER_WIDTH : 0,
    );
    this.#config = config;
    this.#parent.style.setProperty('--usual-width', `${inside + SURROUND.width}px`);
    this.#header.hidden = !config.counters;
    this.board.set(boardConfigOf(config));
  }

  sayCounters(): void {
    const counters = this.#header.querySelectorAll('.counter');
    this.board.say(Array.from(counters, (each) => each.getAttribute('aria-label')).join(', '));
  }

  destroy(): void {
    this.#life.abort();
    this.#resizes.disconnect();
    this.board.destroy();
    this.#parent.replaceChildren();
    this.#parent.style.removeProperty('--usual-width');
  }

  #fit(): void {
    this.board.set({ room: this.#room() });
  }

  #room(): () => Size {
    const width = clamp(this.#ruler.offsetWidth - SURROUND.width, 1, Infinity);
    const height = Math.max(LEAST_HEIGHT, innerHeight - SURROUND.height);
    return () => ({ width, height });
  }

  #drawHeader(): void {
    const { counters, art, words } = this.#config;
    const scale = { unit: UNIT, ratio: devicePixelRatio };
    if (counters)
      this.#showHeader({
        ...counters,
        ...scale,
        art,
        words: words.game,
        pressing: this.#isPressing,
      });
  }
}

function boardConfigOf({
  shown,
  art,
  words,
  counters,
  onAction,
}: PanelConfig): Omit<BoardConfig, 'cellSizes'> {
  const help = counters ? words.element.gameHelp : words.element.diagramHelp;
  return {
    shown,
    art,
    onAction,
    words: { ...words.game.board, help },
    mayTurn: IS_TOUCH && !!counters,
  };
}

/** The colours of the modern themes' pictures. Their menus and dialogs are in `themes.css`. */
export interface Palette {
  /** Shows between the cells. */
  readonly ground: string;
  readonly covered: string;
  /** The lower lip of a covered cell, so that it differs from an open one in shape too. */
  readonly coveredEdge: string;
  readonly open: string;
  /** Behind the counters' digits. */
  readonly well: string;
  readonly ink: string;
  readonly flag: string;
  readonly danger: string;
  readonly onDanger: string;
  readonly start: string;
  readonly head: string;
  readonly onHead: string;
  /** From 1. A test holds them to AA contrast on `open`, and apart for colour-blind eyes. */
  readonly numbers: readonly string[];
}

export const LIGHT: Palette = {
  ground: '#ffffff',
  covered: '#a9c1dc',
  coveredEdge: '#6f8fb3',
  open: '#f3f5f8',
  well: '#eef2f7',
  ink: '#1b2533',
  flag: '#c81e2b',
  danger: '#c81e2b',
  onDanger: '#ffffff',
  start: '#0a5c36',
  head: '#ffd04d',
  onHead: '#1b2533',
  numbers: ['#2747ce', '#207c4f', '#cc3101', '#310075', '#4a1701', '#004049', '#070609', '#626570'],
};

export const DARK: Palette = {
  ground: '#1a212c',
  covered: '#50627d',
  coveredEdge: '#354257',
  open: '#11161e',
  well: '#11161e',
  ink: '#eef2f7',
  flag: '#ffb02e',
  danger: '#ff6b6b',
  onDanger: '#11161e',
  start: '#8ff0bd',
  head: '#ffd04d',
  onHead: '#11161e',
  numbers: ['#bad8ff', '#04b774', '#ef4610', '#b877ff', '#c7aa00', '#5d8796', '#f6efe2', '#adb1b9'],
};

/** The system's own colours, for a player who has forced them. Numbers differ by shape alone. */
export const FORCED: Palette = {
  ground: 'Canvas',
  covered: 'CanvasText',
  coveredEdge: 'CanvasText',
  open: 'Canvas',
  well: 'Canvas',
  ink: 'CanvasText',
  flag: 'Canvas',
  danger: 'Highlight',
  onDanger: 'HighlightText',
  start: 'Canvas',
  head: 'CanvasText',
  onHead: 'Canvas',
  numbers: Array.from({ length: 8 }, () => 'CanvasText'),
};

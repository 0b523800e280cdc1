/** The colours of the modern themes' pictures. Their menus and dialogs are in `themes.css`. */
export interface Palette {
  /** Shows between the cells. */
  readonly ground: string;
  readonly covered: string;
  /** The lower lip of a covered cell, so that it differs from an open one in shape too. */
  readonly coveredEdge: string;
  readonly open: string;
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
  ink: '#1b2533',
  flag: '#c81e2b',
  danger: '#c81e2b',
  onDanger: '#ffffff',
  start: '#0a5c36',
  head: '#ffd04d',
  onHead: '#1b2533',
  numbers: ['#1f63f0', '#2b7a5b', '#c93a00', '#231a8f', '#641400', '#7a3d78', '#0c0f14', '#4b4038'],
};

export const DARK: Palette = {
  ground: '#1a212c',
  covered: '#50627d',
  coveredEdge: '#354257',
  open: '#11161e',
  ink: '#eef2f7',
  flag: '#ffb02e',
  danger: '#ff6b6b',
  onDanger: '#11161e',
  start: '#8ff0bd',
  head: '#ffd04d',
  onHead: '#11161e',
  numbers: ['#5aa9ff', '#7fe0a0', '#ff6a4d', '#a66bff', '#ffd21f', '#22b5b0', '#ffffff', '#8a8078'],
};

/** The system's own colours, for a player who has forced them. Numbers differ by shape alone. */
export const FORCED: Palette = {
  ground: 'Canvas',
  covered: 'CanvasText',
  coveredEdge: 'CanvasText',
  open: 'Canvas',
  ink: 'CanvasText',
  flag: 'Canvas',
  danger: 'Highlight',
  onDanger: 'HighlightText',
  start: 'Canvas',
  head: 'CanvasText',
  onHead: 'Canvas',
  numbers: Array.from({ length: 8 }, () => 'CanvasText'),
};

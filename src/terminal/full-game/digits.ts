export const DIGIT_ROWS = 3;

const CHARACTERS = '0123456789- ';

/** Each character takes three columns of these. */
const FONTS = {
  lines: [
    '┏━┓  ╻╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓      ',
    '┃ ┃  ┃┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫╺━╸   ',
    '┗━┛  ╹┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛      ',
  ],
  ascii: [
    ' _     _  _     _  _  _  _  _       ',
    '| |  | _| _||_||_ |_   ||_||_| _    ',
    '|_|  ||_  _|  | _||_|  ||_| _|      ',
  ],
};

/** A counter's characters as seven-segment digits, row by row. */
export function bigDigits(text: string, font: keyof typeof FONTS): string[] {
  const places = Array.from(text, (character) => 3 * CHARACTERS.indexOf(character));
  return FONTS[font].map((row) => ` ${places.map((at) => row.slice(at, at + 3)).join('')} `);
}

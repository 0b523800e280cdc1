import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { surefoot } from '../support/cli.ts';

test.each(['--version', '-V'])('%s prints the version of the package', async (flag) => {
  const stdout = `${manifest.version}\n`;
  expect(await surefoot([flag])).toEqual({ status: 0, stdout, stderr: '' });
});

test.each(['--help', 'help', 'web --help', 'help play'])('%s gives examples', async (args) => {
  const { status, stdout } = await surefoot(args.split(' '));
  expect(status).toBe(0);
  expect(stdout).toContain('Examples:\n  surefoot');
});

describe('a failure is one line on standard error', () => {
  test.each([
    ['plya', 2, "unknown command 'plya' (did you mean play?)"],
    ['help nothing', 2, 'unknown command'],
    ['--colour', 2, "unknown option '--colour'"],
    ['--port 65536', 2, 'from 0 to 65535'],
    ['web --port http', 2, 'from 0 to 65535'],
    ['web --host=', 2, 'Use a name or an address'],
    ['play --seed', 2, 'argument missing'],
    ['play expert evil', 2, 'too many arguments'],
    ['play expert --board -', 2, 'not both'],
    ['play easy', 1, '"easy" is not a level'],
    ['play 1001x5/1', 1, 'from 1 to 1000, not 1001'],
    ['play 5x5/25', 1, 'from 0 to 24 mines, not 25'],
    ['play 5x5/99', 1, 'from 0 to 24 mines, not 99'],
    ['play --rule kind', 1, '"kind" is not a rule'],
    ['play --board absent.txt --json', 1, 'absent.txt: no such file'],
    ['play --board .', 1, 'a folder, not a file'],
  ])('%s exits with %i', async (args, expectedStatus, cause) => {
    const { status, stdout, stderr } = await surefoot(args.split(' '));
    expect({ status, stdout }).toEqual({ status: expectedStatus, stdout: '' });
    expect(stderr).toMatch(/^surefoot: .+\n$/);
    expect(stderr).toContain(cause);
  });
});

describe("a player's text cannot steer the terminal", () => {
  const CLEAR_SCREEN = '\u001b[2J';

  test.each([
    ['a command', [CLEAR_SCREEN], ''],
    ['an option', ['--port', CLEAR_SCREEN], ''],
    ['a level', ['play', CLEAR_SCREEN], ''],
    ['a file name', ['play', '--board', CLEAR_SCREEN], ''],
    ['a board', ['play', '--board', '-'], `*..\n${CLEAR_SCREEN}`],
    ['a move', ['play'], `${CLEAR_SCREEN}\nopen ${CLEAR_SCREEN}`],
  ])('as %s', async (_, args, input) => {
    const { stdout, stderr } = await surefoot(args, input);
    expect(stdout + stderr).toContain('\\u001b');
    expect(stdout + stderr).not.toContain('\u001b');
  });
});

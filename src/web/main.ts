import './themes/themes.css';
import './page.css';
import './panel/panel.css';
import './window.css';
import './board/board.css';
import './menus/menu-bar.css';
import './notices/notices.css';
import { effect } from '@preact/signals-core';
import { resetCameraWithLevel } from './board/camera.ts';
import { mountBoard } from './board/mount.ts';
import { openDialog } from './dialogs/open-dialog.ts';
import { part } from './dom.ts';
import { showHelp } from './help/show-help.ts';
import { fillsPage } from './media.ts';
import { focusMenuBar, mountMenuBar } from './menus/menu-bar.ts';
import { mountNotices } from './notices/notice-list.ts';
import { inBackground } from './notices/notices.ts';
import { mountHeader } from './panel/header.ts';
import { mountStatusLine } from './panel/status-line.ts';
import { mountTools } from './panel/tools.ts';
import { newGame, retry } from './session/commands.ts';
import { keepTime } from './session/current.ts';
import { openFirstGame } from './session/first-game.ts';
import { answerQuestions } from './session/questions.ts';
import { setting, settings } from './settings/settings.ts';
import { loadLanguage, text } from './text/text.ts';
import { loadLook, wantedLook } from './themes/theme.ts';

/** Calls `load` now and whenever `choice` changes. Gives the first call, to be waited for. */
function follow<Choice>(
  choice: { readonly value: Choice },
  load: (choice: Choice) => Promise<void>,
): Promise<unknown> {
  return new Promise((resolve) => {
    effect(() => resolve(inBackground(load(choice.value))));
  });
}

function loadSoundsOnceWanted(): void {
  let loading: Promise<unknown> | undefined;
  effect(() => {
    if (!settings.value.sound && !settings.value.music) return;
    loading ??= inBackground(
      import('./session/sounds.ts').then(({ startSounds }) => startSounds()),
    );
  });
}

function pressFunctionKey(event: KeyboardEvent): void {
  const command = event.shiftKey
    ? { F2: retry }[event.key]
    : { F1: showHelp, F2: newGame, F10: focusMenuBar }[event.key];
  if (!command) return;
  // Even behind a dialog, or F1 would open the browser's own help.
  event.preventDefault();
  if (!openDialog.peek()) command();
}

async function start(): Promise<void> {
  await Promise.all([
    follow(setting('language'), loadLanguage),
    follow(wantedLook, loadLook),
    openFirstGame(),
  ]);
  effect(() => {
    document.documentElement.dataset.layout = fillsPage.value ? 'page' : 'window';
    part('h1').textContent = text.value.title;
  });
  keepTime();
  answerQuestions();
  resetCameraWithLevel();
  loadSoundsOnceWanted();
  addEventListener('keydown', pressFunctionKey);
  part('main').hidden = false;
  part('main').addEventListener('contextmenu', (event) => event.preventDefault());
  mountMenuBar();
  mountHeader();
  mountStatusLine();
  mountTools();
  mountNotices();
  mountBoard();
  void inBackground(import('./extras.ts'));
  if (import.meta.env.PROD) {
    // Silent if it fails: the game is whole without it, and the next visit tries again.
    import('./offline/install.ts').then(({ install }) => install()).catch(() => undefined);
  }
}

void start();

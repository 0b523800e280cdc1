import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Art } from '../../../board/art/art.ts';
import { classic } from '../../../board/art/classic.ts';
import { artOf } from '../../../board/looks/index.ts';
import { THEMES } from '../../../board/looks/themes.ts';
import { TILE_CHARACTERS } from '../../../engine/position.ts';
import { drawCells } from '../../shell/draw-picture.ts';
import '../../shell/scenery.css';
import { changeSettings, type Settings, settings } from '../../shell/settings.ts';
import { Dialog } from '../../shell/widgets/dialog.tsx';
import { Switch } from '../../shell/widgets/switch.tsx';
import { area } from '../../shell/words.ts';
import './looks-dialog.css';

const words = area('settings');
const SAMPLE = ['01F##', '0123#', '001*#'].map((row) =>
  Array.from(row, (character) => TILE_CHARACTERS.indexOf(character)),
);
const CELL = 24;

export function LooksDialog(): VNode {
  const said = words.value.looks;
  return (
    <Dialog title={said.title} wide>
      <div class="looks" role="radiogroup" aria-label={said.title}>
        {THEMES.map((theme) => (
          <label key={theme} data-scene={theme}>
            <input
              class="unseen"
              type="radio"
              name="theme"
              checked={settings.value.theme === theme}
              onChange={() => changeSettings({ theme })}
            />
            <span class="scene">
              {previewsOf(theme).map((art, at) => (
                <Preview key={at} art={art} />
              ))}
            </span>
            <b>{said.names[theme]}</b>
          </label>
        ))}
      </div>
      <Switch name="motion" note={said.motionNote} />
    </Dialog>
  );
}

function previewsOf(theme: Settings['theme']): Art[] {
  if (theme === 'classic') return [classic];
  return theme === 'modern' ? [artOf('light'), artOf('dark')] : [artOf(theme)];
}

function Preview({ art }: { art: Art }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) drawCells(canvas.current, SAMPLE, CELL, art);
  }, [art]);
  return <canvas ref={canvas} aria-hidden="true" />;
}

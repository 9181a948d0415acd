import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { onThrow, stopCamera } from '../camera/camera.ts';
import { TowerCamera } from '../camera/for-tower.tsx';
import { CameraSwitch } from '../camera/switch.tsx';
import { sentenceFor } from '../parts/advice.ts';
import { useWhileShown } from '../parts/hooks.ts';
import { Action, FullScreen } from '../parts/layout.tsx';
import { Notice } from '../parts/task.tsx';
import { type ScreenTower, screenTower } from '../towers/screen-tower.ts';
import { allowSound, muted } from '../towers/sound.ts';
import { trying } from '../towers/try-chart.ts';
import { Controls } from './controls.tsx';
import { HeldBricks } from './figure.tsx';
import { Happened } from './happened.tsx';
import { Help } from './help.tsx';
import { Leds } from './leds.tsx';
import { narrate } from './narrator.ts';
import { Sentence } from './sentence.tsx';
import { speakAloud, speaking, voice } from './voice.ts';

function Tower({ tower }: { tower: ScreenTower }): JSX.Element {
  const narrator = useMemo(() => narrate(tower.guide), [tower]);
  useEffect(() => narrator.stop, [narrator]);
  useEffect(() => speakAloud(narrator.said, tower.guide), [narrator]);
  function onGesture(): void {
    allowSound();
    narrator.gesture();
  }
  useWhileShown((stop) => onThrow(onGesture, stop), [narrator]);
  return (
    <div class="tower" tabIndex={-1}>
      <div>
        <Leds glow={tower.glow} words={tower.words} />
        <p class="caption" aria-hidden="true">
          {tower.words}
        </p>
      </div>
      <p class="unseen" role="status">
        {narrator.said}
      </p>
      <Controls tower={tower} onGesture={onGesture} />
    </div>
  );
}

function Says({ tower }: { tower: ScreenTower }): JSX.Element {
  return (
    <p class="says">
      <Sentence text={tower.guide.value.says} />
    </p>
  );
}

function Switches({ hasTower }: { hasTower: boolean }): JSX.Element {
  const flip = (on: { value: boolean }) => (): void => {
    on.value = !on.value;
  };
  return (
    <div>
      <div class="row">
        <Action onClick={flip(speaking)}>{speaking.value ? 'Stop speaking' : 'Speak'}</Action>
        <Action onClick={flip(muted)}>{muted.value ? 'Unmute' : 'Mute'}</Action>
        <FullScreen />
        {hasTower && <CameraSwitch />}
      </div>
      <div role="status">
        {speaking.value && !voice.value && (
          <Notice mood="note">
            This device has no English voice that works offline, and the page uses no other. You can add one in the
            device’s speech settings.
          </Notice>
        )}
      </div>
    </div>
  );
}

/** It is true only until the player leaves this page. */
function Trying(): JSX.Element | null {
  useEffect(
    () => () => {
      trying.value = '';
    },
    [],
  );
  return trying.value ? (
    <Notice mood="good">
      {trying} <a href="#charts">Go back and change it.</a>
    </Notice>
  ) : null;
}

/** Putting a throw right can scroll the page away from the tower. Where there is no room for both, the LEDs come first. */
function showResult(): void {
  for (const part of ['.says', '.leds']) document.querySelector(part)?.scrollIntoView({ block: 'nearest' });
}

export function PlayPage(): JSX.Element {
  const opened = useSignal<ScreenTower | undefined>(undefined);
  const trouble = useSignal('');
  async function wake(): Promise<void> {
    try {
      opened.value = await screenTower();
    } catch (error) {
      trouble.value = sentenceFor(error);
    }
  }
  useWhileShown((signal) => {
    void wake();
    // The tower follows its player from tab to tab.
    addEventListener('focus', wake, { signal });
  }, []);
  const stopped = opened.value ? opened.value.lost.value : trouble.value;
  const tower = stopped ? undefined : opened.value;
  // A camera that stayed on in a forgotten tab would have no band in sight.
  useEffect(() => {
    if (stopped) stopCamera();
  }, [stopped]);

  return (
    <div class="stage play">
      <div class="stand">
        {tower && <Tower tower={tower} />}
        {stopped && (
          <div class="stopped">
            <p role="alert">{stopped}</p>
            <Action onClick={wake}>Play here</Action>
          </div>
        )}
      </div>
      <div class="beside">
        <Switches hasTower={!!tower} />
        {tower && <Says tower={tower} />}
        {tower && <HeldBricks key={tower.game.value} figure={tower.guide.value.figure} />}
        {tower && <TowerCamera tower={tower.client} onTaken={showResult} />}
        {tower && <Trying />}
        <Help game={tower?.game.value ?? ''} gentle={!!tower?.gentle.value} />
        {tower && <Happened tower={tower} />}
      </div>
    </div>
  );
}

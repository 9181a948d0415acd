// The companion in a browser. See docs/web.md.
import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { camera } from './camera/camera.ts';
import { CameraSign } from './camera/switch.tsx';
import { ChartsPage } from './charts/page.tsx';
import { ClassPage } from './classroom/page.tsx';
import { GamesPage } from './games/page.tsx';
import { OddsPage } from './odds/page.tsx';
import { ignoreRepeats } from './parts/once.ts';
import { Guard, Notice } from './parts/task.tsx';
import { PlayPage } from './play/page.tsx';
import { storageTrouble } from './storage/database.ts';
import { UsbPage } from './usb/page.tsx';

const PAGES: { hash: string; title: string; Page: () => JSX.Element }[] = [
  { hash: '#play', title: 'Play', Page: PlayPage },
  { hash: '#charts', title: 'Charts', Page: ChartsPage },
  { hash: '#odds', title: 'Odds', Page: OddsPage },
  { hash: '#games', title: 'Games', Page: GamesPage },
  { hash: '#class', title: 'Class', Page: ClassPage },
  { hash: '#usb', title: 'USB tower', Page: UsbPage },
];

const address = signal(location.hash);
addEventListener('hashchange', () => {
  address.value = location.hash;
});

function Companion(): JSX.Element {
  const current = PAGES.find(({ hash }) => hash === address.value) ?? PAGES[0];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${camera.value ? 'Camera on · ' : ''}${current.title} · Dice tower`;
  }, [current, camera.value]);
  useEffect(() => heading.current?.focus(), [current]);
  return (
    <>
      <header>
        <span class="brand">Dice tower</span>
        <nav aria-label="Pages">
          {PAGES.map(({ hash, title }) => (
            <a key={hash} href={hash} aria-current={hash === current.hash ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h1 ref={heading} tabIndex={-1} class="unseen">
          {current.title}
        </h1>
        <CameraSign />
        {storageTrouble.value && <Notice mood="note">{storageTrouble}</Notice>}
        <Guard key={current.hash}>
          <current.Page />
        </Guard>
      </main>
    </>
  );
}

ignoreRepeats();
render(<Companion />, document.body);

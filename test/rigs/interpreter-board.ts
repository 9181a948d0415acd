// A board for Linux Espruino: real Graphics, flash in memory, and a clock that only the replayed trace moves.
// It is built by the tower's own toolchain. The names declared here come from test/rigs/replay.ts.
import { RP2040, VOLUME_BYTES } from '../../core/layouts.ts';
import { PAGE_BYTES } from '../../core/records.ts';
import { addShortNames } from '../../firmware/espruino/short-names.ts';
import { startTower } from '../../firmware/shell/tower.ts';

declare const MODULE_LIST: [number, string][];
declare const VERSION: string;
declare function loadModule(name: string);
declare function nextSteps(): (number | string)[][] | undefined;
declare function checkpoint(hash: number, longestUnfedMs: number);

addShortNames();

const pages = [];
for (let at = 0; at < VOLUME_BYTES; at += PAGE_BYTES) pages.push(new Uint8Array(PAGE_BYTES).fill(255));
const listeners = [];
let timers = [];
let jobs = [];
let timersMade = 0;
let ms = 0;
let fedMs = 0;
let longestUnfedMs = 0;
let entropy = 0;
let dialB = true;
let hash = 0;
let receive;

function observe(text) {
  hash = E.CRC32(hash.toString(16) + text) & 0xfffffff;
}

function eachPage(offset, length, visit) {
  for (let done = 0; done < length; ) {
    const within = (offset + done) % PAGE_BYTES;
    const count = Math.min(length - done, PAGE_BYTES - within);
    visit(new Uint8Array(pages[((offset + done) / PAGE_BYTES) | 0].buffer, within, count), done);
    done += count;
  }
}

const volume = {
  read(offset, length) {
    let text = '';
    eachPage(offset, length, (bytes) => {
      text += E.toString(bytes);
    });
    return text;
  },
  write(offset, text) {
    eachPage(offset, text.length, (bytes, done) => {
      for (let at = 0; at < bytes.length; at++) bytes[at] &= text.charCodeAt(done + at);
    });
    observe(text);
    return volume.read(offset, text.length) === text;
  },
  erase: (offset) => pages[offset / PAGE_BYTES].fill(255),
};

function finishJobs() {
  while (jobs.length) jobs.shift()();
}

function powerOn() {
  const canvas = Graphics.createArrayBuffer(32, 16, 1, { msb: true });
  const picture = () => E.toString(new Uint8Array(canvas.buffer));
  let ready = '';
  timers = [];
  jobs = [];
  fedMs = ms;
  startTower({
    layout: RP2040,
    serial: 'virtual',
    version: VERSION,
    volume,
    display: {
      canvas,
      show: () => observe(picture()),
      keepReady() {
        ready = atob(btoa(picture()));
      },
      showReady: () => observe(ready),
      setIntensity() {},
      setLayout() {},
      refresh() {},
    },
    listModules: () => MODULE_LIST,
    isWhole: () => true,
    loadModule: ([, name]) => loadModule(name),
    watch(input, listener) {
      let level = true;
      listeners[input] = (edge) => {
        level = edge.level;
        // biome-ignore lint/complexity/useLiteralKeys: as in firmware/shell/controls.ts
        edge['state'] = level;
        listener(edge);
      };
      return () => level;
    },
    tone: (hertz) => observe(`${hertz}`),
    lamp() {},
    now: () => 1 + ms / 1000,
    repeat(action, everyMs) {
      timers.push({ number: ++timersMade, action, everyMs, dueMs: ms + everyMs });
      return timersMade;
    },
    stop(number) {
      timers = timers.filter((timer) => timer.number !== number);
    },
    soon: (action) => jobs.push(action),
    entropy: () => ++entropy * 7919,
    feedWatchdog() {
      longestUnfedMs = Math.max(longestUnfedMs, ms - fedMs);
      fedMs = ms;
    },
    onError() {},
    onReceive(listener) {
      receive = listener;
    },
    send: observe,
    sendLater: (parts) => jobs.push(() => observe(parts.join(''))),
  });
  finishJobs();
}

function run(end) {
  finishJobs();
  for (;;) {
    let next;
    for (const timer of timers) if (timer.dueMs <= end && !(next && next.dueMs <= timer.dueMs)) next = timer;
    if (!next) break;
    ms = next.dueMs;
    next.dueMs += next.everyMs;
    next.action();
    finishJobs();
  }
  ms = end;
}

function replay([what, first, second]) {
  if (what === 'run') run(ms + first);
  else if (what === 'power') powerOn();
  else if (what === 'usb') {
    receive(atob(first));
    finishJobs();
  } else if (first === 'dialB') dialB = second;
  else listeners[first]({ level: second, time: 1 + ms / 1000, data: dialB });
}

for (let steps = nextSteps(); steps; steps = nextSteps()) {
  steps.forEach(replay);
  steps = undefined;
  checkpoint(hash, longestUnfedMs);
}

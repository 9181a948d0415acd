// Chromium's Web Serial lists only real USB ports, so the tests put this `navigator.serial` in front of a tower.

/** Runs in the page. It is text, so that the test's compiler adds no helpers of its own to it. */
const IN_PAGE = `(() => {
  const serial = new EventTarget();
  const fault = (name) => new DOMException('stand-in', name);
  const { setTimeout: realTimeout, clearTimeout: realClear } = window;
  let port, incoming, allowed = false, travelling = Promise.resolve();

  // The answer comes in USB's packets, so that lines arrive in pieces.
  function exchange(bytes, ms) {
    return (travelling = travelling.then(async () => {
      const answer = await toTower(bytes, ms);
      for (let at = 0; at < answer.length; at += 64) incoming?.enqueue(Uint8Array.from(answer.slice(at, at + 64)));
    }));
  }

  // No time-out ends until the tower has had that time too, so a busy computer cannot fail a test.
  const pending = new Set();
  window.clearTimeout = (id) => { pending.delete(id); realClear(id); };
  window.setTimeout = (action, ms, ...args) => {
    const id = realTimeout(async () => {
      if (incoming && ms >= 100) {
        await travelling.then(() => new Promise((resolve) => realTimeout(resolve)));
        if (pending.has(id)) await exchange([], ms).then(() => new Promise((resolve) => realTimeout(resolve)));
      }
      if (pending.delete(id)) action(...args);
    }, ms);
    pending.add(id);
    return id;
  };

  function newPort() {
    const self = {
      async setSignals() {},
      async open() {
        if (self.readable) throw fault('InvalidStateError');
        if (self !== port) throw fault('NetworkError');
        self.readable = new ReadableStream({ start: (c) => (incoming = c), cancel: () => (incoming = undefined) });
        self.writable = new WritableStream({
          write: (bytes) => (self === port ? exchange([...bytes], 0) : Promise.reject(fault('NetworkError'))),
        });
      },
      async close() {
        if (self.readable?.locked || self.writable?.locked) throw new TypeError('Cannot cancel a locked stream');
        self.readable = self.writable = null;
      },
    };
    return self;
  }
  port = newPort();
  serial.getPorts = async () => (port && allowed ? [port] : []);
  serial.requestPort = async ({ filters }) => {
    if (!port || !filters.some((id) => id.usbVendorId === 0x2e8a && id.usbProductId === 0x000a)) throw fault('NotFoundError');
    allowed = true;
    return port;
  };
  window.cable = {
    unplug() { port = undefined; incoming?.error(fault('NetworkError')); incoming = undefined; },
    plugIn() { port = newPort(); },
    isOpen: () => !!port?.readable,
  };
  Object.defineProperty(Navigator.prototype, 'serial', { value: serial });
})()`;

/** A tower on the cable has a virtual one's `receive(text)`, `run(ms)` and `onSend`. */
export async function standInSerial(context, tower) {
  const inPage = (call) => context.pages().at(-1).evaluate(`cable.${call}()`);
  const cable = {
    tower,
    /** Give false to lose the bytes. */
    beforeWrite: async () => true,
    unplug: () => inPage('unplug'),
    isOpen: () => inPage('isOpen'),
    plugIn(next = cable.tower) {
      cable.tower = next;
      return inPage('plugIn');
    },
  };
  await context.exposeFunction('toTower', async (bytes, ms) => {
    const text = Buffer.from(bytes).toString('latin1');
    if (text && !(await cable.beforeWrite(text))) return [];
    let answer = '';
    cable.tower.onSend = (sent) => {
      answer += sent;
    };
    if (text) cable.tower.receive(text);
    else cable.tower.run(ms);
    return [...Buffer.from(answer, 'latin1')];
  });
  await context.addInitScript(IN_PAGE);
  return cable;
}

const ANSWER_MS = 500;

/** An emulated board's USB, for the stand-in's cable. It runs until it has ended a line. */
export function usbOf(board) {
  let ended = false;
  const usb = {
    run(ms) {
      ended = false;
      board.run(ms, () => ended);
    },
    receive(text) {
      board.write(text);
      usb.run(ANSWER_MS);
    },
  };
  board.onData = (bytes) => {
    ended = /\n>?$/.test(bytes.toString('latin1'));
    usb.onSend?.(bytes.toString('latin1'));
  };
  return usb;
}

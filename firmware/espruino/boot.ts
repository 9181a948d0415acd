// Runs first, from `.bootcde`. It prints nothing: unread output holds the Espruino Pico back for a second.
import type { EspruinoPins } from '../../hardware/pins.ts';
import { SHELL_FILE } from '../installed.ts';
import { SCREEN_POWERED_MS } from './max7219.baked.ts';
import { blankScreen } from './max7219-bus.ts';

/** Long enough for the pull-ups to charge the wires. */
const SETTLE_MS = 2;

export function boot(pins: EspruinoPins): void {
  const button = new Pin(pins.button);
  const click = new Pin(pins.dialClick);
  pinMode(button, 'input_pullup');
  pinMode(click, 'input_pullup');
  // From a timer, because a hang in `.bootcde` itself would keep USB from ever coming up.
  setTimeout(() => {
    const safeMode = !button.read() && !click.read();
    // Code given as text runs in the global scope. A scope less saves three variables on each nested function.
    if (!safeMode) setTimeout(require('Storage').read(SHELL_FILE), 0);
    else setTimeout(() => blankScreen(pins), SCREEN_POWERED_MS);
  }, SETTLE_MS);
}

// The big button, the dial and a camera's dice at one question, on real Espruino.
import * as assert from 'uvu/assert';
import { ModuleId } from '../../core/registry.ts';
import { Setting } from '../../core/settings.ts';
import { EmulatedTower } from '../rigs/emulated-tower.ts';
import { putInGame } from '../support/endurance.ts';
import { tierSuite } from '../support/suite.ts';
import { eventsOf, Player, withClient } from '../support/towers.ts';

for (const name of ['rp2040', 'espruino-pico']) {
  const test = tierSuite(name, `thrown dice on the emulated ${name}`);

  test('while a camera watches, slams answer nothing, the dial and a throw still do, and an undone roll is asked for again', async () => {
    const tower = await EmulatedTower.flashed(name);
    try {
      await putInGame(tower, ModuleId.Tanks, { [Setting.Level]: 2, [Setting.RealDice]: 1 });
      const player = new Player(tower);
      player.click();
      await withClient(tower, async (client) => {
        for (const gesture of ['press', 'press', 'press', 'turn', 'press', 'press']) {
          await client.watchTray();
          player[gesture](...(gesture === 'turn' ? [1] : []));
        }
        await client.tray((await client.watchTray()).gestures, [5]);
        player.wait(3000);
        await client.takeBack((await client.watchTray()).gestures);
        player.wait(1000);
        await client.tray((await client.watchTray()).gestures, [6]);
      });
      player.wait(1000);
      assert.equal(
        (await eventsOf(tower)).flatMap(({ faces }) => faces ?? []),
        [2, 5, 6],
      );
    } finally {
      tower.close();
    }
  });
}

import { TowerClient } from '../../host/tower/client.ts';
import { TowerFeeder } from '../../host/vision/tray/feeder.ts';
import { connect, eventsOf } from './towers.ts';

/** A negative face is one that the reader doubts. */
export const dieAt = (face, place) => ({
  face: Math.abs(face),
  sure: face > 0,
  box: [place / 40, 0.4, (place + 0.9) / 40, 0.45],
});

export async function watched({ tower, player }) {
  const table = { tower, player };
  const feeder = new TowerFeeder(
    (feed) => Object.assign(table, { feed }),
    () => tower.ms,
  );
  let client = await TowerClient.open(connect(tower));
  async function wait(ms) {
    for (const end = tower.ms + ms; tower.ms < end; tower.run(20)) await feeder.step(client);
  }
  function land(thrown, lying = [], ms = tower.ms) {
    const doubt = thrown.some(({ sure }) => !sure) ? 'unclear' : undefined;
    feeder.see({ ms, shape: 0.75, dice: [...lying, ...thrown], thrown, doubt });
  }
  async function events() {
    const logged = await eventsOf(tower);
    client = await TowerClient.open(connect(tower));
    return logged;
  }
  await wait(800);
  return Object.assign(table, {
    feeder,
    wait,
    land,
    events,
    giveUp: () => feeder.giveUp(client),
    roll(...faces) {
      land(faces.map(dieAt));
      return wait(300);
    },
    rolls: async () =>
      (await events()).flatMap(({ faces, type }) => (type === 'undo' ? type : (faces?.join('') ?? []))),
  });
}

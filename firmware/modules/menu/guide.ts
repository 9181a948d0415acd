// What the menu's pictures are, in words.
import { listOf } from '../../../core/lists.ts';
import { ModuleId } from '../../../core/registry.ts';

const BATTLES = [
  'Level 1, for age 5 and up: two sides take turns, with one die a shot.',
  'Level 2: two sides of units of five, with a die to hit and a die to finish.',
  'Level 3, for readers: every type has its own numbers.',
];

const GAMES: string[] = listOf({
  [ModuleId.Tourna]: 'Tourna: battles with any toy figures, for two to four players.',
  [ModuleId.Barrage]: 'Barrage: a battle of toy tanks and artillery, for two players with a ruler.',
  [ModuleId.Blitz]: 'Blitz: you need the board game PanzerBlitz for this. The tower rolls its attacks.',
  [ModuleId.Company]: 'Company: a battle of toy soldiers on squares, for two players.',
  [ModuleId.Pyramid]: 'Pyramid: an adding and taking-away game for two, or against the tower.',
  [ModuleId.Dice]: 'Dice: plain dice for any other game.',
  [ModuleId.Experiment]: 'Experiment: roll many times, and count.',
});

export function tellShots(gentle: boolean): string {
  return gentle ? 'Single throws: one robot throws a ball at another.' : 'Single shots: one tank shoots at another.';
}

export function tellBattle(level: number, gentle: boolean): string {
  return `A ${gentle ? 'robot match' : 'tank battle'}. ${BATTLES[level - 1]}`;
}

export function tellGame(id: number, name: string, gentle: boolean): string {
  const [pieces, battle] = gentle ? ['robots', 'MATCH'] : ['tanks', 'BATTLE'];
  return `${GAMES[id] || `The game of ${name}.`} The ${pieces} are not in this list: choose BACK, and turn to ${battle} 1.`;
}

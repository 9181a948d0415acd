// What the games have in common is on a board only once, as a part that is loaded with each game that `shares` it.
// Their source imports these functions as usual, and the build sends the calls here.

import { drawRight, drawRows, showForm } from './form.ts';
import { rollPools } from './pools.ts';
import { oldScene, pictureScene, showWinner, waitAt } from './scenes.ts';
import { beginSetUp, runSetUp } from './set-up.ts';
import { openWargame } from './wargame.ts';

export const open: object = {
  beginSetUp,
  drawRight,
  drawRows,
  oldScene,
  openWargame,
  pictureScene,
  rollPools,
  runSetUp,
  showForm,
  showWinner,
  waitAt,
};

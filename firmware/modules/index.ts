// Every module. The build makes a bundle of each, and the tower loads one only while it is needed.

import { ModuleId } from '../../core/registry.ts';
import { open as openBarrage } from './barrage/screens.ts';
import { open as openBlitz } from './blitz/screens.ts';
import { open as openClass } from './class/screens.ts';
import { open as lineUps } from './common/line-ups.ts';
import { open as shared } from './common/shared.ts';
import { open as openCompany } from './company/screens.ts';
import { open as openDemo } from './demo/screens.ts';
import { open as openDice } from './dice/screens.ts';
import { open as openExperiment } from './experiment/screens.ts';
import { open as openMenu } from './menu/screens.ts';
import { open as openOwn } from './own/screens.ts';
import { open as openPyramid } from './pyramid/screens.ts';
import { open as openBadges } from './tanks/badges.ts';
import { open as openBattle } from './tanks/battle.ts';
import { open as openCeremonies } from './tanks/ceremonies.ts';
import { open as openDuel } from './tanks/duel.ts';
import { open as openMissions } from './tanks/missions.ts';
import { open as openRival } from './tanks/rival.ts';
import { open as openTanks } from './tanks/screens.ts';
import { open as openSetUp } from './tanks/set-up.ts';
import { open as openThinking } from './tanks/thinking.ts';
import { open as openSelfTest } from './test/screens.ts';
import { open as openTourna } from './tourna/screens.ts';

export interface ModuleEntry {
  id: number;
  /** Its name in the menu and in `flash --games`. */
  name: string;
  /** The file that exports `open`, where that is not screens.ts in the folder of that name. */
  file?: string;
  /** Whatever the one who loads it expects: for a game or a tool, an `OpenModule`. */
  open: object;
  /** On a board, it calls the functions of common/shared.ts in their own part, and holds no copy of them. */
  shares?: boolean;
}

export const MODULES: ModuleEntry[] = [
  { id: ModuleId.Tanks, name: 'tanks', open: openTanks },
  { id: ModuleId.Tourna, name: 'tourna', open: openTourna, shares: true },
  { id: ModuleId.Barrage, name: 'barrage', open: openBarrage, shares: true },
  { id: ModuleId.Blitz, name: 'blitz', open: openBlitz, shares: true },
  { id: ModuleId.Company, name: 'company', open: openCompany, shares: true },
  { id: ModuleId.Pyramid, name: 'pyramid', open: openPyramid, shares: true },
  { id: ModuleId.Dice, name: 'dice', open: openDice, shares: true },
  // A game and no tool, so that a locked tower can be left in it.
  { id: ModuleId.Experiment, name: 'experiment', open: openExperiment, shares: true },
  { id: ModuleId.Own, name: 'own', open: openOwn },
  { id: ModuleId.SelfTest, name: 'test', open: openSelfTest },
  { id: ModuleId.Class, name: 'class', open: openClass },
  { id: ModuleId.Demo, name: 'demo', open: openDemo },
  { id: ModuleId.Menu, name: 'menu', open: openMenu },
  { id: ModuleId.TankDuel, name: 'duel', file: 'tanks/duel.ts', open: openDuel },
  { id: ModuleId.TankBattle, name: 'battle', file: 'tanks/battle.ts', open: openBattle },
  { id: ModuleId.TankSetUp, name: 'set-up', file: 'tanks/set-up.ts', open: openSetUp },
  { id: ModuleId.Ceremonies, name: 'ceremonies', file: 'tanks/ceremonies.ts', open: openCeremonies },
  { id: ModuleId.TankRival, name: 'rival', file: 'tanks/rival.ts', open: openRival },
  { id: ModuleId.TankMissions, name: 'missions', file: 'tanks/missions.ts', open: openMissions },
  { id: ModuleId.TankBadges, name: 'badges', file: 'tanks/badges.ts', open: openBadges },
  { id: ModuleId.TankThinking, name: 'thinking', file: 'tanks/thinking.ts', open: openThinking },
  { id: ModuleId.Shared, name: 'shared', file: 'common/shared.ts', open: shared },
  { id: ModuleId.LineUps, name: 'line-ups', file: 'common/line-ups.ts', open: lineUps },
];

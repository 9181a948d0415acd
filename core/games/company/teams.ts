// A side has up to 16 teams, which a `Muster` holds as two eights: the second eights take the third and fourth sides'
// places. So Star's teams are 0 to 7 and 16 to 23, and Heart's are 8 to 15 and 24 to 31.
import { unitsIn } from '../common/units.ts';
import { SIDE_NAMES } from '../common/words.ts';

export const TEAMS_PER_SIDE = 16;

/** Of one side's teams, a bit for each. */
export type TeamSet = number;

export const EVERY_TEAM: TeamSet = 65535;

export function sideOfTeam(team: number): number {
  return (team >> 3) & 1;
}

/** Among its side's teams, from 0. */
export function numberOfTeam(team: number): number {
  return (team & 7) | ((team >> 4) << 3);
}

/** "Star 12", for the computer. */
export function teamName(team: number): string {
  return `${SIDE_NAMES[sideOfTeam(team)]} ${numberOfTeam(team) + 1}`;
}

export function justTeam(team: number): TeamSet {
  return 1 << numberOfTeam(team);
}

export function teamsIn(set: TeamSet, side: number): number[] {
  return unitsIn(set & 255, side).concat(unitsIn(set >> 8, side + 2));
}

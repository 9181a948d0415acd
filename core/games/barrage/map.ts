// The gridded map on which each side plots its fire, out of the other's sight. The tower is never told a spot.

export const MAP_COLUMNS = 12;
export const MAP_ROWS = 9;
/** As wide as a blast. */
export const SQUARE_INCHES = 3;

/**
 * Columns count from Star's left and rows from Star's edge, both from 0. Squares go by two numbers, across and then
 * up, because letters name the missions.
 */
export function squareName(column: number, row: number): string {
  return `${column + 1}-${row + 1}`;
}

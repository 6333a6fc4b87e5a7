// The names and places of cells.

/**
 * Rows and columns count from 0; a fraction is a place inside the cell.
 * @typedef {{row: number, column: number}} Spot
 */

/** The side of a cell in the engine's pictures. */
export const CELL = 60;

/** @param {number} row @param {number} column */
export const cellName = (row, column) => `r${row + 1}c${column + 1}`;
/** @param {string} cell @returns {Spot} */
export const spotOf = (cell) => ({ row: Number(cell[1]) - 1, column: Number(cell[3]) - 1 });

/** Some may lie off the grid. @param {string} cell */
export function neighboursOf(cell) {
  const { row, column } = spotOf(cell);
  return [-1, 1].flatMap((step) => [cellName(row + step, column), cellName(row, column + step)]);
}

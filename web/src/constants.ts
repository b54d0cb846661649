// The build defines this, from Constants in internal/core/page.
declare const CONSTANTS: { rows: number; cols: number; cellNames: string[][]; maxPar: number };

export const { rows, cols, cellNames, maxPar } = CONSTANTS;

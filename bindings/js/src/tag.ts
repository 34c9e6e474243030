// What each value on a tape starts with. `../engine/src/tag.rs` has the same numbers, and explains them.
export const FLAG = 1;
export const NUMBER = 2;
export const WHOLE = 3;
export const CELL = 4;
export const CELLS = 5;
export const CELL_NUMBERS = 6;
export const POINT = 7;
export const FLOOR_POINT = 8;
export const LIST = 9;
export const RECORD = 10;
export const ASIDE = 11;
export const WORD = 12;
export const TEXT = 13;
export const NUMBERS = 14;
export const INTEGERS = 15;
export const BYTES = 16;

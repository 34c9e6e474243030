//! What each value on a tape starts with. `../src/tag.ts` has the same numbers.

pub const NONE: u8 = 0;
pub const FLAG: u8 = 1;
pub const NUMBER: u8 = 2;
pub const WHOLE: u8 = 3;
/// Then x, y and z.
pub const CELL: u8 = 4;
/// Then how many, and each one's x, y and z.
pub const CELLS: u8 = 5;
/// Then how many, and each one's x, y, z and number.
pub const CELL_NUMBERS: u8 = 6;
pub const POINT: u8 = 7;
pub const FLOOR_POINT: u8 = 8;
/// Then how many, and each value.
pub const LIST: u8 = 9;
/// Then how many pairs of a key and a value. In a request a key is its number, in an answer a word.
pub const RECORD: u8 = 10;
/// In a request the next of the texts and arrays that were offered; in an answer the next object.
pub const ASIDE: u8 = 11;
/// The rest are in answers only, each with an address and a length. A word never moves.
pub const WORD: u8 = 12;
pub const TEXT: u8 = 13;
pub const NUMBERS: u8 = 14;
pub const INTEGERS: u8 = 15;
pub const BYTES: u8 = 16;

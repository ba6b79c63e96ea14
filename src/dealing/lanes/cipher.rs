//! ChaCha20 across the lanes, a block a deal. rand's generator gives a deal's words side by side,
//! and turning them round costs more than making them here.

use super::{LANES, Lanes};

/// "expand 32-byte k"
const CONSTANTS: [u32; 4] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];
const DOUBLE_ROUNDS: usize = 10;

/// A block's sixteen 32-bit halves of words, the lower half first.
pub type Blocks = [Lanes<u32>; 16];

/// The blocks `counter`, `counter` + 1, … of one stream.
#[inline(always)]
pub fn fill(key: &[u32; 8], counter: u64, stream: u64, blocks: &mut Blocks) {
    for lane in 0..LANES {
        let counter = counter.wrapping_add(lane as u64);
        let mut start = [0; 16];
        start[..4].copy_from_slice(&CONSTANTS);
        start[4..12].copy_from_slice(key);
        start[12] = counter as u32;
        start[13] = (counter >> 32) as u32;
        start[14] = stream as u32;
        start[15] = (stream >> 32) as u32;
        for (block, half) in blocks.iter_mut().zip(start) {
            block[lane] = half;
        }
    }
    let start = *blocks;
    for _ in 0..DOUBLE_ROUNDS {
        double_round(blocks);
    }
    let halves = blocks.as_flattened_mut().iter_mut();
    for (half, &start) in halves.zip(start.as_flattened()) {
        *half = half.wrapping_add(start);
    }
}

#[inline(always)]
fn double_round(blocks: &mut Blocks) {
    for lane in 0..LANES {
        let mut state = [0; 16];
        for (half, block) in state.iter_mut().zip(&*blocks) {
            *half = block[lane];
        }
        quarter_round(&mut state, [0, 4, 8, 12]);
        quarter_round(&mut state, [1, 5, 9, 13]);
        quarter_round(&mut state, [2, 6, 10, 14]);
        quarter_round(&mut state, [3, 7, 11, 15]);
        quarter_round(&mut state, [0, 5, 10, 15]);
        quarter_round(&mut state, [1, 6, 11, 12]);
        quarter_round(&mut state, [2, 7, 8, 13]);
        quarter_round(&mut state, [3, 4, 9, 14]);
        for (block, half) in blocks.iter_mut().zip(state) {
            block[lane] = half;
        }
    }
}

#[inline(always)]
fn quarter_round(state: &mut [u32; 16], [a, b, c, d]: [usize; 4]) {
    for (first_turn, second_turn) in [(16, 12), (8, 7)] {
        state[a] = state[a].wrapping_add(state[b]);
        state[d] = (state[d] ^ state[a]).rotate_left(first_turn);
        state[c] = state[c].wrapping_add(state[d]);
        state[b] = (state[b] ^ state[c]).rotate_left(second_turn);
    }
}

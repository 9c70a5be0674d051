//! A small neural network that tells from a position's [`Features`] who is winning. `ramrod train`
//! finds its numbers by self-play.
//!
//! Each combatant passes through the same two layers, and a side's are summed, so that neither their order
//! nor their number matters. A last layer sets the two sums against each other. Both sides are read
//! alike and one is taken from the other, so it can favour neither. It uses only arithmetic that IEEE 754
//! fixes to the bit, so that every machine plays the same.

use std::{ops::Range, sync::LazyLock};

use serde::Deserialize;
use smallvec::SmallVec;
use wide::{CmpNe, bytemuck::cast, f32x16};

use super::{
    features::{Features, OF_A_SIDE, OF_A_UNIT},
    fighter::MOST_COMPARED,
};

const WIDTH: usize = 64;
type Row = [f32; WIDTH];
type Vectors = [f32x16; WIDTH / 16];

const fn after(before: Range<usize>, rows: usize) -> Range<usize> {
    before.end..before.end + rows
}

/// The first layer's rows: for a combatant's features, its side's, and the enemy's.
const UNIT: Range<usize> = 0..OF_A_UNIT;
const CONTEXT: [Range<usize>; 2] = pair_after(UNIT, OF_A_SIDE);
/// The second's: for the sum of a side and of its enemy, and for their features.
const SUMS: [Range<usize>; 2] = pair_after(0..CONTEXT[1].end, WIDTH);
const SIDES: [Range<usize>; 2] = pair_after(0..SUMS[1].end, OF_A_SIDE);
/// What each layer adds to the answer.
const FROM_FIRST: usize = SIDES[1].end;
const FROM_SECOND: usize = FROM_FIRST + 1;
/// What a combatant's first layer adds to itself.
const AGAIN: Range<usize> = after(0..FROM_SECOND + 1, WIDTH);
const ROWS: usize = AGAIN.end;

const fn pair_after(before: Range<usize>, rows: usize) -> [Range<usize>; 2] {
    [after(0..before.end, rows), after(0..before.end + rows, rows)]
}

/// It keeps a side's sum about the size of one combatant.
const SHARE: f32 = 0.25;

#[derive(Clone, Deserialize)]
pub(crate) struct Network(Vec<f32>);

/// What each layer made of one side.
struct LayerOutputs {
    sum: Row,
    second: Row,
}

impl Network {
    pub const SIZE: usize = ROWS * WIDTH;

    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../assets/ai/network.json"))
                .expect("the network is built in, and every test of the search reads it")
        });
        &TRAINED
    }

    /// One that has learnt nothing, and goes by [`Features::lead`]. `noise` gives numbers from −1
    /// to 1.
    pub fn untrained(mut noise: impl FnMut() -> f32) -> Self {
        let size =
            |place| if (FROM_FIRST..=FROM_SECOND).contains(&(place / WIDTH)) { 0.01 } else { 0.2 };
        Self((0..Self::SIZE).map(|place| size(place) * noise()).collect())
    }

    pub fn numbers(&mut self) -> &mut [f32] {
        &mut self.0
    }

    fn rows(&self) -> &[Row] {
        self.0.as_chunks().0
    }

    /// From −1, if the first side is sure to lose, to 1.
    pub fn expected_result(&self, features: &Features) -> f32 {
        squash(self.lead(features, &self.passes(features, |_, _| {})))
    }

    /// `keep` is shown each combatant's side, its first layer, and what that added to itself.
    fn passes(
        &self,
        features: &Features,
        mut keep: impl FnMut(usize, [Row; 2]),
    ) -> [LayerOutputs; 2] {
        let rows = self.rows();
        let mut passes = [0, 1].map(|side| {
            let mut context = [0.0; WIDTH];
            for (block, of) in CONTEXT.into_iter().zip([side, 1 - side]) {
                context = feed(context, &rows[block], &features.sides[of]);
            }
            let mut pass = LayerOutputs { sum: [0.0; WIDTH], second: [0.0; WIDTH] };
            for unit in &features.units[side] {
                let first = rectify(feed(context, &rows[UNIT], unit));
                let again = rectify(feed([0.0; WIDTH], &rows[AGAIN], &first));
                add(&mut pass.sum, &first, SHARE);
                add(&mut pass.sum, &again, SHARE);
                keep(side, [first, again]);
            }
            pass
        });
        for side in [0, 1] {
            let mut second = [0.0; WIDTH];
            for (place, of) in [side, 1 - side].into_iter().enumerate() {
                second = feed(second, &rows[SUMS[place].clone()], &passes[of].sum);
                second = feed(second, &rows[SIDES[place].clone()], &features.sides[of]);
            }
            passes[side].second = rectify(second);
        }
        passes
    }

    fn lead(&self, features: &Features, passes: &[LayerOutputs; 2]) -> f32 {
        let rows = self.rows();
        let [first, second] = passes
            .each_ref()
            .map(|pass| dot(&pass.sum, &rows[FROM_FIRST]) + dot(&pass.second, &rows[FROM_SECOND]));
        features.lead + first - second
    }

    /// Adds to `slopes` how each number should change to bring the outlook nearer `truth`, and gives
    /// the error.
    pub fn learn(&self, features: &Features, truth: f32, slopes: &mut [f32]) -> f32 {
        let (rows, slopes) = (self.rows(), slopes.as_chunks_mut::<WIDTH>().0);
        let mut kept: [SmallVec<[_; MOST_COMPARED]>; 2] = Default::default();
        let passes = self.passes(features, |side, layers| kept[side].push(layers));
        let expected_result = squash(self.lead(features, &passes));
        let flatness = 1.0 - expected_result * expected_result;
        let push = (truth - expected_result) * flatness * flatness.sqrt();

        let mut on_sums = [[0.0; WIDTH]; 2];
        for (side, push) in [(0, push), (1, -push)] {
            add(&mut slopes[FROM_FIRST], &passes[side].sum, push);
            add(&mut slopes[FROM_SECOND], &passes[side].second, push);
            add(&mut on_sums[side], &rows[FROM_FIRST], push);
            let on_second = gate(&rows[FROM_SECOND], &passes[side].second, push);
            for (place, of) in [side, 1 - side].into_iter().enumerate() {
                spread(&mut slopes[SUMS[place].clone()], &passes[of].sum, &on_second);
                spread(&mut slopes[SIDES[place].clone()], &features.sides[of], &on_second);
                for (on_sum, row) in on_sums[of].iter_mut().zip(&rows[SUMS[place].clone()]) {
                    *on_sum += dot(row, &on_second);
                }
            }
        }
        for side in [0, 1] {
            let mut on_context = [0.0; WIDTH];
            for (unit, [first, again]) in features.units[side].iter().zip(&kept[side]) {
                let on_again = gate(&on_sums[side], again, SHARE);
                spread(&mut slopes[AGAIN], first, &on_again);
                let mut on_first = gate(&on_sums[side], first, SHARE);
                each_lit(first, |cell| on_first[cell] += dot(&rows[AGAIN][cell], &on_again));
                spread(&mut slopes[UNIT], unit, &on_first);
                add(&mut on_context, &on_first, 1.0);
            }
            for (block, of) in CONTEXT.into_iter().zip([side, 1 - side]) {
                spread(&mut slopes[block], &features.sides[of], &on_context);
            }
        }
        truth - expected_result
    }
}

fn squash(lead: f32) -> f32 {
    lead / (1.0 + lead * lead).sqrt()
}

fn rectify(row: Row) -> Row {
    let row: Vectors = cast(row);
    cast(row.map(|cells| cells.max(f32x16::ZERO)))
}

/// So much of `row`, wherever a cell of `fired` did.
fn gate(row: &Row, fired: &Row, much: f32) -> Row {
    std::array::from_fn(|cell| if fired[cell] > 0.0 { much * row[cell] } else { 0.0 })
}

#[inline]
fn add(sum: &mut Row, row: &Row, much: f32) {
    let (mut sums, row): (Vectors, Vectors) = (cast(*sum), cast(*row));
    sums.iter_mut().zip(row).for_each(|(sum, cells)| *sum += much * cells);
    *sum = cast(sums);
}

/// The order of the sum is spelled out, so that it is the same on every machine.
fn dot(one: &Row, other: &Row) -> f32 {
    let (one, other): (Vectors, Vectors) = (cast(*one), cast(*other));
    let lanes = one[0] * other[0] + one[1] * other[1] + (one[2] * other[2] + one[3] * other[3]);
    let quarters: [[f32; 4]; 4] = cast(lanes);
    quarters.iter().map(|[a, b, c, d]| a + b + (c + d)).sum()
}

/// Most inputs are 0. Marking the rest first costs less than a branch on each.
#[inline(always)]
fn each_lit<const N: usize>(inputs: &[f32; N], mut with: impl FnMut(usize)) {
    const { assert!(N.is_multiple_of(16)) };
    for (block, vectors) in inputs.as_chunks::<16>().0.chunks(4).enumerate() {
        let mut lit = 0;
        for &cells in vectors.iter().rev() {
            lit = lit << 16 | u64::from(f32x16::new(cells).simd_ne(f32x16::ZERO).to_bitmask());
        }
        while lit != 0 {
            with(64 * block + lit.trailing_zeros() as usize);
            lit &= lit - 1;
        }
    }
}

/// A search spends more time here than anywhere else. The vectors are spelled out, since a build that
/// is optimised for size, as the browser's is, would use none.
fn feed<const N: usize>(sum: Row, rows: &[Row], inputs: &[f32; N]) -> Row {
    let [mut first, mut second, mut third, mut fourth]: Vectors = cast(sum);
    each_lit(inputs, |place| {
        let (row, much): (Vectors, _) = (cast(rows[place]), f32x16::splat(inputs[place]));
        first += much * row[0];
        second += much * row[1];
        third += much * row[2];
        fourth += much * row[3];
    });
    cast([first, second, third, fourth])
}

fn spread<const N: usize>(rows: &mut [Row], inputs: &[f32; N], push: &Row) {
    each_lit(inputs, |place| add(&mut rows[place], push, inputs[place]));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noise(mut state: u32) -> impl FnMut() -> f32 {
        move || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 8) as f32 / (1 << 23) as f32 - 1.0
        }
    }

    fn some_features() -> Features {
        let mut noise = noise(7);
        let mut unit = |_| std::array::from_fn(|_| noise().max(0.0));
        let units = [(0..2).map(&mut unit).collect(), (0..3).map(&mut unit).collect()];
        Features { units, sides: [[0.2; OF_A_SIDE], [0.1; OF_A_SIDE]], lead: 0.3 }
    }

    #[test]
    fn the_trained_network_fits_the_features_and_favours_neither_side() {
        let (network, features) = (Network::trained(), some_features());
        assert_eq!(network.0.len(), Network::SIZE);
        let mut mirrored = Features { lead: -features.lead, ..features.clone() };
        mirrored.units.reverse();
        mirrored.sides.reverse();
        assert!(
            (network.expected_result(&features) + network.expected_result(&mirrored)).abs() < 1e-5
        );
    }

    #[test]
    fn each_slope_is_what_a_nudge_measures() {
        let (mut noise, features) = (noise(1), some_features());
        let mut network = Network((0..Network::SIZE).map(|_| 0.1 * noise()).collect());
        let mut slopes = vec![0.0; Network::SIZE];
        let error = network.learn(&features, 1.0, &mut slopes);
        let mut measured = |place: usize| {
            let [up, down] = [1e-3, -1e-3].map(|nudge| {
                network.0[place] += nudge;
                let expected_result = network.expected_result(&features);
                network.0[place] -= nudge;
                expected_result
            });
            error * (up - down) / 2e-3
        };
        let (mut miss, mut size) = (0.0, 0.0);
        for place in (0..Network::SIZE).step_by(7) {
            miss += (measured(place) - slopes[place]).abs();
            size += slopes[place].abs();
        }
        assert!(miss < 0.03 * size, "{miss} of {size}");
    }
}

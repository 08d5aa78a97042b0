//! Tests splits against 254 missing values at once, with the byte shuffles of AVX2.

use std::arch::x86_64::__m256i;

use pulp::x86::V3;
use pulp::{Simd, WithSimd, cast};

use super::scan::{GROUP, Splits, WINDOW};

/// Groups tested with one set of missing values. It starts short because the set shrinks fast.
const FIRST_SEGMENT: usize = 4;
const LONGEST_SEGMENT: usize = 64;

/// Clears `missing[v]` for the values `v` of the splits, until none is left among the `WINDOW`
/// values from `least`, which is not 0. Returns the work done.
pub(super) fn sieve(simd: V3, splits: Splits, least: usize, missing: &mut [u8]) -> u64 {
    Simd::vectorize(
        simd,
        Sieve {
            simd,
            splits,
            least,
            missing,
        },
    )
}

struct Sieve<'a> {
    simd: V3,
    splits: Splits<'a>,
    least: usize,
    missing: &'a mut [u8],
}

impl WithSimd for Sieve<'_> {
    type Output = u64;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> u64 {
        let small = self.splits.small.as_chunks::<GROUP>().0;
        let large = self.splits.large.as_chunks::<GROUP>().0;
        let mut hits = [Tested {
            codes: [0; GROUP],
            members: 0,
        }; LONGEST_SEGMENT];
        let (mut end, mut segment, mut work) = (small.len(), FIRST_SEGMENT, 0);
        while end > 0 {
            let Some(set) = ValueSet::new(self.simd, self.least, self.missing) else {
                break;
            };
            let start = end.saturating_sub(segment);
            // Listing the hits first keeps unpredictable branches and stores out of this loop.
            let mut groups_hit = 0_u64;
            let groups = small[start..end].iter().zip(&large[start..end]);
            for ((small, large), hit) in groups.rev().zip(&mut hits) {
                *hit = set.test(small, large);
                groups_hit = groups_hit << 1 | u64::from(hit.members != 0);
            }
            work += 100 + 10 * (end - start) + 20 * groups_hit.count_ones() as usize;
            while groups_hit != 0 {
                let hit = &hits[end - start - 1 - groups_hit.trailing_zeros() as usize];
                let mut members = hit.members;
                while members != 0 {
                    let code = hit.codes[members.trailing_zeros() as usize];
                    self.missing[self.least - 1 + usize::from(code)] = 0;
                    members &= members - 1;
                }
                groups_hit &= groups_hit - 1;
            }
            (end, segment) = (start, LONGEST_SEGMENT.min(2 * segment));
        }
        work as u64
    }
}

/// The values of a group of splits in some order, and a bit for each one that is in the set.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Tested {
    codes: [u8; GROUP],
    members: u64,
}

/// A set of values, each coded as the byte `value - least + 1`. The bytes 0 and 255 stand for
/// the values below and above the window, and are never members.
struct ValueSet {
    simd: V3,
    before_least: __m256i,
    /// For the bytes under 128 and for the others: the low nibble picks a byte, the high one a bit.
    tables: [__m256i; 2],
}

impl ValueSet {
    /// The missing values of the window, if there are any.
    #[inline(always)]
    fn new(simd: V3, least: usize, missing: &[u8]) -> Option<Self> {
        let sse2 = simd.sse2;
        let rows = missing[least - 1..=least + WINDOW].as_chunks::<16>().0;
        let mut tables = [sse2._mm_setzero_si128(); 2];
        for (table, rows) in tables.iter_mut().zip(rows.as_chunks::<8>().0) {
            for &row in rows.iter().rev() {
                *table = sse2._mm_or_si128(sse2._mm_add_epi8(*table, *table), cast(row));
            }
        }
        let [low, high]: [u128; 2] = cast(tables);
        let (low, high) = (low & !1, high & (u128::MAX >> 1));
        (low | high != 0).then_some(Self {
            simd,
            before_least: cast([(least - 1) as u16; 16]),
            tables: [cast([low; 2]), cast([high; 2])],
        })
    }

    #[inline(always)]
    fn test(&self, small: &[u16; GROUP], large: &[u16; GROUP]) -> Tested {
        let (small, large): ([[__m256i; 2]; 2], [[__m256i; 2]; 2]) = (cast(*small), cast(*large));
        let codes = [
            self.codes(small[0], large[0]),
            self.codes(small[1], large[1]),
        ];
        Tested {
            codes: cast(codes),
            members: u64::from(self.members(codes[0])) | u64::from(self.members(codes[1])) << 32,
        }
    }

    #[inline(always)]
    fn codes(&self, small: [__m256i; 2], large: [__m256i; 2]) -> __m256i {
        let avx2 = self.simd.avx2;
        avx2._mm256_packus_epi16(
            avx2._mm256_sub_epi16(avx2._mm256_xor_si256(small[0], large[0]), self.before_least),
            avx2._mm256_sub_epi16(avx2._mm256_xor_si256(small[1], large[1]), self.before_least),
        )
    }

    #[inline(always)]
    fn members(&self, codes: __m256i) -> u32 {
        let avx2 = self.simd.avx2;
        // A shuffle gives 0 for an index of 128 or more, so each code reads one table.
        let flipped = avx2._mm256_xor_si256(codes, cast([0x80_u8; 32]));
        let bytes = avx2._mm256_or_si256(
            avx2._mm256_shuffle_epi8(self.tables[0], codes),
            avx2._mm256_shuffle_epi8(self.tables[1], flipped),
        );
        let nibbles =
            avx2._mm256_and_si256(avx2._mm256_srli_epi16::<4>(codes), cast([0x0F_u8; 32]));
        let bits = avx2._mm256_shuffle_epi8(cast([0x8040_2010_0804_0201_u64; 4]), nibbles);
        let members = avx2._mm256_cmpeq_epi8(avx2._mm256_and_si256(bytes, bits), bits);
        avx2._mm256_movemask_epi8(members) as u32
    }
}

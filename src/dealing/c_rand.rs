//! The `rand` of two C libraries, bit for bit.

/// Microsoft's linear congruential generator.
#[derive(Debug, Clone)]
pub(crate) struct Msvc(u32);

impl Msvc {
    pub fn seeded(seed: u32) -> Self {
        Self(seed)
    }

    pub fn rand(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(214_013).wrapping_add(2_531_011);
        (self.0 >> 16) & 0x7fff
    }
}

/// The GNU library's additive generator: t\[i\] = t\[i − 31\] + t\[i − 3\].
#[derive(Debug, Clone)]
pub(crate) struct Glibc {
    /// Term i lies at i mod 31.
    terms: [u32; 31],
    next: usize,
}

impl Glibc {
    pub fn seeded(seed: u32) -> Self {
        let mut terms = [seed.max(1); 31];
        for i in 1..terms.len() {
            let previous = i64::from(terms[i - 1].cast_signed());
            terms[i] = (16_807 * previous).rem_euclid(0x7fff_ffff) as u32;
        }
        // Terms 31 to 33 repeat terms 0 to 2, so they are in place; 34 to 343 are thrown away.
        let mut generator = Self { terms, next: 3 };
        for _ in 34..344 {
            generator.rand();
        }
        generator
    }

    pub fn rand(&mut self) -> u32 {
        let term = self.terms[self.next].wrapping_add(self.terms[(self.next + 28) % 31]);
        self.terms[self.next] = term;
        self.next = (self.next + 1) % 31;
        term >> 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn msvc_gives_its_well_known_numbers() {
        let mut generator = Msvc::seeded(1);
        assert_eq!([(); 3].map(|()| generator.rand()), [41, 18467, 6334]);
    }

    #[test]
    fn glibc_gives_its_well_known_numbers_and_takes_0_as_1() {
        for seed in [0, 1] {
            let mut generator = Glibc::seeded(seed);
            assert_eq!(
                [(); 2].map(|()| generator.rand()),
                [1_804_289_383, 846_930_886]
            );
        }
    }
}

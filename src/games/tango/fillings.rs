//! The legal ways to fill one line: 14 at size 6, 84 at size 10 and 1,296 at size 16.

use std::sync::OnceLock;

use super::board::{LARGEST, Line, Places, Symbols, all_places};

/// Fillings that are tested at once. Eight fit the vector registers of every 64-bit CPU.
const LANES: usize = 8;

/// Each filling is the set of its suns.
pub(super) struct Fillings {
    all: Vec<Places>,
    /// The same in whole vectors; the last is padded with repeats.
    vectors: Vec<[Places; LANES]>,
    places: Places,
}

impl Fillings {
    pub(super) fn of_size(size: u8) -> &'static Self {
        static BY_SIZE: [OnceLock<Fillings>; LARGEST as usize + 1] = [const { OnceLock::new() }; _];
        BY_SIZE[usize::from(size)].get_or_init(|| Self::list(size))
    }

    fn list(size: u8) -> Self {
        let places = all_places(size);
        let is_legal_half = |half: Places| {
            half.count_ones() == u32::from(size / 2) && half & half >> 1 & half >> 2 == 0
        };
        let all: Vec<Places> = (0..=places)
            .filter(|&suns| is_legal_half(suns) && is_legal_half(places ^ suns))
            .collect();
        let padded = |chunk: &[Places]| std::array::from_fn(|lane| chunk[lane % chunk.len()]);
        Self {
            vectors: all.chunks(LANES).map(padded).collect(),
            all,
            places,
        }
    }

    /// The fillings that keep a line's symbols and signs.
    pub(super) fn fitting(&self, line: Line) -> impl Iterator<Item = Symbols> + Clone {
        let fitting = self.all.iter().filter(move |&&suns| fits(suns, line));
        fitting.map(|&suns| Symbols {
            suns,
            moons: self.places ^ suns,
        })
    }

    /// The empty cells on which all fitting fillings agree. `None` if no filling fits.
    #[inline]
    pub(super) fn agreed(&self, line: Line) -> Option<Symbols> {
        let (mut may_be_sun, mut may_be_moon) = ([0; LANES], [0; LANES]);
        for vector in &self.vectors {
            for lane in 0..LANES {
                let suns = vector[lane];
                let keep = if fits(suns, line) { Places::MAX } else { 0 };
                may_be_sun[lane] |= suns & keep;
                may_be_moon[lane] |= !suns & keep;
            }
        }
        let union = |lanes: [Places; LANES]| lanes.into_iter().fold(0, |all, lane| all | lane);
        let (may_be_sun, may_be_moon) = (union(may_be_sun), union(may_be_moon));
        let forced = Symbols {
            suns: !may_be_moon,
            moons: !may_be_sun,
        };
        (may_be_sun != 0).then(|| forced.within(self.places & !line.symbols.filled()))
    }
}

#[inline]
fn fits(suns: Places, line: Line) -> bool {
    let changes = suns ^ suns >> 1;
    let wrong_cells = (suns ^ line.symbols.suns) & line.symbols.filled();
    let wrong_signs = (changes ^ line.unlike) & (line.alike | line.unlike);
    wrong_cells | wrong_signs == 0
}

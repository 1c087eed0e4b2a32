//! The plain way to make a one-star puzzle: grow regions freely from the stars, then move one cell
//! of each second solution to a neighbouring region. It runs on bit boards, up to 11×11.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

type Cells = u128;

/// How many cells a seed may move.
const MOVES: usize = 100;

pub struct Method {
    size: usize,
    left_edge: Cells,
    all: Cells,
    /// For each cell, its row, its column and the cells that touch it.
    attacks: Vec<Cells>,
}

impl Method {
    pub fn new(size: usize) -> Self {
        let select = |keep: &dyn Fn(usize, usize) -> bool| -> Cells {
            let kept = (0..size * size).filter(|cell| keep(cell / size, cell % size));
            kept.map(|cell| 1 << cell).sum()
        };
        let attacks = |cell: usize| {
            select(&|row, column| {
                let (down, across) = (row.abs_diff(cell / size), column.abs_diff(cell % size));
                down.min(across) == 0 || down.max(across) == 1
            })
        };
        Self {
            size,
            left_edge: select(&|_, column| column == 0),
            all: select(&|_, _| true),
            attacks: (0..size * size).map(attacks).collect(),
        }
    }

    /// A board with one solution, inside the shape limits, in text form.
    pub fn attempt(&self, seed: u64) -> Option<String> {
        let mut random = ChaCha8Rng::from_seed([self.size as u8; 32]);
        random.set_stream(seed);
        let stars = self.place(&mut random);
        let mut regions = self.grow(stars, &mut random);
        for _ in 0..MOVES {
            match self.second_solution(&mut regions.clone(), self.all, 0, stars) {
                Some(rival) => self.move_cell(&mut regions, rival & !stars, &mut random)?,
                None => return self.within_limits(&regions).then(|| self.text(&regions)),
            }
        }
        None
    }

    fn place(&self, random: &mut ChaCha8Rng) -> Cells {
        loop {
            let (mut stars, mut open) = (0, self.all);
            while let Some(star) = any(open, random) {
                stars |= star;
                open &= !self.attacks[star.trailing_zeros() as usize];
            }
            if Cells::count_ones(stars) as usize == self.size {
                return stars;
            }
        }
    }

    fn grow(&self, stars: Cells, random: &mut ChaCha8Rng) -> Vec<Cells> {
        let mut regions: Vec<Cells> = each(stars).collect();
        let mut uncovered = self.all & !stars;
        while uncovered != 0 {
            let region = &mut regions[random.next_u32() as usize % self.size];
            let cell = any(self.beside(*region) & uncovered, random).unwrap_or(0);
            *region |= cell;
            uncovered &= !cell;
        }
        regions
    }

    /// Depth first, always in the region that has the fewest open cells.
    fn second_solution(
        &self,
        regions: &mut [Cells],
        open: Cells,
        placed: Cells,
        known: Cells,
    ) -> Option<Cells> {
        let room = |&index: &usize| (regions[index] & open).count_ones();
        let Some(tightest) = (0..regions.len()).min_by_key(room) else {
            return (placed != known).then_some(placed);
        };
        regions.swap(0, tightest);
        each(regions[0] & open).find_map(|star| {
            let open = open & !self.attacks[star.trailing_zeros() as usize];
            self.second_solution(&mut regions[1..], open, placed | star, known)
        })
    }

    /// Hands one of `cells` to a neighbour, if its own region stays in one piece.
    fn move_cell(
        &self,
        regions: &mut [Cells],
        mut cells: Cells,
        random: &mut ChaCha8Rng,
    ) -> Option<()> {
        loop {
            let cell = any(cells, random)?;
            cells &= !cell;
            let owner = regions.iter().position(|region| region & cell != 0)?;
            let neighbour = any(self.beside(cell) & !regions[owner], random);
            if let Some(neighbour) = neighbour
                && self.is_one_piece(regions[owner] & !cell)
            {
                regions[owner] &= !cell;
                *regions
                    .iter_mut()
                    .find(|region| **region & neighbour != 0)? |= cell;
                return Some(());
            }
        }
    }

    fn beside(&self, cells: Cells) -> Cells {
        let sideways = (cells << 1 & !self.left_edge) | (cells & !self.left_edge) >> 1;
        (sideways | cells << self.size | cells >> self.size) & self.all
    }

    fn is_one_piece(&self, cells: Cells) -> bool {
        let (mut piece, mut next) = (0, cells & cells.wrapping_neg());
        while next != 0 {
            piece |= next;
            next = self.beside(piece) & cells & !piece;
        }
        piece == cells
    }

    fn within_limits(&self, regions: &[Cells]) -> bool {
        let sizes = 3..=self.size as u32 * 9 / 5;
        regions
            .iter()
            .all(|region| sizes.contains(&region.count_ones()))
    }

    fn text(&self, regions: &[Cells]) -> String {
        let letter = |cell: usize| {
            ('A'..)
                .zip(regions)
                .find(|(_, region)| *region >> cell & 1 == 1)
        };
        let row = |row: usize| -> String {
            let cells = row * self.size..(row + 1) * self.size;
            cells.filter_map(|cell| Some(letter(cell)?.0)).collect()
        };
        Vec::from_iter((0..self.size).map(row)).join("/")
    }
}

/// Each cell of a set, as a set of its own.
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

fn any(cells: Cells, random: &mut ChaCha8Rng) -> Option<Cells> {
    each(cells).nth(random.next_u32().checked_rem(cells.count_ones())? as usize)
}

//! A literal breadth-first search over games, for the tests and the benchmark. It stands alone.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Game {
    /// For each cell, 0 if it is empty, or else an index into the list of tiles.
    cells: [u8; 16],
    /// A bit for each cell whose tile is grey.
    grey: u16,
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let cells = u128::from_le_bytes(self.cells);
        hasher.write_u64(cells as u64 ^ ((cells >> 64) as u64) << 4 ^ u64::from(self.grey) << 45);
    }
}

/// The standard hasher would take most of the time, and flatter the solver.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, _: &[u8]) {
        unreachable!("a game hashes as one word");
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type Games = HashSet<Game, BuildHasherDefault<Multiply>>;

/// The fewest moves that win a board, given in its exact text form.
pub fn optimum(puzzle: &str) -> Option<usize> {
    let (sealed, hand) = puzzle.split_once(';').expect("a board has a hand");
    let numbers = |text: &[u8]| <[u8; 4]>::try_from(text).expect("a tile has four digits");
    let mut tiles = vec![[0; 4]];
    let mut start = Game {
        cells: [0; 16],
        grey: 0,
    };
    for item in sealed.split(',').map(str::as_bytes) {
        let cell = usize::from((item[1] - b'1') * 4 + (item[3] - b'1'));
        start.cells[cell] = tiles.len() as u8;
        start.grey |= 1 << cell;
        tiles.push(numbers(&item[5..]));
    }
    let first_of_hand = tiles.len() as u8;
    tiles.extend(hand.split(',').map(|item| numbers(item.as_bytes())));

    let mut games = Games::from_iter([start]);
    let mut moves = 0;
    while !games.is_empty() {
        moves += 1;
        let mut next_games = Games::default();
        for game in games {
            for tile in (first_of_hand..tiles.len() as u8).filter(|tile| !game.cells.contains(tile))
            {
                for cell in (0..16).filter(|&cell| game.cells[cell] == 0) {
                    let next = play(game, &tiles, cell, tile);
                    if next.grey == 0 {
                        return Some(moves);
                    }
                    next_games.insert(next);
                }
            }
        }
        games = next_games;
    }
    None
}

fn play(mut game: Game, tiles: &[[u8; 4]], cell: usize, tile: u8) -> Game {
    game.cells[cell] = tile;
    for (side, (down, right)) in [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().enumerate() {
        let (row, column) = (cell as isize / 4 + down, cell as isize % 4 + right);
        if (0..4).contains(&row) && (0..4).contains(&column) {
            let neighbour = (row * 4 + column) as usize;
            let other = usize::from(game.cells[neighbour]);
            if other != 0 && tiles[other][(side + 2) % 4] < tiles[usize::from(tile)][side] {
                game.grey ^= 1 << neighbour;
            }
        }
    }
    game
}

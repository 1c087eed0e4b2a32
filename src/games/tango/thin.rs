//! The second stage: drop clues one by one, in random order, while one solution remains.
//!
//! The order is drawn from its end. A clue that follows from those after it will be dropped when
//! its turn comes, as they all still stand then, so only the few others need a search.

use std::ops::ControlFlow;

use super::board::{Board, Clue, LineId, LineSet, Mark};
use super::fillings::Fillings;
use super::layout::{Layout, Twins};
use super::search::{Quest, Search, settle};
use crate::seed::Stream;

/// The guesses that one search may make. If they run out, the clue stays: a puzzle that is so
/// hard without it would only have clues put back.
const MOST_GUESSES: u32 = 60;

/// Each puzzle draws, from this range, the percentage of givens at the end of its order.
const GIVENS_PERCENT: std::ops::Range<u32> = 40..75;

/// A clue that needs a search, and all that the clues after it settle.
struct Candidate {
    twins: Twins,
    later: Board,
}

/// Clues of which `solution` is the only solution.
pub(super) fn thin(solution: &Board, layout: &Layout, stream: &mut Stream) -> Vec<Twins> {
    let candidates = draw_candidates(solution, layout, stream);
    let mut search = Search::new(solution.size());
    let mut kept: Vec<Twins> = Vec::with_capacity(candidates.len());
    for Candidate { twins, later } in candidates.into_iter().rev() {
        let (mut rest, mut pending) = (later, LineSet::default());
        for twins in &kept {
            pending |= twins.add_to(&mut rest);
        }
        let is_needed = |clue| may_be_broken(clue, rest, pending, solution, &mut search);
        if twins.clues().any(is_needed) {
            kept.push(twins);
        }
    }
    kept
}

/// Draws clues until they settle the whole grid, and returns those that told something new.
fn draw_candidates(solution: &Board, layout: &Layout, stream: &mut Stream) -> Vec<Candidate> {
    let size = solution.size();
    let fillings = Fillings::of_size(size);
    let givens_percent = GIVENS_PERCENT.start + stream.below(GIVENS_PERCENT.len() as u32);
    let (mut cells, mut edges) = (layout.cells.clone(), layout.edges.clone());
    let mut candidates = Vec::with_capacity(usize::from(size).pow(2) / 2);
    let mut board = Board::empty(size);
    while !board.is_full() {
        let wants_given = stream.below(100) < givens_percent || edges.is_empty();
        let pile = if wants_given { &mut cells } else { &mut edges };
        let twins = layout.twins(pile.swap_remove(stream.index(pile.len())), solution);
        if !twins.clues().all(|clue| board.decides(clue)) {
            candidates.push(Candidate {
                twins,
                later: board,
            });
            let changed = twins.add_to(&mut board);
            settle(&mut board, fillings, changed).expect("the solution fits its own clues");
        }
    }
    candidates
}

/// Whether the other clues may allow a solution that breaks this one.
fn may_be_broken(
    clue: Clue,
    mut rest: Board,
    mut pending: LineSet,
    solution: &Board,
    search: &mut Search,
) -> bool {
    if rest.decides(clue) {
        return false;
    }
    pending |= rest.add(clue.denied());
    let mut rival = Rival {
        solution,
        guesses_left: MOST_GUESSES,
    };
    search.explore(rest, pending, &mut rival).is_break()
}

/// The quest for another solution. It tries the known one's symbols first, as rivals are near it.
struct Rival<'a> {
    solution: &'a Board,
    guesses_left: u32,
}

impl Quest for Rival<'_> {
    type End = ();

    fn on_solution(&mut self, _: &Board) -> ControlFlow<()> {
        ControlFlow::Break(())
    }

    fn on_guess(&mut self, line: LineId, place: u8) -> ControlFlow<(), Mark> {
        let Some(guesses_left) = self.guesses_left.checked_sub(1) else {
            return ControlFlow::Break(());
        };
        self.guesses_left = guesses_left;
        let known = self.solution.line(line).symbols.at(place);
        ControlFlow::Continue(known.unwrap_or(Mark::Sun))
    }
}

use super::*;
use crate::games::star_battle::grid::solution_text;
use crate::games::star_battle::many_stars::brute::solved_boards;

const PUZZLE: &str = "AAAABB/CCABBB/CCABBB/CCADBD/ECDDDD/EFFFDD";
const SOLUTION: &str = "..*.../....*./.*..../.....*/*...../...*..";

fn flaw(puzzle: &str, solution: &str, standard: Standard) -> String {
    verify(puzzle, solution, standard).unwrap_err()
}

#[test]
fn the_count_agrees_with_brute_force() {
    let mut tally = [0; 3];
    for (grid, solutions) in (5..=9).flat_map(|size| solved_boards(size, 1, 80)) {
        let expected = solutions.len().min(2);
        let board = Board::read(&grid.text()).unwrap();
        assert_eq!(one_star::count_to_two(&board), Some(expected), "{grid}");
        tally[expected] += 1;
        if let Some(stars) = solutions.last() {
            let verdict = verify(
                &grid.text(),
                &solution_text(grid.size(), stars.clone()),
                Standard::Rules,
            );
            assert_eq!(verdict.is_ok(), expected == 1, "{grid}");
        }
    }
    assert!(tally.iter().all(|&count| count >= 10), "{tally:?}");
}

#[test]
fn a_spoiled_solution_is_rejected() {
    assert_eq!(verify(PUZZLE, SOLUTION, Standard::Generated), Ok(()));
    for (solution, expected) in [
        (
            "..*.../....*./.*..../.....*/*...../......",
            "row 6 has 0 stars, not 1",
        ),
        (
            "..*.../....*./.*..../.....*/*...../..*...",
            "column 3 has 2 stars, not 1",
        ),
        (
            "...*../....*./.*..../.....*/*...../..*...",
            "the star on r2c5 touches another",
        ),
        (
            "..*.../*...../....*./.*..../...*../.....*",
            "region C has 2 stars, not 1",
        ),
        (
            "..*.../....*./.*..../.....*/*...../...*.x",
            "the solution is not 6 rows of 6 `.` or `*`",
        ),
        (
            "..*.../....*./.*..../.....*/*.....",
            "the solution is not 6 rows of 6 `.` or `*`",
        ),
    ] {
        assert_eq!(flaw(PUZZLE, solution, Standard::Rules), expected);
    }
    assert_eq!(
        flaw(&format!("2*{PUZZLE}"), SOLUTION, Standard::Rules),
        "row 1 has 1 stars, not 2"
    );
}

#[test]
fn a_spoiled_puzzle_is_rejected() {
    for (puzzle, expected) in [
        (
            "AAAAAA/BBBBBB/CCCCCC/DDDDDD/EEEEEE/FFFFFF",
            "more than one solution",
        ),
        (
            "AAAABB/CCABBB/CCABBB/CCADBD/ECDDDD/EFFFDG",
            "7 regions, not 6",
        ),
        ("AAAABB/CCABBB/CCABBB/CCADBD/ECDDDD/EFFFD", "not square"),
        ("AAAABB/CCABBB/CCABBB/CCADBD/ECDDDDE/FFFDD", "not square"),
        (
            "AAAABB/CCABBB/CCABBB/CCADBD/ECDDDD/EFFFé",
            "other than the letters",
        ),
        ("x*AAAABB", "number of stars"),
        ("", "has 0 cells"),
        (&"A".repeat(26), "has 26 cells"),
    ] {
        let flaw = flaw(puzzle, SOLUTION, Standard::Rules);
        assert!(flaw.contains(expected), "{flaw}");
    }
}

#[test]
fn only_generated_puzzles_are_held_to_the_shape_limits() {
    for (puzzle, expected) in [
        (
            "AAAABB/CCABBB/CCABBB/CCADBD/ECDDDD/EEEFDD",
            "region F has a piece of 1 cells, not 2 to 10",
        ),
        (
            "AAAABB/CCABBB/CCABBB/CCADBD/ECDDDD/EFFFDA",
            "region A is in several pieces",
        ),
    ] {
        assert_eq!(
            verify(puzzle, SOLUTION, Standard::Rules),
            Ok(()),
            "{puzzle}"
        );
        assert_eq!(flaw(puzzle, SOLUTION, Standard::Generated), expected);
    }
}

#[test]
fn the_shape_limits_lie_where_they_should() {
    // Regions that follow each other along a path that winds down the rows are each in one piece.
    let passes = |sizes: &[usize]| {
        let letters = sizes
            .iter()
            .zip('A'..)
            .flat_map(|(&cells, letter)| vec![letter; cells]);
        let mut rows: Vec<Vec<char>> = Vec::from_iter(letters)
            .chunks(sizes.len())
            .map(Vec::from)
            .collect();
        rows.iter_mut().step_by(2).for_each(|row| row.reverse());
        let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
        Board::read(&rows.join("/")).unwrap().check_shapes().is_ok()
    };
    assert!(passes(&[2, 10, 6, 6, 6, 6]));
    assert!(!passes(&[1, 10, 7, 6, 6, 6]));
    assert!(!passes(&[2, 11, 5, 6, 6, 6]));
    assert!(passes(&[3, 12, 6, 7, 7, 7, 7]));
    assert!(!passes(&[2, 12, 7, 7, 7, 7, 7]));
    assert!(!passes(&[3, 13, 5, 7, 7, 7, 7]));
}

#[test]
fn a_count_that_runs_out_of_steps_claims_nothing() {
    let board = Board::read(PUZZLE).unwrap();
    assert_eq!(one_star::count_within(&board, 6), None);
    assert_eq!(one_star::count_within(&board, 1000), Some(1));
}

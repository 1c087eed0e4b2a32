//! The `rate` command, as a player's script would call it.

mod common;

use common::{Ran, Sandbox};
use serde_json::json;

const PUZZLE: &str = "r1c1:3527,r3c2:8141;9215,4466,4466";
const BEST: &str = "r2c1:9215,r3c3:4466";

fn rate(puzzle: &str, rest: &str) -> Ran {
    Sandbox::new().run(&format!("rate {puzzle} {rest}"))
}

#[test]
fn an_optimal_win_earns_three_stars() {
    let expected =
        json!({ "won": true, "used": 2, "optimum": 2, "efficiency": 1.0, "stars": 3, "grey": [] });
    let ran = rate(PUZZLE, &format!("{BEST} --json")).ends_with(0);
    assert_eq!(ran.json(), expected);
}

#[test]
fn moves_may_be_separate_arguments() {
    let ran = rate(PUZZLE, &format!("R4C4:4466 {BEST}")).ends_with(0);
    let expected = "game        won with 3 tiles\noptimum     2 tiles\n\
                    efficiency  67%\nstars       2 of 3\n";
    assert_eq!(ran.stdout, expected);
}

#[test]
fn a_game_that_is_not_won_earns_no_stars() {
    let expected = json!({
        "won": false, "used": 1, "optimum": 2, "efficiency": null, "stars": 0, "grey": ["r3c2"],
    });
    assert_eq!(
        rate(PUZZLE, "r2c1:9215 --json").ends_with(0).json(),
        expected
    );

    let hopeless = rate("r1c1:9999;9999", "r1c2:9999").ends_with(0);
    hopeless.says("the board cannot be won").says("0 of 3");
}

#[test]
fn bad_input_is_named_and_nothing_is_rated() {
    let faults = [
        (
            PUZZLE,
            "r2c1:9215,r3c2:4466",
            "move 2 (r3c2:4466): r3c2 holds a sealed tile",
        ),
        (
            "r1c1:3527,r3c2:8141",
            BEST,
            "does not end in `;` and a hand",
        ),
        (PUZZLE, "r2c1:9215 --timeout soon", "seconds"),
        (PUZZLE, "", "<MOVES>"),
    ];
    for (puzzle, rest, expected) in faults {
        assert_eq!(rate(puzzle, rest).ends_with(2).says(expected).stdout, "");
    }
}

#[test]
fn a_spent_timeout_leaves_the_optimum_and_the_stars_null() {
    let expected = json!({
        "won": true, "used": 2, "optimum": null, "efficiency": null, "stars": null, "grey": [],
    });
    let ran = rate(PUZZLE, &format!("{BEST} --json --timeout 0.000000001"));
    assert_eq!(ran.ends_with(1).json(), expected);
}

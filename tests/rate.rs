//! The `rate` command, as a player's script would call it.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const PUZZLE: &str = "r1c1:3527,r3c2:8141;9215,4466,4466";
const BEST: &str = "r2c1:9215,r3c3:4466";

/// The exit status, standard output and standard error.
fn rate(arguments: &[&str]) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("puzzlemill");
    let output = command.arg("rate").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap();
    (status, text(output.stdout), text(output.stderr))
}

fn rate_as_json(arguments: &[&str]) -> (i32, Value) {
    let (status, stdout, _) = rate(&[arguments, &["--json"]].concat());
    (status, serde_json::from_str(&stdout).unwrap())
}

#[test]
fn an_optimal_win_earns_three_stars() {
    let expected =
        json!({ "won": true, "used": 2, "optimum": 2, "efficiency": 1.0, "stars": 3, "grey": [] });
    assert_eq!(rate_as_json(&[PUZZLE, BEST]), (0, expected));
}

#[test]
fn moves_may_be_separate_arguments() {
    let (status, stdout, _) = rate(&[PUZZLE, "R4C4:4466", BEST]);
    let expected = "game        won with 3 tiles\noptimum     2 tiles\n\
                    efficiency  67%\nstars       2 of 3\n";
    assert_eq!((status, stdout.as_str()), (0, expected));
}

#[test]
fn a_game_that_is_not_won_earns_no_stars() {
    let expected = json!({
        "won": false, "used": 1, "optimum": 2, "efficiency": null, "stars": 0, "grey": ["r3c2"],
    });
    assert_eq!(rate_as_json(&[PUZZLE, "r2c1:9215"]), (0, expected));

    let (status, stdout, _) = rate(&["r1c1:9999;9999", ""]);
    assert_eq!(status, 0);
    assert!(stdout.contains("the board cannot be won"), "{stdout}");
}

#[test]
fn bad_input_is_named_and_nothing_is_rated() {
    let faults: [(&[&str], &str); 4] = [
        (
            &[PUZZLE, "r2c1:9215,r3c2:4466"],
            "move 2 (r3c2:4466): r3c2 holds a sealed tile",
        ),
        (
            &["r1c1:3527,r3c2:8141", BEST],
            "does not end in `;` and a hand",
        ),
        (&[PUZZLE, BEST, "--timeout", "soon"], "number of seconds"),
        (&[PUZZLE], "<MOVES>"),
    ];
    for (arguments, expected) in faults {
        let (status, stdout, stderr) = rate(arguments);
        assert_eq!((status, stdout.as_str()), (2, ""));
        assert!(stderr.contains(expected), "{stderr}");
    }
}

#[test]
fn a_spent_timeout_leaves_the_optimum_and_the_stars_null() {
    let expected = json!({
        "won": true, "used": 2, "optimum": null, "efficiency": null, "stars": null, "grey": [],
    });
    assert_eq!(
        rate_as_json(&[PUZZLE, BEST, "--timeout", "0.000000001"]),
        (1, expected)
    );
}

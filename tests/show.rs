//! `puzzlemill show`, as a user runs it.

mod common;

use std::collections::BTreeMap;

use common::{Ran, Sandbox};

const BOARD: &str = "AAABBB/ABBBCC/ADDEEC/FFDDEC/FEEEEC/FCCCCC";
const ADDRESS: &str = "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou";

fn show(arguments: &str) -> Ran {
    Sandbox::new().run(&format!("show {arguments}"))
}

#[test]
fn a_seed_shows_the_row_that_run_made() {
    let sandbox = Sandbox::new();
    let jobs = [
        "--sizes 7 --salt pepper",
        "--sizes 7 --difficulty medium",
        "--stars 2",
        "--game tango --difficulty hard --symmetry mirror",
        "--game quadle",
        "--game outlier",
        "--game quartet",
    ];
    for (index, job) in jobs.iter().enumerate() {
        sandbox.ok(&format!("run {job} --seeds 2 --csv --out {index}"));
        let mut table =
            csv::Reader::from_path(sandbox.path(&format!("{index}/attempts.csv"))).unwrap();
        for row in table
            .deserialize::<BTreeMap<String, String>>()
            .map(Result::unwrap)
        {
            let shown = sandbox
                .ok(&format!("show {job} --seed {} --json", row["seed"]))
                .json();
            for key in ["outcome", "puzzle", "solution", "difficulty", "fingerprint"] {
                assert_eq!(shown[key].as_str().unwrap_or(""), row[key], "{job}: {key}");
            }
        }
    }
}

#[test]
fn every_game_is_explained_and_drawn() {
    let sandbox = Sandbox::new();
    for job in [
        "--size 6",
        "--stars 2",
        "--game tango",
        "--game quadle",
        "--game outlier",
        "--game quartet",
    ] {
        let steps = sandbox.ok(&format!("show {job} --explain --json")).json()["steps"].take();
        let ran = sandbox.ok(&format!("show {job} --explain --boards --svg board.svg"));
        let steps = steps.as_array().unwrap();
        assert!(
            !steps.is_empty() && ran.stdout.matches('┏').count() >= steps.len() + 2,
            "{job}"
        );
        assert!(
            steps
                .iter()
                .all(|step| ran.stdout.contains(step["text"].as_str().unwrap()))
        );
        let solved = sandbox.ok(&format!("show {job} --solution --svg -")).stdout;
        assert!(solved.starts_with("<svg ") && solved.ends_with("</svg>\n"));
        assert_ne!(solved, sandbox.read("board.svg"), "{job}");
    }
    assert_eq!(sandbox.list("."), ["board.svg"]);
}

#[test]
fn a_printed_puzzle_says_how_many_stars_it_takes() {
    show(&format!("2*{BOARD} --svg -")).says(">2 stars in each row, column and region<");
}

#[test]
fn a_small_seed_is_the_attempt_number() {
    let by_number = show("--size 8 --seed 17")
        .ends_with(0)
        .says("seed 8000017 (attempt 17)");
    assert_eq!(by_number.stdout, show("--size 8 --seed 8000017").stdout);
    assert_eq!(by_number.stdout, show("--seed 8000017").stdout);
    show("--size 8 --seed 9000017").says("attempt 1000017");
    for seed in ["0", "8000000", "18000000000000000000"] {
        show(&format!("--size 8 --seed {seed}"))
            .ends_with(2)
            .says("accepted: 8000001 to");
    }
    show("--size 5-10").ends_with(2).says("--size: `5-10`");
}

#[test]
fn a_rejected_seed_names_its_stage_and_reason() {
    let band = show("--size 7 --json").json();
    let other = if band["difficulty"] == "easy" {
        "hard"
    } else {
        "easy"
    };
    let arguments = format!("--seed {} --difficulty {other}", band["seed"]);
    show(&arguments)
        .ends_with(0)
        .says("Rejected at the grade stage as off_target: the puzzle is not in");
    assert_eq!(
        show(&format!("{arguments} --json")).json()["stage"],
        "grade"
    );
}

#[test]
fn a_text_form_an_address_and_a_file_show_alike() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", BOARD.replace('/', "\n"));
    let shown = show(BOARD).ends_with(0).says(ADDRESS).stdout;
    assert_eq!(show(ADDRESS).stdout, shown);
    assert_eq!(sandbox.ok("show board.txt").stdout, shown);
    assert!(!shown.contains(['★', '*']), "the solution is kept back");
    assert_eq!(
        show(&format!("{BOARD} --solution"))
            .stdout
            .matches('★')
            .count(),
        6
    );
}

#[test]
fn an_unsound_puzzle_shows_where_logic_ends_and_both_solutions() {
    show("AAAA/BBBB/CCCC/DDDD --solution")
        .ends_with(0)
        .says("multiple")
        .says("Another solution");
    show("AAAAAA/BBBBBB/CCCCCC/DDDDDD/EEEEEE/FEEEEE --explain").says("Logic ends here");
    show("ABCC/CCCC/DDDD/DDDD --solution --svg -")
        .ends_with(1)
        .says("no solution is known");
}

#[test]
fn one_step_can_be_drawn() {
    show(&format!("{BOARD} --step 1"))
        .ends_with(0)
        .says("  1. [level ")
        .says("[·]");
    show(&format!("{BOARD} --step 99"))
        .ends_with(2)
        .says("no step 99");
}

#[test]
fn colour_is_for_terminals_or_on_request() {
    let is_coloured = |flags: &str, variables: &[(&str, &str)]| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("show {BOARD} {flags}"));
        command
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .envs(variables.iter().copied());
        command.output().unwrap().stdout.contains(&0x1b)
    };
    let (forced, refused) = (("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1"));
    assert!(!is_coloured("", &[]) && is_coloured("", &[forced]));
    assert!(!is_coloured("", &[forced, refused]) && !is_coloured("--color never", &[forced]));
    assert!(is_coloured("--color always", &[refused]));
}

#[test]
fn a_users_title_and_words_stay_text_in_svg() {
    let sandbox = Sandbox::new();
    sandbox.write("round", "<i>Monday & co\nviolin,<b>&x,cello,harp,viola");
    let drawn = sandbox.ok("show --game outlier round --svg -").stdout;
    assert!(
        drawn.contains("<title>&lt;i&gt;Monday &amp; co") && drawn.contains(">&lt;b&gt;&amp;x<")
    );
}

#[test]
fn bad_requests_are_refused() {
    show("AAB/ABB/CC/CCC").ends_with(2).says("row 3");
    show("violin,radio,cello,harp,viola")
        .ends_with(2)
        .says("add --game outlier");
    show(&format!("{BOARD} --seed 1")).ends_with(2);
    show("missing.txt")
        .ends_with(2)
        .says("cannot read missing.txt");
    show("--svg - --json").ends_with(2);
    show("--svg missing/board.svg")
        .ends_with(1)
        .says("cannot write missing/board.svg");
}

#[test]
fn a_stocks_puzzle_is_shown_by_its_id() {
    let sandbox = Sandbox::new();
    sandbox.run("show --id 1").ends_with(2);
    assert!(
        sandbox.list(".").is_empty(),
        "only `stock fill` makes a stock"
    );
    let slot =
        |game| format!("[[stock.slots]]\nname = '{game}'\ngame = '{game}'\ndifficulty = 'easy'\n");
    let slots = ["tango", "outlier"].map(slot).concat();
    sandbox.write(
        "pipeline.toml",
        format!("[stock]\nreserve = 1\npercentiles = '0-100'\n{slots}"),
    );
    sandbox.ok("stock fill --date 2031-01-01 --days 1 --db ours.db");
    let rows = sandbox
        .ok("stock export --from 2031-01-01 --to 2031-01-01 --format json --db ours.db")
        .json();
    assert_eq!(rows.as_array().unwrap().len(), 2);
    for row in rows.as_array().unwrap() {
        let id = row["id"].to_string().replace('"', "");
        let shown = sandbox
            .ok(&format!("show --id {id} --db ours.db --json"))
            .json();
        for key in ["id", "game", "puzzle", "solution", "difficulty"] {
            assert_eq!(shown[key], row[key]);
        }
    }
}

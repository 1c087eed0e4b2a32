//! Leap days, clocks, time zones, weekdays and missed nights.

use super::*;

#[test]
fn a_leap_day_is_scheduled_only_in_a_leap_year() {
    let publisher = Publisher::with(&[HEAD, SUNS]);
    for (year, second) in [(2028, "02-29"), (2100, "03-01")] {
        publisher.ok(&format!("fill --date {year}-02-28 --days 2"));
        let rows = publisher.rows(&format!("--from {year}-02-28 --to {year}-{second}"));
        assert_eq!(
            column(&rows, "date"),
            [format!("{year}-02-28"), format!("{year}-{second}")]
        );
    }
}

#[test]
fn a_change_of_clocks_neither_skips_nor_doubles_a_day() {
    let mut publisher = Publisher::with(&[&HEAD.replace("UTC", "Europe/Berlin"), SUNS]);
    // The first and last minutes of a day of 23 hours and of one of 25.
    for (now, today, tomorrow) in [
        ("2027-03-27T22:59:00Z", "2027-03-27", "2027-03-28"),
        ("2027-03-27T23:00:00Z", "2027-03-28", "2027-03-29"),
        ("2027-03-28T21:59:00Z", "2027-03-28", "2027-03-29"),
        ("2027-03-28T22:00:00Z", "2027-03-29", "2027-03-30"),
        ("2027-10-30T22:00:00Z", "2027-10-31", "2027-11-01"),
        ("2027-10-31T22:59:00Z", "2027-10-31", "2027-11-01"),
        ("2027-10-31T23:00:00Z", "2027-11-01", "2027-11-02"),
    ] {
        publisher.now = now;
        publisher.ok("fill --days 2");
        assert_eq!(
            column(&publisher.rows("--to +1"), "date"),
            [today, tomorrow]
        );
    }
}

#[test]
fn the_settings_choose_the_zone_and_else_the_machine() {
    let publisher = Publisher::with(&[HEAD, SUNS]);
    let today = |arguments| {
        let ended = publisher
            .command(arguments)
            .env("TZ", "Pacific/Auckland")
            .output();
        Ran::from(ended.unwrap()).json()["today"].take()
    };
    assert_eq!(today("fill --json"), "2027-03-01");
    assert_eq!(
        today("status --json --time-zone Pacific/Kiritimati"),
        "2027-03-02"
    );
    publisher.configure(&[SUNS]);
    assert_eq!(today("status --json"), "2027-03-02");
}

#[test]
fn an_ambiguous_date_is_refused_before_a_stock_is_made() {
    let publisher = Publisher::new();
    for flag in [
        "fill --date",
        "fill --reschedule-from",
        "export --from",
        "export --to",
    ] {
        let refused = publisher.run(&format!("{flag} 03/04/2027")).ends_with(2);
        refused.says("`03/04/2027`").says("YYYY-MM-DD");
    }
    assert_eq!(publisher.folder.list(""), ["pipeline.toml"]);
}

#[test]
fn weekdays_set_the_band() {
    let weekdays = "weekdays = { Wednesday = 'hard', sat-mon = 'medium' }\n";
    let publisher = Publisher::with(&[HEAD, SUNS, weekdays]);
    publisher.ok("fill --days 8");
    let bands = [
        "medium", "easy", "hard", "easy", "easy", "medium", "medium", "medium",
    ];
    assert_eq!(column(&publisher.rows("--to +7"), "difficulty"), bands);
}

#[test]
fn missed_nights_show_in_the_status_and_leave_a_gap_that_can_be_filled() {
    let mut publisher = Publisher::new();
    publisher.ok("fill");
    publisher.now = "2027-03-04T12:00:00Z";
    let status = publisher.ok("status --min-days 2 --json").json();
    assert_eq!(status["slots"][0]["covered_until"], "2027-03-05");
    publisher
        .run("status --min-days 3")
        .ends_with(1)
        .says("`suns` covers 2 days");

    publisher.now = "2027-03-09T12:00:00Z";
    publisher.ok("fill --date +1");
    assert_eq!(
        publisher.ok("status --json").json()["slots"][0]["days_covered"],
        0
    );
    publisher.ok("fill");
    let export = publisher
        .run("export --from 2027-03-01 --to today")
        .ends_with(1);
    assert_eq!(
        export
            .says("not scheduled: 2027-03-06 to 2027-03-08")
            .stdout,
        ""
    );
    publisher.ok("fill --date 2027-03-06 --days 3");
    assert_eq!(publisher.rows("--from 2027-03-01 --to today").len(), 18);
}

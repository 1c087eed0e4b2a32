//! `merge` and `verify`, on whole folders and on spoiled ones.

mod common;

use std::fs;

use common::Sandbox;
use serde_json::Value;
use sha2::{Digest, Sha256};

const JOB: &str = "run --sizes 5,6 --seeds 100";
const PART: &str = "attempts/part-06-0000006000001.parquet";

fn with_shards(shards: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for shard in shards {
        sandbox.ok(&format!(
            "{JOB} --shard {shard} --out {}",
            shard.replace('/', "of")
        ));
    }
    sandbox
}

fn edit_manifest(sandbox: &Sandbox, folder: &str, edit: impl FnOnce(&mut Value)) {
    let mut manifest = sandbox.manifest(folder);
    edit(&mut manifest);
    sandbox.write(&format!("{folder}/manifest.json"), manifest.to_string());
}

#[test]
fn shards_merge_in_any_order_into_the_whole_run() {
    let sandbox = with_shards(&["1/3", "2/3", "3/3", "5/6", "6/6"]);
    let digest = sandbox
        .ok(&format!("{JOB} --csv --json --out whole"))
        .json()["digest"]
        .clone();
    for (index, order) in ["1of3 2of3 3of3", "3of3 1of3 2of3", "6of6 2of3 5of6 1of3"]
        .iter()
        .enumerate()
    {
        let merged = sandbox.ok(&format!("merge {order} --csv --json --out merged{index}"));
        assert_eq!(merged.json()["digest"], digest);
        assert!(
            sandbox.read(&format!("merged{index}/attempts.csv"))
                == sandbox.read("whole/attempts.csv")
        );
    }
    sandbox.ok("verify merged2 --regenerate");
    sandbox.ok("verify 2of3 --regenerate");
}

#[test]
fn more_shards_than_seeds_still_merge() {
    let sandbox = Sandbox::new();
    for index in 1..=3 {
        sandbox.ok(&format!(
            "run --sizes 5 --seeds 2 --shard {index}/3 --out {index}"
        ));
    }
    sandbox.ok("verify 1");
    assert_eq!(sandbox.ok("merge 3 2 1 --json").json()["attempts_done"], 2);
}

#[test]
fn a_gap_an_overlap_or_a_mismatch_is_refused_by_name() {
    let sandbox = with_shards(&["1/3", "2/3", "3/3", "1/2"]);
    sandbox.ok(&format!("{JOB} --salt x --shard 2/3 --out salted"));
    let cases = [
        (
            "1of3 3of3",
            "gap: attempts 34 to 66 of each size are missing (shard 2/3)",
        ),
        ("1of3", "(shards 2/3 to 3/3)"),
        ("1of3 2of3 2of3 3of3", "overlap: 2of3 and 2of3"),
        (
            "1of2 2of3 3of3",
            "overlap: 1of2 and 2of3 both hold attempts 34 to 50",
        ),
        ("1of3 salted 3of3", "the salt differs"),
        ("1of3 nowhere", "there is no folder nowhere"),
    ];
    for (folders, message) in cases {
        sandbox
            .run(&format!("merge {folders} --out merged"))
            .ends_with(2)
            .says(message);
        assert!(!sandbox.path("merged").exists());
    }
    edit_manifest(&sandbox, "2of3", |manifest| {
        manifest["complete"] = false.into()
    });
    sandbox
        .run("merge 1of3 2of3 3of3")
        .ends_with(2)
        .says("2of3 is unfinished");
}

#[test]
fn a_flipped_byte_in_any_file_is_found() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{JOB} --csv --out a"));
    for file in [
        PART,
        "summary.parquet",
        "summary.csv",
        "rejections.csv",
        "attempts.csv",
    ] {
        let path = sandbox.path(&format!("a/{file}"));
        let whole = fs::read(&path).unwrap();
        for offset in [0, whole.len() / 2, whole.len() - 1] {
            let mut flipped = whole.clone();
            flipped[offset] ^= 1;
            fs::write(&path, flipped).unwrap();
            sandbox
                .run("verify a")
                .ends_with(1)
                .says(file)
                .says("has 1 fault");
        }
        fs::write(&path, whole).unwrap();
    }
    sandbox.ok("verify a");
}

#[test]
fn missing_doubled_and_stray_seeds_are_found() {
    let spoiled = |spoil: &dyn Fn(&Sandbox), message: &str| {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("{JOB} --out a"));
        spoil(&sandbox);
        sandbox.run("verify a").ends_with(1).says(message);
    };
    let edit_parts = |sandbox: &Sandbox, edit: fn(&mut Vec<Value>)| {
        edit_manifest(sandbox, "a", |manifest| {
            edit(manifest["parts"].as_array_mut().unwrap())
        });
    };
    spoiled(
        &|sandbox| fs::remove_file(sandbox.path(&format!("a/{PART}"))).unwrap(),
        PART,
    );
    spoiled(
        &|sandbox| sandbox.write("a/attempts/copy.parquet", ""),
        "attempts/copy.parquet is not part of the run",
    );
    spoiled(
        &|sandbox| edit_parts(sandbox, |parts| parts.push(parts[1].clone())),
        "missing or doubled",
    );
    spoiled(
        &|sandbox| edit_parts(sandbox, |parts| drop(parts.pop())),
        "size 6: the manifest's totals",
    );
}

/// Checksums cannot catch a file that was wrong when it was written.
#[test]
fn rows_of_another_job_under_a_true_checksum_are_found() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{JOB} --out a"));
    sandbox.ok("run --game tango --seeds 100 --out b");
    let foreign = fs::read(sandbox.path(&format!("b/{PART}"))).unwrap();
    edit_manifest(&sandbox, "a", |manifest| {
        manifest["parts"][1]["sha256"] = const_hex::encode(Sha256::digest(&foreign)).into();
    });
    sandbox.write(&format!("a/{PART}"), foreign);
    sandbox
        .run("verify a")
        .ends_with(1)
        .says("contradicts the job")
        .says("size 6, seed 6000001: ");
}

#[test]
fn a_damaged_shard_stops_the_merge() {
    let sandbox = with_shards(&["1/2", "2/2"]);
    sandbox.write(&format!("1of2/{PART}"), "spoiled");
    sandbox
        .run("merge 1of2 2of2 --out merged")
        .ends_with(1)
        .says("is damaged");
    assert_eq!(sandbox.manifest("merged")["complete"], false);
}

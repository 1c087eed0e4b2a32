-- Version 1. Dates are ISO text and scores are in thousandths.

-- One row: the salt that is used unless the settings give one.
CREATE TABLE secret (salt TEXT NOT NULL) STRICT;

-- Only a puzzle in the reserve is ever deleted, and none returns to it.
CREATE TABLE puzzles (
    number      INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    fingerprint TEXT NOT NULL,
    game        TEXT NOT NULL,
    size        INTEGER NOT NULL,
    stars       INTEGER,
    options     TEXT NOT NULL,
    puzzle      TEXT NOT NULL,
    -- These three are null for a puzzle that was imported as published.
    solution    TEXT,
    difficulty  TEXT,
    score       INTEGER,
    -- The revision and word database that graded it.
    edition     TEXT NOT NULL,
    -- `imported`, or the hash of the salt that it was made with.
    source      TEXT NOT NULL,
    state       TEXT NOT NULL
        CHECK (state IN ('reserve', 'scheduled', 'unscheduled', 'published', 'retired')),
    retired_on  TEXT
) STRICT;

CREATE INDEX reserve ON puzzles (game, size, stars, options, difficulty, source, number, score)
    WHERE state = 'reserve';

-- A fill first enters every place that it owes, so that an export can tell a day that is not whole.
CREATE TABLE schedule (
    date     TEXT NOT NULL,
    slot     TEXT NOT NULL,
    position INTEGER NOT NULL,
    number   INTEGER UNIQUE REFERENCES puzzles,
    PRIMARY KEY (date, slot)
) STRICT, WITHOUT ROWID;

-- These stay when their puzzle leaves the schedule, since players may have seen it.
CREATE TABLE motifs (
    motif TEXT NOT NULL,
    date  TEXT NOT NULL,
    PRIMARY KEY (motif, date)
) STRICT, WITHOUT ROWID;

-- The first attempt number of each stream that is not yet spent.
CREATE TABLE streams (stream TEXT PRIMARY KEY, next INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- `scores` is a JSON object: how many puzzles of the sample have each score.
CREATE TABLE samples (sample TEXT PRIMARY KEY, scores TEXT NOT NULL) STRICT;

//! Outlier's generator.

use std::sync::Arc;

use serde::Serialize;

use super::Outlier;
use super::round::{self, CLASSES, Contrast};
use crate::games::attempt::{Attempt, OFF_TARGET};
use crate::games::clock::StageClock;
use crate::games::grade::Band;
use crate::games::words::Rules;
use crate::games::words::board::Board;
use crate::games::words::database::Database;
use crate::games::words::database::index::{Category, CategoryId, Index, WordId};
use crate::games::words::database::tags::Kind;
use crate::games::words::dealing::{Dealer, Misdeal, draw};
use crate::games::words::places::GROUP;
use crate::seed::Stream;

/// Fresh deals within a seed. They keep the seed's category, so that a run does not lean on the
/// categories that pass the checks most readily.
const RESTARTS: u32 = 7;

/// A category for the four, and those from which the odd word can come in one band.
struct Theme {
    group: CategoryId,
    partners: Vec<CategoryId>,
}

pub(crate) struct RoundDealer {
    database: Arc<Database>,
    /// By band.
    themes: [Vec<Theme>; 4],
}

#[derive(Serialize)]
struct Details<'a> {
    category: &'a str,
    label: &'a str,
    odd_category: &'a str,
    graded_by: &'a str,
}

impl Dealer for RoundDealer {
    fn new(database: Arc<Database>) -> Result<Self, String> {
        let Database {
            index, nearness, ..
        } = &*database;
        let groups = index.dealable(Kind::Class);
        if groups.is_empty() {
            return Err("no category of kind `class` has four core words".to_owned());
        }
        let unpartnered = |&group| Theme {
            group,
            partners: Vec::new(),
        };
        let mut themes = Band::ALL.map(|_| Vec::from_iter(groups.iter().map(unpartnered)));
        // With the partner outermost, its words stay in the cache.
        for (partner, category) in index.categories() {
            for (at, &group) in groups.iter().enumerate() {
                if can_stand_apart(index, category, &index[group]) {
                    let band = nearness.rate_outlier(group, partner).grade().band;
                    themes[band as usize][at].partners.push(partner);
                }
            }
        }
        for themes in &mut themes {
            themes.retain(|theme| !theme.partners.is_empty());
        }
        if themes.iter().all(Vec::is_empty) {
            return Err("no core word of a class stands apart from four of another".to_owned());
        }
        Ok(Self { database, themes })
    }

    fn attempt(&self, aim: Band, stream: &mut Stream, clock: &mut StageClock) -> Attempt {
        let themes = &self.themes[aim as usize];
        if themes.is_empty() {
            return Attempt::rejected(&OFF_TARGET);
        }
        let theme = draw(themes, stream);
        let mut restarts = 0;
        loop {
            let (board, odd) = self.deal(theme, stream);
            clock.lap("deal");
            let checked = check(&board, odd);
            clock.lap("check");
            let graded = checked.map(|()| {
                Contrast::of(&self.database.nearness, &board, odd).expect("the four share a class")
            });
            let is_hit = graded.as_ref().is_ok_and(|c| c.rating.grade().band == aim);
            let attempt = (is_hit || restarts == RESTARTS).then(|| row(&board, odd, graded));
            clock.lap("grade");
            if let Some(attempt) = attempt {
                return Attempt {
                    restarts: Some(restarts),
                    ..attempt
                };
            }
            restarts += 1;
        }
    }
}

impl RoundDealer {
    /// Five different words in random order, and the place of the odd one.
    fn deal(&self, theme: &Theme, stream: &mut Stream) -> (Board<'_>, usize) {
        let index = &self.database.index;
        let mut words = Vec::with_capacity(Outlier::WORDS);
        while words.len() < GROUP {
            let word = *draw(&index[theme.group].pool, stream);
            if !words.contains(&word) {
                words.push(word);
            }
        }
        // This ends, since a partner has a word that the group's category lacks.
        let partner = &index[*draw(&theme.partners, stream)];
        let mut draws = std::iter::repeat_with(|| *draw(&partner.pool, stream));
        let odd_word = draws
            .find(|word| !words.contains(word))
            .expect("the draws are endless");
        let odd = stream.index(Outlier::WORDS);
        words.insert(odd, odd_word);
        (Board::new(index, words, CLASSES), odd)
    }
}

/// Whether a word of `partner` is in none of the classes that every four of `group` touch.
fn can_stand_apart(index: &Index, partner: &Category, group: &Category) -> bool {
    let is_shared = |&id: &CategoryId| group.fewest_of(id) > 0 && index[id].kind == Kind::Class;
    let stands_apart = |&word: &WordId| !index[word].categories.iter().any(is_shared);
    partner.kind == Kind::Class && partner.pool.iter().any(stands_apart)
}

fn check(board: &Board<'_>, odd: usize) -> Result<(), Misdeal> {
    let unfair = round::failures(board, odd).next().map(Misdeal::Unfair);
    let misdeal = unfair.or_else(|| round::giveaway(board, odd).map(Misdeal::Giveaway));
    misdeal.map_or(Ok(()), Err)
}

fn row(board: &Board<'_>, odd: usize, graded: Result<Contrast, Misdeal>) -> Attempt {
    let puzzle = board.puzzle(Outlier::PROFILE, board.text(odd).to_owned());
    let contrast = match graded {
        Ok(contrast) => contrast,
        Err(misdeal) => return misdeal.attempt(board, puzzle),
    };
    let details = Details {
        category: &board.index[contrast.group].name,
        label: &board.index[contrast.group].label,
        odd_category: &board.index[contrast.odd].name,
        graded_by: contrast.rating.measure.name(),
    };
    Attempt {
        details: serde_json::to_string(&details).ok(),
        ..Attempt::accepted(puzzle, contrast.rating.grade())
    }
}

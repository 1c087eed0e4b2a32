//! What `show` prints for a person.

use std::io;

use anyhow::Result;
use clap::ColorChoice;

use super::Args;
use super::subject::Subject;
use crate::cli::puzzles::graded;
use crate::draw::terminal;
use crate::error::printable;
use crate::games::picture::{Picture, Step, Walkthrough};

impl Args {
    pub(super) fn text(
        &self,
        subject: &Subject,
        walkthrough: Option<&Walkthrough>,
    ) -> Result<String> {
        let mut paragraphs = vec![summary(subject)];
        let Some(walkthrough) = walkthrough else {
            return Ok(paragraphs.remove(0));
        };
        if let Some((number, step)) = self.step.zip(self.chosen_step(walkthrough)?) {
            let board = self.board(&step.picture);
            paragraphs.extend([told(number, step), board, terminal::LEGEND.into()]);
        } else if self.explain || !self.solution || walkthrough.solved.is_none() {
            paragraphs.push(self.board(&walkthrough.start));
        }
        if self.explain {
            paragraphs.extend(self.explanation(subject, &walkthrough.steps));
        }
        let mut forms = vec![("puzzle", subject.puzzle.as_deref())];
        if self.solution || self.explain {
            let other = subject.other_solution();
            paragraphs.extend(self.solved("Solution", Some(walkthrough)));
            if other.is_some() {
                let other = self.illustrate(subject, other)?;
                paragraphs.extend(self.solved("Another solution", other.as_ref()));
            }
            forms.extend([
                ("solution", subject.solution.as_deref()),
                ("another", other),
            ]);
        }
        forms.push(("play", walkthrough.link.as_deref()));
        let line =
            |(name, text): (&str, Option<&str>)| Some(format!("{name:<9} {}", printable(text?)));
        paragraphs.push(
            forms
                .into_iter()
                .filter_map(line)
                .collect::<Vec<_>>()
                .join("\n"),
        );
        Ok(paragraphs.join("\n\n"))
    }

    fn explanation(&self, subject: &Subject, steps: &[Step]) -> Vec<String> {
        let lines = (1..).zip(steps).map(|(number, step)| told(number, step));
        let mut paragraphs = if self.boards {
            let drawn =
                |(line, step): (String, &Step)| format!("{line}\n{}", self.board(&step.picture));
            let boards = lines.zip(steps).map(drawn);
            [terminal::LEGEND.into()]
                .into_iter()
                .chain(boards)
                .collect()
        } else {
            vec![lines.collect::<Vec<_>>().join("\n")]
        };
        match steps.last() {
            None => paragraphs = vec!["No step of logic applies to this puzzle.".into()],
            Some(last) if subject.grade.is_none() && last.level.is_some() && !self.boards => {
                paragraphs.push(format!("Logic ends here\n{}", self.board(&last.picture)));
            }
            Some(_) => {}
        }
        paragraphs
    }

    fn solved(&self, heading: &str, walkthrough: Option<&Walkthrough>) -> Option<String> {
        Some(format!(
            "{heading}\n{}",
            self.board(walkthrough?.solved.as_ref()?)
        ))
    }

    fn board(&self, picture: &Picture) -> String {
        let coloured = match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
        };
        terminal::draw(picture, coloured)
    }
}

fn summary(subject: &Subject) -> String {
    let verdict = subject.verdict().map(|verdict| verdict.name().to_owned());
    let standing: Vec<String> = verdict
        .into_iter()
        .chain(subject.grade.map(graded))
        .collect();
    let mut lines = vec![subject.heading()];
    lines.extend(rejection(subject));
    lines.extend((!standing.is_empty()).then(|| standing.join(", ")));
    lines.extend_from_slice(subject.notes());
    if subject.cause().is_some() {
        lines.extend(
            subject
                .details()
                .map(|details| format!("details: {details}")),
        );
    }
    let lines: Vec<String> = lines.iter().map(|line| printable(line)).collect();
    lines.join("\n")
}

pub(super) fn rejection(subject: &Subject) -> Option<String> {
    let cause = subject.cause()?;
    let (stage, outcome, meaning) = (cause.stage, cause.outcome, cause.meaning);
    Some(format!(
        "Rejected at the {stage} stage as {outcome}: {meaning}."
    ))
}

fn told(number: usize, step: &Step) -> String {
    let level = step.level.map(|level| format!("[level {level}] "));
    format!(
        "{number:>3}. {}{}",
        level.unwrap_or_default(),
        printable(&step.text)
    )
}

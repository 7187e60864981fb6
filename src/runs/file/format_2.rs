//! The header of format 2.
//!
//! Modes and options are stored by name, so that their lists can grow and be reordered. What not
//! every run has is a tagged field, and a new field needs only a new tag. A reader skips an unknown
//! *even* tag. An *odd* tag changes how the run is played or ranked, so a reader that does not know
//! it says that the file is from a newer release.
//!
//! | Tag | Content, in postcard |
//! |---|---|
//! | 0 | the statistics: a list of numbers of a [`Statistic`], each with its value |
//! | 1 | the [`StageId`](crate::games::StageId) |
//! | 2 | the player's name |
//! | 3 | the [`Assists`](crate::games::Assists) |
//! | 4 | nothing: the run is a retry. Its kind is stored as practice, which earlier releases know |
//! | 5 | nothing: an assist pressed the action button |

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::games::{
    Ending, Mode, RulesVersion, Scores, Setup, Standing, Statistic, Statistics, Ticks,
};
use crate::runs::columns::append;
use crate::runs::error::{Damage, MAX_TICKS, RunError, UnknownFeature};
use crate::runs::{Header, PlayerName, RunKind};

const STATISTICS: u8 = 0;
const STAGE: u8 = 1;
const NAME: u8 = 2;
const ASSISTS: u8 = 3;
const RETRY: u8 = 4;
const AUTO_BUTTON: u8 = 5;

/// The fields and their order are fixed.
#[derive(Serialize, Deserialize)]
pub struct StoredHeader<'a> {
    pub mode: &'a str,
    pub rules_version: RulesVersion,
    pub options: Vec<(&'a str, &'a str)>,
    pub seed: u64,
    pub kind: RunKind,
    pub unix_ms: i64,
    pub length: Ticks,
    /// By seat.
    pub scores: Vec<u32>,
    pub ranked_points: Option<u32>,
    pub ending: Option<Ending>,
    pub tape_bytes: u32,
    pub fields: Vec<Field>,
}

#[derive(Serialize, Deserialize)]
pub struct Field {
    tag: u8,
    content: Vec<u8>,
}

impl Field {
    pub fn new(tag: u8, value: &impl Serialize) -> Self {
        let mut content = Vec::new();
        append(&mut content, value);
        Self { tag, content }
    }

    fn value<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Damage> {
        postcard::from_bytes(&self.content).map_err(|_| Damage::Header)
    }

    fn apply_to(&self, header: &mut Header) -> Result<(), RunError> {
        match self.tag {
            STATISTICS => {
                let figures: Vec<(u8, u32)> = self.value()?;
                let known = |(number, value)| Some((Statistic::from_repr(number)?, value));
                header.statistics = Statistics::new(figures.into_iter().filter_map(known));
            }
            STAGE => {
                let stage = self.value()?;
                let setup = header.setup.with_stage(stage);
                header.setup = setup.ok_or(RunError::Newer(UnknownFeature::Stage(stage)))?;
            }
            NAME => header.name = Some(PlayerName::new(self.value()?).ok_or(Damage::Header)?),
            ASSISTS => header.setup.assists = self.value()?,
            AUTO_BUTTON => header.setup.assists.auto_button = true,
            RETRY => header.kind = RunKind::Retry,
            tag if tag.is_multiple_of(2) => {}
            tag => return Err(RunError::Newer(UnknownFeature::Field(tag))),
        }
        Ok(())
    }
}

impl StoredHeader<'_> {
    pub fn new(header: &Header, tape_bytes: u32) -> Self {
        let setup = header.setup;
        let mut fields = Vec::new();
        let figures = Vec::from_iter(header.statistics.iter().map(|(it, value)| (it as u8, value)));
        if !figures.is_empty() {
            fields.push(Field::new(STATISTICS, &figures));
        }
        fields.extend(setup.stage().map(|stage| Field::new(STAGE, &stage)));
        fields.extend(header.name.map(|name| Field::new(NAME, &name.as_str())));
        if setup.is_assisted() {
            fields.push(Field::new(ASSISTS, &setup.assists));
        }
        fields.extend(setup.assists.auto_button.then(|| Field::new(AUTO_BUTTON, &())));
        let mut kind = header.kind;
        if kind == RunKind::Retry {
            kind = RunKind::Practice;
            fields.push(Field::new(RETRY, &()));
        }
        Self {
            mode: setup.mode.name,
            rules_version: setup.version(),
            options: setup.options().collect(),
            seed: header.seed,
            kind,
            unix_ms: header.date.as_millisecond(),
            length: header.length,
            scores: header.standing.scores.by_seat().to_vec(),
            ranked_points: header.standing.ranked_points,
            ending: header.standing.ending,
            tape_bytes,
            fields,
        }
    }

    pub fn to_header(&self, modes: &[&'static Mode]) -> Result<Header, RunError> {
        if self.length > MAX_TICKS {
            return Err(RunError::TooLong);
        }
        if matches!(self.kind, RunKind::Daily(day) if day.seed() != self.seed) {
            return Err(Damage::DailySeed.into());
        }
        let scores = Scores::new(&self.scores).ok_or(Damage::Header)?;
        let mut header = Header {
            setup: self.setup(modes).map_err(RunError::Newer)?,
            seed: self.seed,
            kind: self.kind,
            date: Timestamp::from_millisecond(self.unix_ms).map_err(|_| Damage::Date)?,
            length: self.length,
            standing: Standing { scores, ranked_points: self.ranked_points, ending: self.ending },
            statistics: Statistics::default(),
            name: None,
        };
        if !header.setup.is_playable() {
            return Err(Damage::Header.into());
        }
        for field in &self.fields {
            field.apply_to(&mut header)?;
        }
        Ok(header)
    }

    fn setup(&self, modes: &[&'static Mode]) -> Result<Setup, UnknownFeature> {
        let mode = modes.iter().find(|mode| mode.name == self.mode);
        let mode = mode.ok_or_else(|| UnknownFeature::Mode(self.mode.to_owned()))?;
        let version = self.rules_version;
        let mut setup = Setup::new(mode)
            .with_version(version)
            .ok_or(UnknownFeature::Rules(mode.name, version))?;
        for &(name, value) in &self.options {
            let unknown =
                || UnknownFeature::Option { name: name.to_owned(), value: value.to_owned() };
            setup = setup.with(name, value).ok_or_else(unknown)?;
        }
        Ok(setup)
    }
}

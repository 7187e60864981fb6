//! A mode together with all that was chosen for one run of it.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::mode::{Mode, NewGame, RulesVersion, Ruleset};
use super::tour::{StageInfo, Tour};
use super::{Assists, Game, Options, Rank, StageId, Standing, Ticks};
use crate::messages::Text;

/// All that a run's rules know besides its seed. Each setup has score tables of its own.
#[derive(Clone, Copy)]
pub struct Setup {
    pub mode: &'static Mode,
    pub assists: Assists,
    ruleset: &'static Ruleset,
    stage: Option<StageId>,
    options: Options,
}

impl Setup {
    /// The mode's newest rules, with its default options.
    pub fn new(mode: &'static Mode) -> Self {
        let ruleset = mode.rulesets.last().expect("every mode has rules");
        let options = Options::defaults(mode.options);
        Self { mode, assists: Assists::NONE, ruleset, stage: None, options }
    }

    pub fn version(self) -> RulesVersion {
        self.ruleset.version
    }

    /// The same options or stage under another version of the rules, if that has them.
    pub fn with_version(self, version: RulesVersion) -> Option<Self> {
        let ruleset = self.mode.rulesets.iter().find(|ruleset| ruleset.version == version)?;
        let setup = Self { ruleset, ..self };
        self.stage.map_or(Some(setup), |stage| setup.with_stage(stage))
    }

    pub fn is_assisted(self) -> bool {
        self.assists != Assists::NONE
    }

    /// The setup with those of the `wanted` assists added that do anything in it.
    pub fn helped_by(self, wanted: Assists) -> Self {
        let useful = Assists {
            speed_percent: wanted.speed_percent,
            aim_guide: wanted.aim_guide && self.mode.has_aim_guide,
            endless_lives: wanted.endless_lives && self.is_stage(),
            auto_button: wanted.auto_button && self.has_button(),
        };
        Self { assists: self.assists.joined(useful), ..self }
    }

    pub fn unassisted(self) -> Self {
        Self { assists: Assists::NONE, ..self }
    }

    pub fn stage(self) -> Option<StageId> {
        self.stage
    }

    pub fn is_stage(self) -> bool {
        self.stage.is_some()
    }

    pub fn has_button(self) -> bool {
        self.ruleset.has_button
    }

    pub fn tour(self) -> Option<&'static Tour> {
        self.ruleset.tour
    }

    /// The setup for one stage, if its rules have that stage. A stage takes no options.
    pub fn with_stage(self, stage: StageId) -> Option<Self> {
        let options = Options::defaults(self.mode.options);
        self.tour()?.has(stage).then_some(Self { stage: Some(stage), options, ..self })
    }

    pub fn stage_info(self) -> Option<StageInfo> {
        Some(self.tour()?.info(self.stage?))
    }

    /// The next stage of the tour under the newest rules, unless this is its last or is no stage.
    pub fn next_stage(self) -> Option<Self> {
        let newest = Self::new(self.mode);
        newest.with_stage(newest.tour()?.after(self.stage?)?)
    }

    /// Whether a run of it leaves a ghost to race.
    pub fn can_be_raced(self) -> bool {
        self.mode.has_daily_and_races() || self.stage.is_some()
    }

    /// The setup with an option set by its name, in any letter case, if the mode knows both.
    /// The result may need to be [`fitted`](Self::fitted).
    pub fn with(self, name: &str, value: &str) -> Option<Self> {
        Some(Self { options: self.options.with(name, value)?, ..self })
    }

    /// The setup with the option at `index` moved `steps` along its values, wrapping at the ends.
    /// Other options give way to it, and a value that cannot be played is skipped.
    pub fn cycled(self, index: usize, steps: isize) -> Self {
        let spec = &self.mode.options[index];
        let moved = |times| Self { options: self.options.cycled(index, times * steps), ..self };
        let mut candidates = (1..=spec.values.len() as isize).map(moved);
        candidates.find_map(|setup| setup.fitted(&[spec.name]).ok()).unwrap_or(self)
    }

    /// The nearest setup that can be played, with the options named in `kept` as they are.
    pub fn fitted(self, kept: &[&str]) -> Result<Self, Text> {
        Ok(Self { options: (self.mode.fit_options)(self.options, kept)?, ..self })
    }

    pub fn is_playable(self) -> bool {
        self.fitted(&[]) == Ok(self)
    }

    /// The name and value of each option.
    pub fn options(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.options.iter()
    }

    pub fn start(self, seed: u64) -> Box<dyn Game> {
        let Self { options, stage, assists, .. } = self;
        (self.ruleset.new_game)(NewGame { options, stage, assists, seed })
    }

    /// Of a run that is not a stage. A stage is ranked by its stars.
    pub fn rank(self, standing: Standing, length: Ticks) -> Option<Rank> {
        (self.ruleset.rank)(standing, length)
    }

    fn identity(&self) -> impl Eq + Hash + use<> {
        (self.mode.name, self.version(), self.stage, self.assists, self.options)
    }
}

/// As on the command line, `snake --speed fast --maze box`, and with the version if it is an old one.
impl fmt::Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.mode.name)?;
        match self.stage {
            Some(stage) => write!(out, " --stage {stage}")?,
            None => {
                self.options().try_for_each(|(name, value)| write!(out, " --{name} {value}"))?
            }
        }
        if self.version() != Self::new(self.mode).version() {
            write!(out, " (rules version {})", self.version().0)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{self}")
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Setup {}

impl Hash for Setup {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl Mode {
    /// Each combination of its options under each version of its rules, the newest first, and then
    /// each stage.
    pub fn setups(&'static self) -> Vec<Setup> {
        let versions =
            self.rulesets.iter().rev().map(|ruleset| Setup { ruleset, ..Setup::new(self) });
        let mut setups = Vec::new();
        for version in versions.clone() {
            let combinations = Options::combinations(self.options).into_iter();
            setups.extend(combinations.map(|options| Setup { options, ..version }));
        }
        setups.retain(|setup| setup.is_playable());
        for version in versions {
            let stages = version.tour().into_iter().flat_map(Tour::stages);
            setups.extend(stages.filter_map(|stage| version.with_stage(stage)));
        }
        setups
    }
}

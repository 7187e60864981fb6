//! A mode together with all that was chosen for one run of it.

use std::fmt;
use std::hash::{Hash, Hasher};

use strum::VariantArray;

use super::mode::{Mode, RulesVersion, Ruleset};
use super::tour::{StageInfo, Stars, Tour};
use super::{Assists, Conflict, Game, GameOption, Rank, StageId, Standing, Ticks};

const MAX_OPTIONS: usize = 6;

/// All that a run's rules know besides its seed. Each setup has score tables of its own.
#[derive(Clone, Copy)]
pub struct Setup {
    pub mode: &'static Mode,
    pub assists: Assists,
    ruleset: &'static Ruleset,
    stage: Option<StageId>,
    /// For each of the mode's options, its value's place in the list of values.
    choices: [u8; MAX_OPTIONS],
}

impl Setup {
    /// The mode's newest rules, with its default options.
    pub fn new(mode: &'static Mode) -> Self {
        let ruleset = mode.rulesets.last().expect("every mode has rules");
        let mut choices = [0; MAX_OPTIONS];
        for (index, spec) in mode.options.iter().enumerate() {
            choices[index] = (spec.default)() as u8;
        }
        Self { mode, assists: Assists::NONE, ruleset, stage: None, choices }
    }

    pub fn version(self) -> RulesVersion {
        self.ruleset.version
    }

    /// The same options under another version of the rules, if the mode has it.
    pub fn with_version(self, version: RulesVersion) -> Option<Self> {
        let ruleset = self.mode.rulesets.iter().find(|ruleset| ruleset.version == version)?;
        Some(Self { ruleset, stage: None, ..self })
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

    pub fn tour(self) -> Option<&'static Tour> {
        self.ruleset.tour
    }

    /// The setup for one stage, if its rules have that stage. A stage takes no options.
    pub fn with_stage(self, stage: StageId) -> Option<Self> {
        let choices = Self::new(self.mode).choices;
        self.tour()?.has(stage).then_some(Self { stage: Some(stage), choices, ..self })
    }

    pub fn stage_info(self) -> Option<StageInfo> {
        Some((self.tour()?.info)(self.stage?))
    }

    /// The next stage of the tour, unless this is its last or is no stage.
    pub fn next_stage(self) -> Option<Self> {
        self.with_stage(self.tour()?.after(self.stage?)?)
    }

    /// Whether a run of it leaves a ghost to race.
    pub fn can_be_raced(self) -> bool {
        self.mode.is_contested() || self.stage.is_some()
    }

    /// The value of an option. One that the mode does not offer has its default.
    pub fn option<T: GameOption>(self) -> T {
        let index = self.mode.options.iter().position(|spec| spec.name == T::NAME);
        let values = <T as VariantArray>::VARIANTS;
        index.map_or(T::default(), |index| values[usize::from(self.choices[index])])
    }

    /// The setup with an option set by its name, in any letter case, if the mode knows both.
    pub fn with(mut self, name: &str, value: &str) -> Option<Self> {
        let specs = self.mode.options;
        let index = specs.iter().position(|spec| spec.name.eq_ignore_ascii_case(name))?;
        let choice =
            specs[index].values.iter().position(|it| it.eq_ignore_ascii_case(value.trim()))?;
        self.choices[index] = choice as u8;
        Some(self)
    }

    /// The setup with the mode's option at `index` moved `steps` along its values, round the ends.
    /// An option that then conflicts with it gives way.
    pub fn cycled(self, index: usize, steps: isize) -> Self {
        let setup = self.moved(index, steps);
        match setup.conflict() {
            Some(it) if it.option == index => setup.moved(it.partner, it.correction()),
            _ => setup.fitted(),
        }
    }

    /// Two options that cannot be played together, if it has such.
    pub fn conflict(self) -> Option<Conflict> {
        Conflict::find(self.mode.options, &self.choices)
    }

    /// The nearest setup that has no conflict.
    pub fn fitted(self) -> Self {
        self.conflict().map_or(self, |it| self.moved(it.option, it.correction()))
    }

    fn moved(mut self, index: usize, steps: isize) -> Self {
        let count = self.mode.options[index].values.len() as isize;
        self.choices[index] = (isize::from(self.choices[index]) + steps).rem_euclid(count) as u8;
        self
    }

    /// The name and value of each option.
    pub fn options(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let chosen = self.mode.options.iter().zip(self.choices);
        chosen.map(|(spec, choice)| (spec.name, spec.values[usize::from(choice)]))
    }

    pub fn start(self, seed: u64) -> Box<dyn Game> {
        (self.ruleset.new_game)(self, seed)
    }

    pub fn rank(self, standing: Standing, length: Ticks) -> Option<Rank> {
        let rank = if self.stage.is_some() { Stars::rank } else { self.ruleset.rank };
        rank(standing, length)
    }

    fn identity(&self) -> impl Eq + Hash + use<> {
        (self.mode.name, self.version(), self.stage, self.assists, self.choices)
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
        let versions = self.rulesets.iter().rev();
        let mut setups =
            Vec::from_iter(versions.map(|it| Setup { ruleset: it, ..Setup::new(self) }));
        for (option, spec) in self.options.iter().enumerate() {
            let steps = 0..spec.values.len() as isize;
            let variations = |setup: Setup| steps.clone().map(move |it| setup.moved(option, it));
            setups = setups.into_iter().flat_map(variations).collect();
        }
        setups.retain(|setup| setup.conflict().is_none());
        for ruleset in self.rulesets.iter().rev() {
            let stages = ruleset.tour.into_iter().flat_map(Tour::stages);
            setups.extend(stages.map(|stage| Setup {
                ruleset,
                stage: Some(stage),
                ..Setup::new(self)
            }));
        }
        setups
    }
}

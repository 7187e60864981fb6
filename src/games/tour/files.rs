//! The stages of one version of a mode's rules, read from text files that are built into the program.
//!
//! A stage is a TOML file that is named for it, such as `2-4.toml`. Each version of the rules has a
//! folder with only the stages that it adds or changes, and takes the rest from earlier versions.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use include_dir::{Dir, File};
use serde::de::DeserializeOwned;

use super::{StageId, StageInfo};

/// What a game reads from a stage's file.
pub trait StageFile: DeserializeOwned + 'static {
    fn info(&'static self, id: StageId) -> StageInfo;
}

pub struct Stages<Stage> {
    /// Oldest first. A file hides those of its name in earlier folders.
    folders: &'static [&'static Dir<'static>],
    stages: OnceLock<BTreeMap<StageId, Stage>>,
    infos: OnceLock<Vec<StageInfo>>,
}

impl<Stage: StageFile> Stages<Stage> {
    /// The files are read when a stage is first needed.
    pub const fn new(folders: &'static [&'static Dir<'static>]) -> Self {
        Self { folders, stages: OnceLock::new(), infos: OnceLock::new() }
    }

    /// `id` must be among the stages.
    pub fn get(&self, id: StageId) -> &Stage {
        &self.by_id()[&id]
    }

    /// In the order of play.
    pub fn iter(&self) -> impl Iterator<Item = (StageId, &Stage)> + Clone {
        self.by_id().iter().map(|(&id, stage)| (id, stage))
    }

    /// In the order of play.
    pub fn infos(&'static self) -> &'static [StageInfo] {
        self.infos.get_or_init(|| self.iter().map(|(id, stage)| stage.info(id)).collect())
    }

    /// The files are part of the program, so a fault in one is a bug. Any test that uses a stage
    /// then fails with the file's name and the line.
    fn by_id(&self) -> &BTreeMap<StageId, Stage> {
        let files = self.folders.iter().flat_map(|folder| folder.files());
        let read = |file: &File| {
            parse(file).unwrap_or_else(|fault| panic!("{}: {fault}", file.path().display()))
        };
        self.stages.get_or_init(|| files.map(read).collect())
    }
}

fn parse<Stage: StageFile>(file: &File) -> Result<(StageId, Stage), String> {
    let id = file.path().file_stem().unwrap_or_default().to_string_lossy().parse()?;
    let stage = toml::from_slice(file.contents()).map_err(|fault| fault.to_string())?;
    Ok((id, stage))
}

#[cfg(test)]
mod tests {
    use include_dir::DirEntry;
    use serde::Deserialize;

    use super::*;
    use crate::games::Ticks;

    #[derive(Deserialize)]
    struct Plain {
        par: u32,
    }

    impl StageFile for Plain {
        fn info(&self, id: StageId) -> StageInfo {
            StageInfo { id, key: "", par: Ticks(self.par), is_boss: false }
        }
    }

    const fn file(name: &'static str, text: &'static str) -> DirEntry<'static> {
        DirEntry::File(File::new(name, text.as_bytes()))
    }

    #[test]
    fn a_later_version_replaces_and_adds_stages_and_keeps_the_rest() {
        static OLD: Dir = Dir::new("", &[file("1-1.toml", "par = 1"), file("1-2.toml", "par = 2")]);
        static NEW: Dir =
            Dir::new("", &[file("1-10.toml", "par = 4"), file("1-2.toml", "par = 3")]);
        static STAGES: Stages<Plain> = Stages::new(&[&OLD, &NEW]);
        let pars = STAGES.infos().iter().map(|info| (info.id.number, info.par.0));
        assert_eq!(Vec::from_iter(pars), [(1, 1), (2, 3), (10, 4)]);
    }

    #[test]
    #[should_panic(expected = "2-4.toml: TOML parse error at line 2")]
    fn a_fault_names_its_file_and_line() {
        static FOLDER: Dir = Dir::new("", &[file("2-4.toml", "# A comment.\npar = \"soon\"")]);
        static STAGES: Stages<Plain> = Stages::new(&[&FOLDER]);
        STAGES.infos();
    }
}

//! The table of sound effects.

use super::recipe::{Part, Recipe, drum, major, noise, tuned};
use super::timbres::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Sfx {
    Paddle,
    Wall,
    Bumper,
    Level,
    Prize,
    Bonus,
    Turn,
    Count,
    Miss,
    Cleared,
    GameOver,
    Victory,
    Select,
    /// A snake swallows.
    Eat,
    /// A snake dies.
    Crash,
    Record,
    /// One tick of a score that counts up.
    Tally,
    /// The end of a countdown.
    Go,
    Hover,
    /// Something is hit but does not break.
    Chip,
    /// A brick breaks.
    Break,
    Portal,
    PowerUp,
    BossHit,
    /// A gate or an exit opens.
    Unlock,
    Poison,
    /// A star is awarded.
    Star,
    /// The smash is ready.
    Charged,
    Smash,
    PerfectSmash,
    /// Powder or a star goes off.
    Blast,
    /// The ball strikes armour.
    Clang,
    /// A boss begins an attack.
    Alarm,
    /// An attack lands.
    Slam,
}

impl Sfx {
    pub(in crate::sound) fn recipe(self) -> Recipe {
        let plain = |parts| Recipe { parts, duck_s: 0.0 };
        match self {
            Self::Paddle => plain(PADDLE),
            Self::Wall => plain(WALL),
            Self::Bumper => plain(BUMPER),
            Self::Level => plain(LEVEL),
            Self::Prize => plain(PRIZE),
            Self::Bonus => plain(BONUS),
            Self::Turn => plain(TURN),
            Self::Count => plain(COUNT),
            Self::Select => plain(SELECT),
            Self::Eat => plain(EAT),
            Self::Tally => plain(TALLY),
            Self::Go => plain(GO),
            Self::Hover => plain(HOVER),
            Self::Chip => plain(CHIP),
            Self::Break => plain(BREAK),
            Self::Portal => plain(PORTAL),
            Self::PowerUp => plain(POWER_UP),
            Self::BossHit => plain(BOSS_HIT),
            Self::Unlock => plain(UNLOCK),
            Self::Poison => plain(POISON),
            Self::Star => plain(STAR),
            Self::Charged => plain(CHARGED),
            Self::Smash => plain(SMASH),
            Self::PerfectSmash => plain(PERFECT_SMASH),
            Self::Blast => plain(POWDER),
            Self::Clang => plain(CLANG),
            Self::Alarm => plain(ALARM),
            Self::Slam => plain(SLAM),
            Self::Miss => Recipe { parts: MISS, duck_s: 0.5 },
            Self::Crash => Recipe { parts: CRASH, duck_s: 0.7 },
            Self::Cleared => Recipe { parts: CLEARED, duck_s: 0.9 },
            Self::GameOver => Recipe { parts: GAME_OVER, duck_s: 1.5 },
            Self::Victory => Recipe { parts: VICTORY, duck_s: 1.5 },
            Self::Record => Recipe { parts: RECORD, duck_s: 1.6 },
        }
    }
}

const PADDLE: &[Part] = &[noise(&CLICK), tuned(&POCK, 4), drum(&THUD, 150.0).gain(0.5)];
const WALL: &[Part] = &[noise(&KNOCK), tuned(&THUD, -7)];
const BUMPER: &[Part] = &[noise(&CLICK), tuned(&SPRING, 2), drum(&THUD, 110.0).gain(0.5)];
const TURN: &[Part] = &[noise(&SWISH), tuned(&TICK, 0).gain(0.7)];
const COUNT: &[Part] = &[tuned(&BEEP, 7)];
const SELECT: &[Part] = &[noise(&CLICK).gain(0.2), tuned(&BLIP, 7), tuned(&BLIP, 11).at(0.04)];
const TALLY: &[Part] = &[tuned(&TICK, 11)];
const HOVER: &[Part] = &[tuned(&BLIP, 11).gain(0.25)];

const CHIP: &[Part] = &[noise(&KNOCK), tuned(&GLASS, 11).gain(1.5), tuned(&POCK, 0).gain(0.7)];
const BREAK: &[Part] = &[noise(&CRUNCH), tuned(&POCK, 7), noise(&KNOCK).at(0.03).gain(0.5)];
const PORTAL: &[Part] = &[noise(&SWISH), tuned(&SPRING, 7), tuned(&BELL, 14).at(0.05).gain(0.6)];
const BOSS_HIT: &[Part] = &[noise(&KNOCK), drum(&BOOM, 70.0), tuned(&SPRING, -3).gain(0.7)];
const POISON: &[Part] =
    &[noise(&CRUNCH), tuned(&SIGH, 1).held(0.08), tuned(&SIGH, -1).at(0.1).held(0.15)];
const STAR: &[Part] =
    &[major(&BELL, 7).gain(1.4), major(&BELL, 14).at(0.04), noise(&SHATTER).gain(0.6)];
const UNLOCK: &[Part] =
    &[noise(&KNOCK), noise(&CLICK).at(0.06), tuned(&BELL, 4).at(0.06), tuned(&BELL, 11).at(0.14)];

const CHARGED: &[Part] =
    &[tuned(&SPRING, 7).gain(0.7), tuned(&BEEP, 11).at(0.06), tuned(&BELL, 14).at(0.12)];
const SMASH: &[Part] =
    &[noise(&CRUNCH), drum(&BOOM, 85.0).gain(0.8), tuned(&DIVE, 0).gain(0.6), noise(&WHOOSH)];
const PERFECT_SMASH: &[Part] = &[
    noise(&CRUNCH),
    drum(&BOOM, 65.0).gain(0.8),
    noise(&WHOOSH),
    major(&BRASS, 7).held(0.14).pan(-0.3).gain(0.7),
    major(&BRASS, 11).held(0.14).pan(0.3).gain(0.7),
    major(&BELL, 18).at(0.05),
    noise(&CYMBAL),
];
// These two often sound several times at once, so each is quiet.
const POWDER: &[Part] = &[noise(&BLAST).gain(0.4), drum(&THUD, 80.0).gain(0.6)];
const SLAM: &[Part] = &[noise(&KNOCK).gain(0.5), drum(&BOOM, 52.0).gain(0.4)];
const CLANG: &[Part] =
    &[noise(&CLICK), drum(&GLASS, 620.0).gain(2.0), drum(&GLASS, 910.0).gain(1.5)];
const ALARM: &[Part] = &[tuned(&SIGH, 5).held(0.08), tuned(&SIGH, 1).at(0.13).held(0.14)];

const POWER_UP: &[Part] = &[
    tuned(&BEEP, 4),
    tuned(&BEEP, 7).at(0.05),
    tuned(&BEEP, 9).at(0.1),
    tuned(&BRASS, 11).at(0.15).held(0.15),
];

const GO: &[Part] = &[
    noise(&CLICK),
    tuned(&BEEP, 14).held(0.22).gain(0.7),
    tuned(&BRASS, 7).held(0.2).pan(-0.2),
    tuned(&BRASS, 11).held(0.2).pan(0.2),
];

const LEVEL: &[Part] = &[
    tuned(&BELL, 7),
    tuned(&BELL, 9).at(0.06),
    tuned(&BELL, 11).at(0.12),
    tuned(&POCK, 14).at(0.18).gain(0.5),
];

const PRIZE: &[Part] = &[
    noise(&SHATTER),
    tuned(&BELL, 7).gain(1.3),
    tuned(&GLASS, 18).pan(-0.2),
    tuned(&GLASS, 14).at(0.023).pan(0.25),
    tuned(&GLASS, 21).at(0.051).pan(-0.3).gain(0.7),
    tuned(&GLASS, 16).at(0.088).pan(0.3).gain(0.5),
];

const BONUS: &[Part] = &[
    tuned(&BELL, 11).pan(-0.2),
    tuned(&BELL, 14).at(0.045),
    tuned(&BELL, 18).at(0.09).pan(0.2),
    tuned(&GLASS, 21).at(0.135),
];

const EAT: &[Part] = &[
    noise(&CRUNCH),
    noise(&CRUNCH).at(0.028).gain(0.7),
    noise(&KNOCK).at(0.05).gain(0.5),
    tuned(&GULP, 0).at(0.045),
    tuned(&BLIP, 7).at(0.1),
];

const MISS: &[Part] = &[tuned(&DIVE, -7), drum(&BOOM, 55.0).gain(0.8), noise(&BLAST).gain(0.4)];

const CRASH: &[Part] = &[
    noise(&BLAST),
    drum(&BOOM, 48.0),
    tuned(&DIVE, -10).at(0.05).gain(0.6),
    noise(&CRUNCH).at(0.11).pan(-0.3),
    noise(&CRUNCH).at(0.2).pan(0.3).gain(0.6),
    noise(&KNOCK).at(0.31).gain(0.5),
];

const CLEARED: &[Part] = &[
    major(&BRASS, 0),
    major(&BRASS, 2).at(0.08),
    major(&BRASS, 4).at(0.16),
    major(&BRASS, 7).at(0.24).held(0.45),
    major(&BRASS, 2).at(0.24).held(0.45).pan(-0.4).gain(0.7),
    major(&BELL, 11).at(0.32).pan(0.4).gain(0.7),
    major(&BELL, 14).at(0.4).gain(0.7),
    noise(&CYMBAL).at(0.24),
];

const GAME_OVER: &[Part] = &[
    tuned(&SIGH, 4).held(0.17),
    tuned(&SIGH, 2).at(0.22).held(0.17),
    tuned(&SIGH, 1).at(0.44).held(0.17),
    tuned(&SIGH, 0).at(0.66).held(0.6).pan(0.3),
    tuned(&SIGH, -7).at(0.66).held(0.6).pan(-0.3),
    drum(&BOOM, 50.0).at(0.66).gain(0.6),
];

const VICTORY: &[Part] = &[
    major(&BRASS, 4).held(0.06),
    major(&BRASS, 4).at(0.11).held(0.06),
    major(&BRASS, 4).at(0.22).held(0.06),
    major(&BRASS, 7).at(0.33).held(0.18),
    major(&BRASS, 2).at(0.33).held(0.18).gain(0.7),
    major(&BRASS, 8).at(0.55),
    major(&BRASS, 9).at(0.66).held(0.65),
    major(&BRASS, 4).at(0.66).held(0.65).pan(0.4).gain(0.7),
    major(&BRASS, 0).at(0.66).held(0.65).pan(-0.4).gain(0.7),
    major(&BOOM, -14).at(0.66).gain(0.5),
    noise(&CYMBAL).at(0.66),
];

const RECORD: &[Part] = &[
    major(&BRASS, 3).held(0.14).pan(-0.3),
    major(&BRASS, 5).held(0.14).pan(0.3),
    major(&BRASS, 4).at(0.2).held(0.14).pan(-0.3),
    major(&BRASS, 6).at(0.2).held(0.14).pan(0.3),
    major(&BRASS, 8).at(0.4),
    major(&BRASS, 7).at(0.5).held(0.75).pan(-0.4).gain(0.8),
    major(&BRASS, 9).at(0.5).held(0.75).pan(0.4).gain(0.8),
    major(&BRASS, 0).at(0.5).held(0.75).gain(0.7),
    major(&BOOM, -14).at(0.5).gain(0.5),
    noise(&CYMBAL).at(0.5),
    major(&BELL, 14).at(0.7).pan(-0.5).gain(0.5),
    major(&BELL, 16).at(0.8).gain(0.5),
    major(&BELL, 18).at(0.9).pan(0.5).gain(0.5),
    major(&GLASS, 21).at(1.0),
];

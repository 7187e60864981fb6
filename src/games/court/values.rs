//! Reads the numbers in stage files, for serde's `deserialize_with`. A number that is out of range
//! is an error, which names its line.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::per_tick;
use crate::games::Ticks;

pub fn within<'de, D: Deserializer<'de>, const MIN: u32, const MAX: u32>(
    value: D,
) -> Result<f32, D::Error> {
    let number = f32::deserialize(value)?;
    if !(MIN as f32..=MAX as f32).contains(&number) {
        return Err(D::Error::custom(format!("expected a number from {MIN} to {MAX}")));
    }
    Ok(number)
}

/// Converts from units a second to units a tick.
pub fn speed<'de, D: Deserializer<'de>>(value: D) -> Result<f32, D::Error> {
    within::<D, 1, 2000>(value).map(per_tick)
}

pub fn seconds<'de, D: Deserializer<'de>>(value: D) -> Result<Ticks, D::Error> {
    let seconds = within::<D, 1, 3600>(value)?;
    Ok(Ticks((seconds * Ticks::PER_SECOND as f32) as u32))
}

/// Converts to whole ticks, rounding down.
pub fn milliseconds<'de, D: Deserializer<'de>>(value: D) -> Result<usize, D::Error> {
    let milliseconds = within::<D, 5, 1000>(value)?;
    Ok(milliseconds as usize * Ticks::PER_SECOND as usize / 1000)
}

pub fn not_empty<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    value: D,
) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(value)?;
    if list.is_empty() {
        return Err(D::Error::invalid_length(0, &"at least one"));
    }
    Ok(list)
}

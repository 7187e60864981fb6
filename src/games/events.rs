//! What has happened in a game lately. Each game has its own kinds of event.
//!
//! The rules add events and never read them. The presentation turns the newest into sounds and
//! sparks, and animates from the ages of the others.

use arrayvec::ArrayVec;

use super::Ticks;
use crate::geometry::Vec2;

/// Events past this many in one tick are dropped.
pub const MAX_EVENTS_PER_TICK: usize = 16;
const MAX_EVENTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event<Kind> {
    pub kind: Kind,
    pub at: Vec2,
    /// The number of the tick in which it happened, from 1.
    pub tick: Ticks,
}

#[derive(Clone, Debug)]
pub struct Events<Kind> {
    /// Oldest first.
    list: ArrayVec<Event<Kind>, MAX_EVENTS>,
    tick: Ticks,
    /// How many events at the end of the list belong to the present tick.
    new_count: usize,
}

impl<Kind> Default for Events<Kind> {
    fn default() -> Self {
        Self { list: ArrayVec::new(), tick: Ticks(0), new_count: 0 }
    }
}

impl<Kind> Events<Kind> {
    /// The rules call this at the start of every tick.
    pub fn begin_tick(&mut self) {
        self.tick.0 += 1;
        self.new_count = 0;
    }

    pub fn add(&mut self, kind: impl Into<Kind>, at: Vec2) {
        if self.new_count == MAX_EVENTS_PER_TICK {
            return;
        }
        if self.list.is_full() {
            self.list.remove(0);
        }
        self.list.push(Event { kind: kind.into(), at, tick: self.tick });
        self.new_count += 1;
    }

    /// Oldest first.
    pub fn all(&self) -> &[Event<Kind>] {
        &self.list
    }

    /// The events of the tick that was just played, in order.
    pub fn new_ones(&self) -> &[Event<Kind>] {
        &self.list[self.list.len() - self.new_count..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_list_drops_its_oldest_and_a_crowded_tick_its_last() {
        let mut events = Events::<u32>::default();
        for tick in 1..=5_u32 {
            events.begin_tick();
            assert!(events.new_ones().is_empty());
            (0..20).for_each(|number| events.add(100 * tick + number, Vec2::ZERO));
        }
        assert!(events.new_ones().iter().map(|event| event.kind).eq(500..516));
        assert_eq!(events.all()[0], Event { kind: 200, at: Vec2::ZERO, tick: Ticks(2) });
    }
}

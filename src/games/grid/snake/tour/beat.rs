//! The beat on which shutters open and shut.

/// A shutter shows that it will shut for this many steps, which is over 0.7 s on every stage.
pub const WARNING_STEPS: u32 = 7;

#[derive(Clone, Copy, Debug)]
pub struct Beat {
    /// The steps from one change to the next.
    pub length: u32,
    /// The steps since the snake set out.
    pub steps: u32,
}

impl Beat {
    pub fn after(self, steps: u32) -> Self {
        Self { steps: self.steps + steps, ..self }
    }

    /// Whether it is the turn of the shutters of this kind to be open.
    pub fn is_open(self, starts_open: bool) -> bool {
        (self.steps / self.length).is_multiple_of(2) == starts_open
    }

    pub fn steps_since_change(self) -> u32 {
        self.steps % self.length
    }
}

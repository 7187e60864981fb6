//! Arena: its rivals' balance, whole matches through the app, and stored runs.

mod balance;
mod matches;
mod people;
mod stored;

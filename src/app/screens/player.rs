//! Who is playing: the name that signs new runs, as the home screen and the results offer it.

use crate::app::route::{Navigation, Route};
use crate::app::services::Services;
use crate::app::ui::cycle;
use crate::messages::{Text, text};

/// The words for the present name, and whether there is another to step to.
pub fn shown_name(services: &Services) -> (Text, bool) {
    let has_names = !services.known_names().is_empty();
    let nameless = if has_names { text!("guest") } else { text!("add-name") };
    (services.settings.get().name.map_or(nameless, Text::from), has_names)
}

/// A step goes through the names that were used before, and then to a guest. A plain press, or a
/// step with nowhere to go, opens the screen on which a name is typed.
pub fn press(step: isize, services: &mut Services) -> Option<Navigation> {
    let mut names = services.known_names();
    if step == 0 || names.is_empty() {
        return Some(Route::Name.into());
    }
    // Their order of use changes as a run is signed again, so they go by the alphabet.
    names.sort_by_key(|name| (name.as_str().to_lowercase(), name.as_str().to_owned()));
    let choices = Vec::from_iter(names.into_iter().map(Some).chain([None]));
    services.set_name(cycle(&choices, services.settings.get().name, step));
    None
}

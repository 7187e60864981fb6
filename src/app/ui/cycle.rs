//! Steps through a list of choices.

/// The item `steps` along from `current`, round the ends.
pub fn cycle<T: Copy + PartialEq>(items: &[T], current: T, steps: isize) -> T {
    let index = items.iter().take_while(|&&item| item != current).count();
    items[(index as isize + steps).rem_euclid(items.len() as isize) as usize]
}

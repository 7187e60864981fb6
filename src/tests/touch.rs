//! A finger does all that the mouse does, and a swipe steers.

use blipcade::app::input::pause_button;
use blipcade::app::{Event, Touch, TouchPhase};
use blipcade::games::Seat;
use blipcade::geometry::{Direction, Vec2, vec2};
use blipcade::runs::Run;

use crate::driver::Driver;

impl Driver {
    fn finger(&mut self, finger: u64, phase: TouchPhase, at: Vec2) {
        self.send(Event::Touch(Touch { finger, phase, at }));
    }

    /// Puts a finger down at the first pixel, slides it through the others, and lifts it.
    fn slide(&mut self, path: &[Vec2]) {
        self.finger(0, TouchPhase::Down, path[0]);
        for &at in &path[1..] {
            self.wait(0.02);
            self.finger(0, TouchPhase::Moved, at);
        }
        self.finger(0, TouchPhase::Up, path[path.len() - 1]);
    }

    pub fn touch_pause_button(&mut self) {
        self.slide(&[pause_button(self.size).centre()]);
    }

    pub fn touch(&mut self, words: &str) {
        let at = self.place_of(words);
        self.slide(&[at]);
    }
}

#[test]
fn a_finger_starts_pong_moves_its_paddles_pauses_and_leaves() {
    let mut player = Driver::home();
    player.touch("Pong");
    player.slide(&[vec2(640.0, 600.0)]);
    assert_eq!(player.title(), "Pong 0");
    // X11 reports the pointer where a finger was lifted.
    player.send(Event::PointerMoved(vec2(641.0, 600.0)));
    assert!(!player.app.window_state().capture_pointer);
    player.finger(1, TouchPhase::Down, vec2(500.0, 600.0));
    player.finger(1, TouchPhase::Moved, vec2(300.0, 600.0));
    player.finger(2, TouchPhase::Down, vec2(900.0, 600.0));
    assert_eq!(player.paddles(), [300.0; 2], "the first finger keeps the paddles");
    player.finger(1, TouchPhase::Up, vec2(300.0, 600.0));
    player.finger(2, TouchPhase::Moved, vec2(910.0, 600.0));
    assert_eq!(player.paddles(), [300.0; 2], "the second finger stays the button");
    player.touch_pause_button();
    assert_eq!(player.title(), "Pong 0 (paused)");
    player.touch("Home");
    assert_eq!(player.title(), "blipcade");
}

#[test]
fn a_swipe_turns_once_for_each_straight_part_and_a_tap_turns_toward_itself() {
    let mut player = Driver::play("snake speed=slow maze=box");
    // It starts the game. It slants, and wavers about the diagonal.
    let slanting = [(600.0, 600.0), (610.0, 560.0), (640.0, 535.0), (665.0, 505.0)];
    player.slide(&slanting.map(|(x, y)| vec2(x, y)));
    player.wait(0.4);
    player.slide(&[vec2(900.0, 300.0), vec2(850.0, 300.0), vec2(800.0, 300.0), vec2(800.0, 350.0)]);
    player.wait(0.8);
    player.slide(&[vec2(1100.0, 400.0)]);
    player.lose();
    let tape = Run::read(&player.saved()[0].path).unwrap().tape;
    let turns = Vec::from_iter(tape.inputs().filter_map(|input| input[Seat::First].turn));
    assert_eq!(turns, [Direction::Up, Direction::Left, Direction::Down, Direction::Right]);
}

#[test]
fn a_finger_that_is_still_down_from_the_game_presses_nothing_on_the_results() {
    let mut player = Driver::play("snake maze=box");
    player.slide(&[vec2(640.0, 100.0)]);
    player.finger(0, TouchPhase::Down, vec2(640.0, 100.0));
    player.lose();
    let again = player.place_of("Again");
    player.finger(0, TouchPhase::Up, again);
    assert!(player.title().contains("game over"));
    player.touch("Again");
    assert_eq!(player.title(), "Snake 0");
}

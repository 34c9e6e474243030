//! Gridway as a GDExtension for Godot 4. The doc comments on its classes are the editor's help.

mod astar;
mod debug_draw;
mod error;
mod grid;
mod scene;

use godot::init::InitStage;
use godot::prelude::*;

struct Gridway;

// SAFETY: this library registers classes and does nothing else that could break Godot's rules.
#[gdextension(entry_symbol = gridway_init)]
unsafe impl ExtensionLibrary for Gridway {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            astar::enums::register();
        }
    }
}

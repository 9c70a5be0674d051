//! The game in a window that is never opened, with a gamepad plugged in.

use std::time::Duration;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    gilrs::GilrsPlugin,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};

use crate::{
    ai::Grade,
    ecs::CurrentRecord,
    game::{
        BattleSetup, FirstScreen, Start, UserFolders, assemble,
        board::Pointing,
        orders::Prompt,
        screens::{Go, Overlay},
        settings::{Pace, Settings},
    },
    notation::{read_order, write_order},
    record::SaveFolder,
    rules::{Battle, Space},
    ui::{Focus, Look, Scope, WholeText, pacing::Awake},
};

/// Only a hang takes this many frames.
const PATIENCE: usize = 100_000;

pub struct Rig {
    pub app: App,
    gamepad: Entity,
    pub home: tempfile::TempDir,
}

impl Rig {
    pub fn at_the_title() -> Self {
        Self::open(FirstScreen::Title)
    }

    pub fn playing(level: crate::rules::Level, bots: [Option<Grade>; 2], seed: u64) -> Self {
        Self::open(FirstScreen::Battle(
            Start::Fresh(BattleSetup { level: level.into(), modules: None, bots, seed }),
            None,
        ))
    }

    pub fn open(opening: FirstScreen) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let plugins = DefaultPlugins
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>()
            .disable::<GilrsPlugin>();
        let (mut app, folder) = (App::new(), tempfile::tempdir().unwrap());
        app.add_plugins((plugins, SyncWorldPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)));
        let home = UserFolders {
            saves: Some(SaveFolder::at(folder.path().join("saves"))),
            settings: Some(folder.path().join("settings.json")),
            levels: Some(folder.path().join("levels")),
            drafts: Some(folder.path().join("drafts")),
        };
        assemble(&mut app, home, opening);
        app.add_plugins(crate::editor::EditorPlugin);
        // With nothing to draw, handing small systems to other threads takes longer than running them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        app.finish();
        app.cleanup();

        // The one that is used is not the first to be found.
        let gamepads = [(); 2].map(|()| app.world_mut().spawn_empty().id());
        let connected =
            GamepadConnection::Connected { name: String::new(), vendor_id: None, product_id: None };
        app.world_mut().write_message_batch(
            gamepads.map(|gamepad| GamepadConnectionEvent::new(gamepad, connected.clone())),
        );
        let mut rig = Self { app, gamepad: gamepads[1], home: folder };
        rig.resize(1600, 900);
        rig.adopt(|settings| (settings.pace, settings.reduced_motion) = (Pace::Instant, true));
        rig
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.app.world().get_resource::<State<Overlay>>().map(|overlay| **overlay)
    }

    pub fn battle(&self) -> Battle {
        self.get::<CurrentRecord>().battle()
    }

    pub fn is_prompting(&self) -> bool {
        self.app.world().contains_resource::<Prompt>()
    }

    pub fn orders(&self) -> Vec<String> {
        let record = self.get::<CurrentRecord>();
        let given = (1..=record.place()).filter_map(|place| record.decision_before(place));
        given.map(|(_, order)| write_order(record.level(), &order)).collect()
    }

    /// Runs until the real window would sleep.
    pub fn settle(&mut self) {
        let has_settled = |_| {
            self.app.update();
            self.get::<Awake>().has_settled()
        };
        assert!((0..PATIENCE).any(has_settled), "the game never came to rest");
    }

    pub fn wake(&mut self) {
        self.app.world_mut().resource_mut::<Awake>().stay();
        self.settle();
    }

    pub(super) fn adopt(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut::<Settings>());
        self.wake();
    }

    pub fn window(&mut self) -> (Entity, Mut<'_, Window>) {
        let world = self.app.world_mut();
        world.query::<(Entity, &mut Window)>().single_mut(world).unwrap()
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let (entity, mut window) = self.window();
        window.resolution.set_physical_resolution(width, height);
        self.app.world_mut().write_message(bevy::window::WindowResized {
            window: entity,
            width: width as f32,
            height: height as f32,
        });
        self.wake();
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.wake();
    }

    pub fn go(&mut self, go: Go) {
        self.send(go);
    }

    /// Gives orders behind the interface's back, to reach a position.
    pub fn script(&mut self, lines: &str) {
        for line in lines.split(',') {
            let order = read_order(self.battle().level(), line).unwrap();
            self.battle().check(&order).unwrap();
            Prompt::withdraw(&mut self.app.world_mut().commands());
            self.app.world_mut().flush();
            self.send(crate::ecs::GiveOrder(order));
        }
    }

    /// A press and a release within one frame.
    pub fn tap(&mut self, button: GamepadButton) {
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent::new(self.gamepad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(change));
        }
        self.app.update();
        self.settle();
    }

    /// Presses the key in this `place`, which types `sign`, while `held` are down. It all comes
    /// within one frame, as on a busy machine.
    pub fn strike(&mut self, held: &[Key], place: KeyCode, sign: Key) {
        self.queue_key(held, place, sign);
        self.wake();
    }

    /// The same, for the next frame, which may bring other keys too.
    pub fn queue_key(&mut self, held: &[Key], place: KeyCode, sign: Key) {
        let modifiers = held.iter().map(|key| match key {
            Key::Control => (KeyCode::ControlLeft, key.clone()),
            Key::Shift => (KeyCode::ShiftLeft, key.clone()),
            Key::Alt => (KeyCode::AltLeft, key.clone()),
            _ => (KeyCode::SuperLeft, key.clone()),
        });
        let (keys, window) = (Vec::from_iter(modifiers.chain([(place, sign)])), self.window().0);
        let down = keys.iter().map(|key| (key, ButtonState::Pressed));
        let up = keys.iter().rev().map(|key| (key, ButtonState::Released));
        for ((key_code, logical_key), state) in down.chain(up) {
            let text = match logical_key {
                Key::Character(sign) if state.is_pressed() => Some(sign.clone()),
                _ => None,
            };
            let (key_code, logical_key) = (*key_code, logical_key.clone());
            let input = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
            self.app.world_mut().write_message(input);
        }
    }

    fn nudge(&mut self, way: Vec2) {
        use GamepadButton::*;
        self.tap(match way.x.abs() > way.y.abs() {
            true => {
                if way.x < 0.0 {
                    DPadLeft
                } else {
                    DPadRight
                }
            }
            false => {
                if way.y < 0.0 {
                    DPadUp
                } else {
                    DPadDown
                }
            }
        });
    }

    pub fn focused(&mut self) -> Option<Entity> {
        self.app.world_mut().run_system_cached(|focus: Focus| focus.button()).unwrap()
    }

    pub fn point_at(&mut self, space: Space) {
        if self.focused().is_some() {
            self.tap(GamepadButton::East);
        }
        for _ in 0..100 {
            let (east, south) = self.get::<Pointing>().0.map_or((0, 1), |at| at.offset_to(space));
            if (east, south) == (0, 0) {
                return;
            }
            self.nudge(IVec2::new(east, south).as_vec2());
        }
        panic!("the cursor never reached {space}");
    }

    /// The buttons that can be used, and where they are.
    pub fn buttons(&mut self) -> Vec<(String, Entity, Vec2)> {
        type Shown<'a> = (Entity, &'a Name, &'a ComputedNode, &'a UiGlobalTransform);
        let list = |scope: Scope, all: Query<Shown, With<Look>>| {
            let usable =
                all.iter().filter(|(button, _, node, _)| scope.has(*button) && !node.is_empty());
            usable
                .map(|(button, name, _, place)| (name.to_string(), button, place.translation))
                .collect::<Vec<_>>()
        };
        self.app.world_mut().run_system_cached(list).unwrap()
    }

    pub fn has_button(&mut self, name: &str) -> bool {
        self.buttons().iter().any(|(known, ..)| known == name)
    }

    /// Steers towards a button as a player would, and tries another way where that has failed.
    pub fn focus_on(&mut self, name: &str) {
        let mut tried = Vec::new();
        for _ in 0..300 {
            let (buttons, focus) = (self.buttons(), self.focused());
            let Some((here, _, from)) = buttons.iter().find(|button| Some(button.1) == focus)
            else {
                self.tap(GamepadButton::North);
                continue;
            };
            if here == name {
                return;
            }
            let wanted = buttons.iter().find(|button| button.0 == name);
            let to = wanted.unwrap_or_else(|| panic!("there is no button {name}")).2 - *from;
            let mut ways = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
            ways.sort_by(|one, other| other.dot(to).total_cmp(&one.dot(to)));
            let visits = tried.iter().filter(|&known| known == here).count();
            tried.push(here.clone());
            self.nudge(ways[visits % ways.len()]);
        }
        panic!("the focus never reached {name}, by way of {:?}", &tried[..20]);
    }

    pub fn press(&mut self, name: &str) {
        self.focus_on(name);
        self.tap(GamepadButton::South);
    }

    /// Presses a chip of the card, which may be among those that are not shown at first.
    pub fn choose(&mut self, name: &str) {
        if !self.has_button(name) {
            self.press("card/More");
        }
        self.press(name);
    }

    pub fn texts(&mut self) -> Vec<String> {
        let list = |all: Query<(Entity, &ComputedNode, &InheritedVisibility)>, words: WholeText| {
            let shown = all.iter().filter(|(_, node, visible)| visible.get() && !node.is_empty());
            shown.filter_map(|(label, ..)| words.of(label)).collect::<Vec<_>>()
        };
        self.app.world_mut().run_system_cached(list).unwrap()
    }

    /// Runs in real time until something that another thread does is so.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&mut Self) -> bool) {
        let has_come = |_| {
            std::thread::sleep(Duration::from_millis(5));
            self.app.update();
            is_so(self)
        };
        assert!((0..PATIENCE / 10).any(has_come), "waited in vain, with {:#?}", self.texts());
        self.wake();
    }

    pub fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn expect_text(&mut self, words: &str) {
        assert!(self.says(words), "no {words:?} in {:#?}", self.texts());
    }
}

## The pages.

page-settings = Settings
page-general = General
page-standing-orders = Standing orders
page-keys = Controls
page-rulebook = Rulebook
page-close = Close

settings-scale = Interface scale
settings-scale-room = This window has room for up to { $most }%. A larger scale stops there.
settings-fit = Fit the window
settings-percent = { $value }%
settings-full-screen = Full screen
settings-off = Off
settings-on = On
settings-pace = Animation speed
settings-slow = Slow
settings-normal = Normal
settings-fast = Fast
settings-instant = Instant
settings-reduced-motion = Reduced motion
settings-reduced-motion-note = Nothing hops, glides, tumbles, shakes or loops.
settings-effects = Sound effects
settings-ambience = Ambience
settings-music = Music

standing-note = How each kind of Reaction is answered. “When it helps” takes it if the veteran opponent would.
standing-first = Playing alone, or the first side of two players
standing-second = The second side of two players
standing-ask = Ask
standing-always = Always
standing-never = Never
standing-helps = When it helps

keys-press = Press a key for “{ $control }”
keys-cancel = Esc leaves it as it is. A control that had the key takes this one’s in exchange.
keys-press-button = Press a gamepad’s button for “{ $control }”
keys-cancel-button = The D-pad or any key leaves it as it is. Whatever had the button takes this one’s in exchange.
keys-editor = The editor
settings-remapped-twice = one key or button is given two uses
keys-note = Pick a key, or the gamepad’s button beside it, to change it. With a mouse, a click picks, a right-click takes back, a right-drag pans and the wheel zooms.
keys-reset = Use the usual keys

## The file.

settings-unusable = The settings in { $file } could not be used, so the defaults are in force: { $why }. When you next change a setting, that file will be kept with “.bak” added to its name.
settings-unwritable = The settings could not be saved in { $file }: { $cause }. They hold until you quit.
settings-nowhere = There is no home folder to keep settings in. They hold until you quit.
settings-too-large = it is larger than the limit of { $most } KiB
settings-version = it is in settings format version { $version }, and this Ramrod reads version { $known }
settings-out-of-range = { $value } is not from { $least } to { $most }
settings-no-control = there is no control called "{ $id }"
settings-key-twice = { $key } is given to two controls

## Controls, keys and gamepad buttons.

control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-confirm = Pick, or confirm
control-back = Take back, or close
control-panels = Board or buttons
control-next-unit = Next combatant
control-next-tool = Next order
control-previous-tool = Previous order
control-scroll-up = Scroll up
control-scroll-down = Scroll down
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-fit = Fit the board

key-keypad = Keypad { $key }
key-name = { $code ->
        [Enter] Enter
        [Escape] Esc
        [Space] Space
        [Tab] Tab
        [Backspace] Backspace
        [Insert] Insert
        [Delete] Delete
        [Home] Home
        [End] End
        [PageUp] Page Up
        [PageDown] Page Down
        [CapsLock] Caps Lock
        [ShiftLeft] Left Shift
        [ShiftRight] Right Shift
        [ControlLeft] Left Ctrl
        [ControlRight] Right Ctrl
        [AltLeft] Left Alt
        [AltRight] Right Alt
        [Add] +
        [Subtract] −
        [Multiply] ×
        [Divide] ÷
        [Decimal] point
       *[other] { $code }
    }

pad-south = A
pad-east = B
pad-west = X
pad-north = Y
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-left-thumb = L3
pad-right-thumb = R3
pad-select = View
pad-start = Start
pad-right-stick = Right stick { $way }

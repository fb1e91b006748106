---@meta
-- The Lua API of Tilewright, for editors and for the reference. It is never run.
-- The types of events, at the end of an editor's copy, are generated from the engine's own.

---@alias State table<string|integer, any> Saved with the game: booleans, numbers, text and tables of those.
---@alias Values table<string, Phrase|number|table> What fills `{name}` placeholders: text, a number, a phrase, a definition or a list of those.
---@alias Phrase string|{text: string, values: Values} Text, which translations look up by its English source.
---@alias Square {x: integer, y: integer}
---@alias Line {dx: integer, dy: integer, tiles: Tile[], entities: Entity[]}
---@alias Row {text: string, values: Values?, id: string|integer?, detail: Phrase?, sprite: string?, enabled: boolean?} An option of a menu.

---@class Game
---@field player Entity
---@field area Area The player's area.
---@field scenario string The scenario's full name.
---@field action string? The full name of the action that is being done or asked about.
---@field turn integer Turns completed.
---@field status "playing"|"won"|"lost"
---@field state State Belongs to the mod whose file is running.
game = {}

---Adds a line to the log.
---@param text string
---@param values? Values
function game.say(text, values) end

---Wins the game. The first win or loss stands; the running hook finishes and nothing later runs.
---@param text? string
---@param values? Values
function game.win(text, values) end

---Loses the game.
---@param text? string
---@param values? Values
function game.lose(text, values) end

---Undoes the move once the running hook has finished. It costs no turn.
---@param text? string
---@param values? Values
function game.refuse(text, values) end

---Makes a free action, or the answer to a prompt, take the turn after all.
function game.takeTurn() end

---How many turns must still be completed before an action is ready.
---@param action string
---@return integer
function game.cooldown(action) end

---Makes an action wait so many turns, as if it had just been done with that `cooldown`. 0 readies it.
---@param action string
---@param turns integer
function game.setCooldown(action, turns) end

---A whole number from `m` to `n`, both included, or from 1 to `m`.
---@param m integer
---@param n? integer
---@return integer
function game.random(m, n) end

---The thing with this id, in any area, or nil if it has been removed.
---@param id integer?
---@return Area|Tile|Entity|Item|nil
function game.byId(id) end

---Whether a mod is part of this game.
---@param id string
---@return boolean
function game.hasMod(id) end

---Whether the scenario has a tag.
---@param tag string
---@return boolean
function game.hasTag(tag) end

---The value of an option in this game. One that the game does not offer has its default.
---@param name string
---@return boolean|integer|string
function game.option(name) end

---Gives the player a badge.
---@param badge string
---@return boolean isNew False if the game held it already.
function game.award(badge) end

---Whether the badge was earned in this game or before it began.
---@param badge string
---@return boolean
function game.hasBadge(badge) end

---A definition, read-only, with its TOML field names; nil if there is none. `id` is its full name, and `title` what players see, even where it has no `name`.
---For what a loaded game holds or remembers of a missing mod, it is a placeholder with `asleep = true`.
---@param kind string `"item"`, `"scenario"` and so on.
---@param name string
---@return table?
function game.def(kind, name) end

---The full names of a kind's definitions, sorted.
---@param kind string
---@param tag? string Only those with this tag.
---@return string[]
function game.defs(kind, tag) end

---Sends an event to every `onEvent` hook.
---@param name string
---@param data? table State values and handles.
function game.emit(name, data) end

---Rolls on a loot table, at the difficulty of the player's area.
---@param loot string
---@return {type: string, count: integer}[]
function game.roll(loot) end

---Replaces the player's area with a fresh copy of a drawn one, and puts the player at its start.
---The entities of the new area first act in the next turn.
---@param area string
---@return Area
function game.loadArea(area) end

---Where a drawn area that a grid places lies, or will lie; nil if no grid places it. Areas that share a `lot` all give the place of the one that was picked.
---@param area string
---@return {grid: string, x: integer, y: integer}?
function game.placeOf(area) end

---Whether a grid places this very area. Of those that share a `lot`, it is true of one.
---@param area string
---@return boolean
function game.isPlaced(area) end

---Shows an effect. It changes nothing in the world.
---@param kind "burst"|"flash"|"text"|"sprite"|"shake"
---@param options? {x: integer?, y: integer?, color: string?, text: Phrase?, sprite: string?}
function game.effect(kind, options) end

---Plays a `[sound.*]`.
---@param sound string
function game.sound(sound) end

---Plays a `[music.*]` wherever the player goes, until it is called again. With no name, the area's, biome's or
---scenario's own music returns. `"core:silence"` plays nothing.
---@param music? string
function game.music(music) end

---@class Thing
---@field id integer Unique in the world; it can be kept in `state`.
---@field type string The full name of its definition. Nil for a generated area.
---@field def table Its definition, read-only.
---@field valid boolean False once it has been removed.
---@field state State
local Thing = {}

---Whether it is of this type. Unlike a comparison with `type`, it takes a bare name, and a misspelt one is an error.
---@param type string
---@return boolean
function Thing:is(type) end

---@param tag string
---@return boolean
function Thing:hasTag(tag) end

---A mod's own state on this thing. For the mod that defines it, this is `state`.
---@param mod? string By default, the mod whose file is running.
---@return State
function Thing:stateOf(mod) end

---Calls `onTimer(self, name)` that many turns after this one, wherever the player is, unless the thing is gone.
---There is a warning if it goes in this same move, or joins another stack.
---@param turns integer
---@param name string
function Thing:after(turns, name) end

---Opens a prompt. Its answer calls `onChoice(self, n, id)`, unless the thing is gone, which gives a warning.
---From an action's script, it calls that action's `onChoice`.
---@param text Phrase
---@param options (string|Row)[] From 1 to 1,000.
---@param settings? {cancel: boolean?} With `cancel`, the player may close it, which calls nothing.
function Thing:ask(text, options, settings) end

---@class Area: Thing
---@field width integer
---@field height integer
---@field difficulty integer
---@field rise integer How much harder it is than the area that led to it. This picks its `[theme.*]` colour.
---@field grid string
---@field x integer Its place in its grid.
---@field y integer
---@field biome string?
local Area = {}

---@param x integer
---@param y integer
---@return Tile?
function Area:tileAt(x, y) end

---The solid one, on any of its squares.
---@param x integer
---@param y integer
---@return Entity?
function Area:entityAt(x, y) end

---All that stand there, solid or not, oldest first. The player is among them.
---@param x integer
---@param y integer
---@return Entity[]
function Area:entitiesAt(x, y) end

---In reading order.
---@param type? string
---@return Tile[]
function Area:tiles(type) end

---Oldest first, without the player.
---@param type? string
---@return Entity[]
function Area:entities(type) end

---The stacks that lie on the ground, in reading order.
---@param type? string
---@return Item[]
function Area:items(type) end

---The entity, or else the tile, with this label.
---@param label string
---@return Entity|Tile|nil
function Area:find(label) end

---Changes a tile's type and gives it fresh state.
---@param x integer
---@param y integer
---@param type string
---@return Tile
function Area:setTile(x, y, type) end

---Makes an entity there, even on a wall: ask `tile:isWalkable` first.
---@param type string
---@param x integer
---@param y integer
---@return Entity? entity Nil if something solid is in the way.
function Area:spawn(type, x, y) end

---Puts items on that very square, walkable or not.
---@param type string
---@param x integer
---@param y integer
---@param count? integer
function Area:dropItem(type, x, y, count) end

---Steps along the shortest walkable path between two squares, ignoring entities; nil if there is none.
---Asking again with the same `toX` and `toY` costs almost nothing.
---@param x integer
---@param y integer
---@param toX integer
---@param toY integer
---@param entity? Entity Counts only the squares that this entity can walk on.
---@return integer?
function Area:distance(x, y, toX, toY, entity) end

---Makes it dark, so that the player sees this many squares, or with nil, light.
---@param sight integer?
function Area:setSight(sight) end

---@class Tile: Thing
---@field area Area
---@field x integer
---@field y integer
---@field variation string `HORIZONTAL`, `TOP_LEFT_CORNER` and so on.
---@field label string?
local Tile = {}

---@param entity? Entity By default, the player.
---@return boolean
function Tile:isWalkable(entity) end

---The stacks that lie on it.
---@return Item[]
function Tile:items() end

---The stacks in its container.
---@return Item[]
function Tile:contents() end

---Puts items into its container.
---@param type string
---@param count? integer
function Tile:store(type, count) end

---@class Entity: Thing
---@field area Area
---@field x integer
---@field y integer
---@field hp integer? Nil if it cannot be hurt.
---@field maxHp integer?
---@field isPlayer boolean
---@field isHostile boolean Whether it is the player's foe.
---@field side string? Entities on different sides are foes.
---@field announced {name: string?, squares: Square[]}? The attack that it has announced. A built-in one has no name.
---@field label string?
---@field inHand Item? The selected stack.
local Entity = {}

---Moves if it `fits` there, and squeezes between no two unwalkable squares. It bumps nothing.
---@param dx integer
---@param dy integer
---@return boolean moved
function Entity:step(dx, dy) end

---Moves, whether or not the square is walkable.
---@param x integer
---@param y integer
---@param area? Area By default, its own.
---@return boolean moved False if it has no room there.
function Entity:moveTo(x, y, area) end

---Whether every square that it would fill there is walkable, and it has room.
---@param x integer
---@param y integer
---@return boolean
function Entity:fits(x, y) end

---In the game's steps between their nearest squares, ignoring obstacles: 1 if next to it, 0 if on it.
---@param x integer|Entity|Square Give `x` and `y`, or else one entity, tile or square.
---@param y? integer
---@return integer? steps Nil for a thing in another area.
function Entity:distanceTo(x, y) end

---In reading order, the tiles from 1 to `steps` away, ignoring obstacles.
---@param steps? integer By default 1.
---@return Tile[]
function Entity:neighbours(steps) end

---Its lines of fire: one in each of the game's directions, from each square of its front. Each has the `tiles` that a shot crosses before a wall, up to the first solid entity, and the `entities` on them, nearest first.
---@param range? integer By default, as far as a shot can fly.
---@return Line[]
function Entity:lines(range) end

---The line of fire that reaches a thing or a square, cut off there.
---@param x integer|Entity|Square Give `x` and `y`, or else one entity, tile or square.
---@param y? integer
---@return Line? line Nil if it is not in line, or something is in the way.
function Entity:lineTo(x, y) end

---Changes places with another in its area, however far off, if each `fits` at the other's place. Of unequal sizes, each ends level with the other's far side.
---@param other Entity
---@return boolean swapped
function Entity:swap(other) end

---Does one built-in behaviour now, as `behaviours` would.
---@param kind "chase"|"wander"|"flee"|"patrol"|"follow"
---@return boolean acted
function Entity:behave(kind) end

---Attacks with the item in its hand, or its own damage. Armour counts; distance does not.
---@param target Entity
---@param damage? integer In place of the weapon, as for a spell. Bonuses and `getDamage` still count.
function Entity:attack(target, damage) end

---Pushes it in a direction. A blocked push does 1 damage.
---@param dx integer
---@param dy integer
---@param squares? integer
---@param source? Thing
function Entity:push(dx, dy, squares, source) end

---Ignores armour.
---@param amount integer
---@param source? Thing
function Entity:damage(amount, source) end

---@param amount integer
function Entity:heal(amount) end

---Raises its most health for good, and heals it by as much.
---@param amount integer
function Entity:raiseMaxHp(amount) end

---Gives it a status, or lengthens one, unless it is immune.
---@param status string
---@param turns? integer Without this, it lasts until it is removed.
---@return boolean gained
function Entity:addStatus(status, turns) end

---@param status string
function Entity:removeStatus(status) end

---@param status string
---@return integer? turns The turns left, `math.maxinteger` if it has no end, or nil if it does not have the status.
function Entity:status(status) end

---What does not fit is dropped at its feet. A hook that returns this count answers nil, not true.
---@param type string
---@param count? integer
---@return integer fitted How many went into its inventory.
function Entity:give(type, count) end

---Takes items from its inventory, all or none.
---@param type string
---@param count? integer
---@return boolean taken
function Entity:take(type, count) end

---How many are in its inventory. Equipment is not counted.
---@param type string
---@return integer
function Entity:count(type) end

---The stacks in its inventory, in slot order.
---@return Item[]
function Entity:items() end

---@param slot "helmet"|"armour"|"ammo"|"trinket"|string
---@return Item?
function Entity:equipped(slot) end

---A `[stat.*]`: its own or the default, with what its equipment and statuses add.
---@param name string
---@return integer
function Entity:stat(name) end

---Puts it on another side, which is how to tame it. An attack that it had announced is dropped.
---@param side string? Nil for none.
function Entity:setSide(side) end

---What its behaviours aim at: the nearest foe in its area, the player winning a tie.
---@return Entity?
function Entity:nearestFoe() end

---Whether nothing opaque is in the way and, in a dark area, the square is lit or within `sight`. It needs no `vision`.
---@param x integer
---@param y integer
---@return boolean
function Entity:canSee(x, y) end

---Marks squares as dangerous. `onStrike` runs in place of its next turn, unless it is moved or stunned first.
---@param squares? Square[] Those off the board are left out. Nil withdraws what it has announced.
---@param name? string
---@param settings? {hold: boolean?} With `hold`, no `onStrike` runs, and the marks stay until they are withdrawn or cancelled.
function Entity:announce(squares, name, settings) end

---Takes it off the board without a death. The player cannot be removed.
function Entity:remove() end

---@class Item: Thing
---@field count integer
---@field holder Entity|Tile Who carries it, or where it lies. An item has no `x` and `y` of its own: use its holder's.
local Item = {}

---Destroys some of the stack, or by default all of it.
---@param count? integer
function Item:remove(count) end

---Puts a carried item into its equipment slot.
function Item:equip() end

---@alias Layer string|{sprite: string, x: integer?, y: integer?} A sprite, offset in pixels of your mod's art, right and down.
---@alias Mark {x: integer, y: integer, sprite: string?, glyph: string?, color: string?, danger: boolean?}
---@alias Link {area: string, label: string?, x: integer?, y: integer?}|Tile A square of a drawn area, or any tile.

---@class HudEntry
---@field label string
---@field kind? "bar"|"counter"|"objective"|"text" By default a bar with `max`, a counter with `value`, else text.
---@field values? Values
---@field value? integer
---@field max? integer
---@field done? boolean Ticks an objective.
---@field sprite? string
---@field color? string
---@field place? {grid: string, x: integer, y: integer} Where an objective lies, for the map.

---@class ThingHooks
---@field onTimer? fun(self: Thing, name: string) A timer set with `after` fires.
---@field onChoice? fun(self: Thing, n: integer, id: string|integer?) A prompt opened with `ask` is answered.
---@field getDescription? fun(self: Thing): Phrase? In place of `description`.

---@class TargetHooks: ThingHooks
---@field onInteraction? fun(self: Tile|Entity, item: Item?, user: Entity): boolean? An item, or nil for bare hands, is used on it. True uses one up.
---@field isInteractable? fun(self: Tile|Entity, item: Item?, user: Entity): boolean Whether that item can be used on it; nil is no. A script without it says yes if it has an `onInteraction`.
---@field onBump? fun(self: Tile|Entity, mover: Entity): boolean? Something walks into it. True takes the turn. Otherwise the item in hand is used on it; if it cannot be, the step is refused, which undoes what this hook did.
---@field getSprite? fun(self: Tile|Entity): Layer|Layer[]|nil In place of `sprite`.
---@field getGlyph? fun(self: Tile|Entity): string? In place of `glyph`.
---@field getMarks? fun(self: Tile|Entity): Mark[]? Signs to draw on squares, such as warnings.

---@class TileHooks: TargetHooks
---@field onWalkedOn? fun(tile: Tile, entity: Entity, dx: integer, dy: integer) Any entity arrives, after picking up, having moved by `dx` and `dy` (0 from another area). Not when it is created there.
---@field onWalkedOff? fun(tile: Tile, entity: Entity) An entity has left.
---@field isWalkable? fun(tile: Tile, entity: Entity): boolean? In place of `walkable`.
---@field isOpaque? fun(tile: Tile): boolean? In place of `opaque`.
---@field getAreaLink? fun(tile: Tile): Link|false|nil Where it leads. False closes the link that it has.
---@field getContainer? fun(tile: Tile): boolean|Tile|nil In place of `container`. Another tile shares that tile's contents.

---@class EntityHooks: TargetHooks
---@field onTurn? fun(self: Entity): boolean? Its turn. True means that it acted, in place of its behaviours and `ai`.
---@field onHit? fun(self: Entity, target: Entity, amount: integer) Its attack has hit.
---@field onDamaged? fun(self: Entity, amount: integer, source: Thing?) It has lost health, perhaps all of it.
---@field onDeath? fun(self: Entity, source: Thing?) It has died and left the board. A player who is healed here lives on.
---@field onStrike? fun(self: Entity, squares: Square[], name: string) What it announced lands, in place of its turn.

---@class ItemHooks: ThingHooks
---@field onUse? fun(item: Item, user: Entity, x: integer, y: integer): boolean? It is used on a square, in place of an attack. True uses one up. A `consumable` is used up unless this returns false.
---@field onHit? fun(item: Item, user: Entity, target: Entity, amount: integer) An attack has hit while it was the weapon, the ammo or worn.
---@field getTargets? fun(item: Item, user: Entity): Square[]? In place of the squares that its shape gives.
---@field getDamage? fun(amount: integer, attacker: Entity, victim: Entity, item: Item?): integer? In place of an attack's damage after armour, while it is the weapon or either of them wears it. `item` is the weapon.

---@class StatusHooks
---@field onGained? fun(entity: Entity) An entity that did not have it gets it.
---@field onTick? fun(entity: Entity) After each turn of an entity that has it.
---@field onLost? fun(entity: Entity) It has run out or been removed.
---@field onHit? fun(entity: Entity, target: Entity, amount: integer) Its bearer's attack has hit.
---@field onDamaged? fun(entity: Entity, amount: integer, source: Thing?) Its bearer has lost health.
---@field onDeath? fun(entity: Entity, source: Thing?) Its bearer has died. A player who is healed here lives on.
---@field getDamage? fun(amount: integer, attacker: Entity, victim: Entity, item: Item?): integer? Changes an attack's damage after armour, while the attacker or the victim has this status.

---@class ActionHooks
---@field isAvailable? fun(user: Entity): boolean Whether it can be done now; nil is no. Without this hook, it can.
---@field getExcuse? fun(user: Entity): Phrase? What the player is told when `isAvailable` says no.
---@field getDescription? fun(user: Entity): Phrase? In place of `description`.
---@field getTargets? fun(user: Entity): Square[]? The squares to choose from. Having this hook makes it an aimed action.
---@field onPerform? fun(user: Entity, x: integer?, y: integer?) Does it. `x` and `y` are nil unless it is aimed.
---@field onChoice? fun(user: Entity, n: integer, id: string|integer?) A prompt that it opened is answered.

---@class BehaviourHooks
---@field onAct? fun(self: Entity, fields: table): boolean? True means that it acted. `fields` are those of its entry in `behaviours`.
---@field onStrike? fun(self: Entity, squares: Square[], name: string) What its `onAct` announced lands, in place of the entity's own `onStrike`.

---@class AreaHooks
---@field onGenerate? fun(area: Area) On an area, a biome or a grid: an area has been made.
---@field onTimer? fun(area: Area, name: string) On an area: its timer fires.
---@field onChoice? fun(area: Area, n: integer, id: string|integer?) On an area: its prompt is answered.

---@class GameHooks
---@field onStart? fun() Once in a game, after the first area's `onGenerate`. Only then does its mod's `onEvent` hear of what came before.
---@field onTurnEnd? fun() Last in each turn, before the goals are looked at.
---@field onGoalsMet? fun(): boolean? All of the scenario's `goals` hold at the end of a turn. True skips the win, as after loading the next level.
---@field onAreaEntered? fun(area: Area, from: Tile?) The player has entered an area, the first one included. `from` is where they stood before the step that led here; nil at the start and after `loadArea`.
---@field onEvent? fun(name: EventName|string, data: EventData|table) An engine event, or one sent by `game.emit`. With `onlyEvents = { "died" }` beside it, it hears only those, which makes turns much quicker.
---@field onEdge? fun(dx: integer, dy: integer): boolean? The player walks off the board. True takes the turn and skips the crossing.
---@field onTimer? fun(thing: Thing, name: string) This mod's timer fires on a thing that has no such hook from this mod.
---@field onChoice? fun(thing: Thing, n: integer, id: string|integer?) This mod's prompt is answered on a thing that has no such hook from this mod.
---@field getHud? fun(): HudEntry[]? What to show beside the board. Every script's entries are shown.
---@field getSummary? fun(): HudEntry[]? Sums up a finished game on its ending, where about a dozen entries fit. Every script's entries are shown. If it fails, that is only a warning.
---@field getMarks? fun(): Mark[]? Signs to draw on squares, such as warnings.
---@field getScore? fun(): integer? The run's score. By default, the turns taken.
---@field getEstimate? fun(): integer? Guides the solver: lower is nearer to a win.
---@field getDamage? fun(amount: integer, attacker: Entity, victim: Entity, item: Item?): integer? Changes the damage of any attack. It is asked after items and statuses.

---@class ModHooks: GameHooks
---@field onMigrate? fun(oldVersion: string, areas: Area[]) Once, when a save made with an earlier version of this mod is loaded.

## A hero who walks to a click, on a grid that follows the tile map as walls are painted.
extends "level.gd"

const SPEED := 5.0 * SIZE

var grid: GridwayGrid
var hero: Node2D
var goal := Vector2i(13, 15)
## The cell that the hero is stepping into, and those after it.
var way: Array[Vector2i] = [Vector2i(5, 5)]


func _ready() -> void:
	grid = GridwayGrid.from_tile_map_layer(self, {moves = 8, follow = true})
	grid.changed.connect(plan)
	overlay.grid = grid
	hero = add_token(way[0], Color.GOLD)
	plan()


func plan() -> void:
	way = grid.path(way[0], goal, {nearest = true}).cells
	overlay.clear()
	overlay.add_path(way)


func _process(delta: float) -> void:
	hero.position = hero.position.move_toward(map_to_local(way[0]), SPEED * delta)
	if hero.position == map_to_local(way[0]) and way.size() > 1:
		way.pop_front()


func _point(cell: Vector2i, button: MouseButton) -> void:
	if button == MOUSE_BUTTON_LEFT:
		goal = cell
		plan()
	elif button == MOUSE_BUTTON_RIGHT:
		paint(cell, "." if grid.price(cell) == null else "#")

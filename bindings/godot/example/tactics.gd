## A unit's movement range and threat for one turn, with enemies that exert a zone of control.
extends "level.gd"

const BUDGET := 6
const ENEMIES: Array[Vector2i] = [Vector2i(11, 9), Vector2i(4, 14)]

var grid: GridwayGrid
var knight: Node2D
var moves: GridwayRange


func _ready() -> void:
	grid = GridwayGrid.from_tile_map_layer(self)
	overlay.grid = grid
	knight = add_token(Vector2i(7, 9), Color.WHITE)
	for enemy in ENEMIES:
		add_token(enemy, Color.TOMATO)
	start_turn(Vector2i(7, 9))


func start_turn(at: Vector2i) -> void:
	knight.position = map_to_local(at)
	moves = grid.range(at, BUDGET, {enemies = ENEMIES, zoc = true, attack = 1})
	overlay.clear()
	overlay.add_range(moves)


func _point(cell: Vector2i, button: MouseButton) -> void:
	overlay.clear()
	overlay.add_range(moves)
	if not moves.contains(cell):
		return
	if button == MOUSE_BUTTON_LEFT:
		start_turn(cell)
	else:
		overlay.add_path(moves.path_to(cell).cells)

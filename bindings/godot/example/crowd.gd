## Units that share the doors, and spread round the place that they are sent to.
extends "level.gd"

const TICK := 0.15

var crowd: GridwayCrowd
var tokens: Array[Node2D] = []


func _ready() -> void:
	overlay.grid = GridwayGrid.from_tile_map_layer(self, {moves = 8})
	crowd = overlay.grid.crowd()
	for y in range(14, 17):
		for x in range(1, 9):
			if overlay.grid.price(Vector2i(x, y)) != null:
				crowd.add(Vector2i(x, y))
				tokens.append(add_token(Vector2i(x, y), Color.DEEP_SKY_BLUE))
	send(Vector2i(13, 4))

	var timer := Timer.new()
	timer.timeout.connect(step)
	add_child(timer)
	timer.start(TICK)


func send(goal: Vector2i) -> void:
	for unit in crowd.count:
		crowd.send(unit, goal)
	overlay.clear()
	overlay.add_field(overlay.grid.field(goal))


func step() -> void:
	crowd.tick()
	var cells: Array[Vector2i] = crowd.positions()
	for unit in cells.size():
		create_tween().tween_property(tokens[unit], "position", map_to_local(cells[unit]), TICK)


func _point(cell: Vector2i, button: MouseButton) -> void:
	if button == MOUSE_BUTTON_LEFT and overlay.grid.price(cell) != null:
		send(cell)

## GridwayAStarGrid2D beside Godot's own AStarGrid2D.
extends "suite.gd"

const WEIGHTS := [[1.0], [1.0, 1.0, 2.5, 7.0], [1.0, 0.25, 0.0, 3.0], [1.0, 1.0, 2.0, 9999.0]]


## AStarGrid2D finds the cheapest path only if its estimate never overshoots, so this one has none.
class Dijkstra:
	extends AStarGrid2D

	func _estimate_cost(_from: Vector2i, _to: Vector2i) -> float:
		return 0


class Custom:
	extends GridwayAStarGrid2D

	func _compute_cost(_from: Vector2i, _to: Vector2i) -> float:
		return 1


var random := RandomNumberGenerator.new()


func distance(heuristic: int, gap: Vector2i) -> float:
	var d := gap.abs()
	var long := maxi(d.x, d.y)
	return [d.length(), d.x + d.y, long + (sqrt(2) - 1) * mini(d.x, d.y), long][heuristic]


## What AStarGrid2D would charge for a path.
func cost(real: AStarGrid2D, path: Array[Vector2i]) -> float:
	var total := 0.0
	for i in range(1, path.size()):
		var weight := 1.0 if real.jumping_enabled else real.get_point_weight_scale(path[i])
		total += distance(real.default_compute_heuristic, path[i] - path[i - 1]) * weight
	return total


func any_point(region: Rect2i) -> Vector2i:
	return region.position + Vector2i(random.randi() % region.size.x, random.randi() % region.size.y)


func edit(pair: Array, weights: Array) -> void:
	var at := any_point(pair[0].region)
	var part := Rect2i(at - Vector2i.ONE, Vector2i(random.randi() % 5, random.randi() % 5))
	var weight: float = weights[random.randi() % weights.size()]
	var solid := random.randf() < 0.6
	var kind := random.randi() % 12
	for grid in pair:
		if kind == 0:
			grid.fill_solid_region(part, solid)
		elif kind == 1:
			grid.fill_weight_scale_region(part, weight)
		elif kind < 6:
			grid.set_point_weight_scale(at, weight)
		else:
			grid.set_point_solid(at, solid)


## The real grid and ours, set up alike at random.
func twins(real: AStarGrid2D, number: int, weights: Array) -> Array:
	random.seed = number
	var corner := Vector2i(random.randi_range(-30, 9), random.randi_range(-30, 9))
	var region := Rect2i(corner, Vector2i(random.randi_range(1, 24), random.randi_range(1, 24)))
	var pair := [real, GridwayAStarGrid2D.new()]
	for grid in pair:
		grid.region = region
		grid.diagonal_mode = number % 4
		grid.default_compute_heuristic = (number >> 2) % 4
		grid.cell_shape = number % 3
		grid.cell_size = Vector2(16, 6)
		grid.offset = Vector2(-3, 0.5)
		grid.update()
	for i in region.get_area():
		edit(pair, weights)
	return pair


func check_steps(real: AStarGrid2D, path: Array[Vector2i]) -> void:
	for i in range(1, path.size()):
		var step := path[i] - path[i - 1]
		equal(step.abs().maxi(1) == Vector2i.ONE and not real.is_point_solid(path[i]), true, path)
		if step.x != 0 and step.y != 0:
			var corners := int(real.is_point_solid(path[i] - step * Vector2i.RIGHT))
			corners += int(real.is_point_solid(path[i] - step * Vector2i.DOWN))
			equal(corners <= [2, -1, 1, 0][real.diagonal_mode], true, path)


func test_has_every_method_property_and_enum() -> void:
	var ours := {}
	for method in ClassDB.class_get_method_list("GridwayAStarGrid2D", true):
		ours[method.name] = method
	var signature := func(method: Dictionary) -> Array:
		return [method.args.map(func(it): return it.type), method.default_args, method["return"].type]
	for method in ClassDB.class_get_method_list("AStarGrid2D", true):
		if not method.name.begins_with("_"):
			equal(signature.call(ours[method.name]), signature.call(method), method.name)
	for property in ClassDB.class_get_property_list("AStarGrid2D", true):
		equal(GridwayAStarGrid2D.new().get(property.name), AStarGrid2D.new().get(property.name), property)
	for name in ClassDB.class_get_integer_constant_list("AStarGrid2D", true):
		for ask in [ClassDB.class_get_integer_constant, ClassDB.class_get_integer_constant_enum]:
			equal(ask.call("GridwayAStarGrid2D", name), ask.call("AStarGrid2D", name), name)
	var mode: GridwayAStarGrid2D.DiagonalMode = GridwayAStarGrid2D.DiagonalMode.DIAGONAL_MODE_NEVER
	equal(mode, GridwayAStarGrid2D.DIAGONAL_MODE_NEVER)


func test_random_grids_give_equal_costs_through_edits() -> void:
	var found := 0
	for number in 256:
		var weights: Array = WEIGHTS[(number >> 4) % 4]
		var pair := twins(Dijkstra.new(), number, weights)
		var real: AStarGrid2D = pair[0]
		var ours: GridwayAStarGrid2D = pair[1]
		for question in 12:
			if question == 4 and number >= 128:
				ours.prepare()
			var ends := [any_point(real.region), any_point(real.region)]
			var expected := real.get_id_path(ends[0], ends[1])
			var path := ours.get_id_path(ends[0], ends[1])
			equal([path.slice(0, 1), path.slice(-1)], [expected.slice(0, 1), expected.slice(-1)], number)
			near(cost(real, path), cost(real, expected), number)
			check_steps(real, path)
			equal(ours.get_point_path(ends[0], ends[1]), PackedVector2Array(path.map(real.get_point_position)))
			found += int(path.size() > 1)
			edit(pair, weights)
		equal(ours.get_point_data_in_region(real.region.grow(2)), real.get_point_data_in_region(real.region))
	equal(found > 500, true, found)


func test_partial_paths_end_as_near_and_cost_no_more() -> void:
	var partial := 0
	for number in 256:
		var pair := twins(AStarGrid2D.new(), number, WEIGHTS[number >> 7])
		var estimate := (number >> 4) % 4
		for grid in pair:
			grid.default_estimate_heuristic = estimate
		var real: AStarGrid2D = pair[0]
		for question in 8:
			var from := any_point(real.region)
			var to := any_point(real.region)
			var expected := real.get_id_path(from, to, true)
			var path: Array[Vector2i] = pair[1].get_id_path(from, to, true)
			equal(path.is_empty(), expected.is_empty(), number)
			if not path.is_empty():
				near(distance(estimate, path[-1] - to), distance(estimate, expected[-1] - to), number)
				equal(cost(real, path) <= cost(real, expected) + 0.001, true, number)
				check_steps(real, path)
				partial += int(path[-1] != to)
	equal(partial > 300, true, partial)


func test_jumping_ignores_weights_and_gives_the_turns() -> void:
	for grid in [AStarGrid2D.new(), GridwayAStarGrid2D.new()]:
		grid.region = Rect2i(0, 0, 9, 3)
		grid.jumping_enabled = true
		grid.update()
		grid.set_point_weight_scale(Vector2i(4, 1), 50)
		equal(grid.get_id_path(Vector2i(0, 1), Vector2i(8, 1)), [Vector2i(0, 1), Vector2i(8, 1)])
		grid.jumping_enabled = false
		equal(Vector2i(4, 1) in grid.get_id_path(Vector2i(0, 1), Vector2i(8, 1)), false)


func test_update_and_clear_behave_alike() -> void:
	for grid in [AStarGrid2D.new(), GridwayAStarGrid2D.new()]:
		grid.region = Rect2i(-1, -1, 3, 3)
		equal([grid.is_dirty(), grid.is_in_bounds(-1, 1), grid.is_in_boundsv(Vector2i(2, 0))], [true, true, false])
		grid.update()
		grid.set_point_solid(Vector2i.ZERO)
		grid.update()
		equal(grid.is_point_solid(Vector2i.ZERO), true)
		grid.offset = Vector2.ONE
		grid.update()
		equal(grid.is_point_solid(Vector2i.ZERO), false)
		grid.clear()
		equal([grid.is_dirty(), grid.region], [false, Rect2i()])


func test_worker_threads_find_paths() -> void:
	var grid := GridwayAStarGrid2D.new()
	grid.size = Vector2i(64, 64)
	grid.update()
	var sizes := []
	sizes.resize(64)
	var work := func(x: int) -> void: sizes[x] = grid.get_id_path(Vector2i.ZERO, Vector2i(x, 0)).size()
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(work, 64))
	equal(sizes, range(1, 65))


func test_bad_input_is_an_error_and_changes_nothing() -> void:
	var grid := GridwayAStarGrid2D.new()
	refused("outside the region", grid.get_id_path.bind(Vector2i.ZERO, Vector2i.ZERO))
	refused("negative size", grid.set_region.bind(Rect2i(0, 0, -1, 4)))
	grid.size = Vector2i(70000, 70000)
	refused("too many", grid.update)
	grid.region = Rect2i(Vector2i.MAX, Vector2i.ONE)
	refused("largest coordinate", grid.update)
	grid.region = Rect2i(0, 0, 3, 1)
	refused("call update()", grid.set_point_solid.bind(Vector2i.ZERO))
	grid.update()
	refused("(3, 0) is outside", grid.set_point_solid.bind(Vector2i(3, 0)))
	refused("is outside", grid.get_point_path.bind(Vector2i.MIN, Vector2i.ZERO))
	refused("0 or more", grid.set_point_weight_scale.bind(Vector2i.ZERO, NAN))
	refused("0 or more", grid.fill_weight_scale_region.bind(grid.region, -1))
	refused("9 is not a DiagonalMode", grid.set_diagonal_mode.bind(9))
	grid.fill_weight_scale_region(Rect2i(Vector2i.RIGHT, Vector2i.MAX), INF)
	equal(grid.get_id_path(Vector2i.ZERO, Vector2i(2, 0)).size(), 3)
	var custom := Custom.new()
	custom.size = Vector2i.ONE
	refused("never calls _compute_cost", custom.update)

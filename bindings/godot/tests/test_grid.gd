## GridwayGrid's questions, options, edits and saving, in Godot's types.
extends "suite.gd"

const LANE := "..2..\n###.#\n....#"
const A := Vector2i(0, 0)
const G := Vector2i(2, 2)


func test_a_path_is_a_dictionary_with_typed_cells() -> void:
	var path := GridwayGrid.from_text(LANE).path(A, [G, Vector2i(0, 2)], {
		extra = {Vector2i(1, 0): 0.5}, include = ["turning_points", "costs"],
	})
	var cells: Array[Vector2i] = path.cells
	equal([path.status, path.cost, cells.size(), path.costs[1]], ["found", 7.5, 7, 1.5])
	equal(path.turning_points, [A, Vector2i(3, 0), Vector2i(3, 2), G])
	equal(GridwayGrid.from_text(LANE).path(A, Vector2i(0, 1)), {"status": "goal-blocked", "cost": null, "cells": []})


func test_ranges_routes_fields_and_pursuits() -> void:
	var grid := GridwayGrid.from_text(LANE)
	var moves := grid.range(A, 3, {attack = Vector2i(1, 1)})
	equal(moves.cells, {A: 0.0, Vector2i(1, 0): 1.0, Vector2i(2, 0): 3.0})
	equal([moves.contains(G), moves.cost(G), moves.attack_from(Vector2i(3, 0))], [false, null, [Vector2i(2, 0)]])
	equal([moves.path_to(Vector2i(2, 0)).cost, moves.outline(Vector2(8, 8))[0].size()], [3.0, 4])
	equal(grid.route(A, Vector2i(2, 0), 2).stops, [Vector2i(1, 0), Vector2i(2, 0)])
	equal(grid.danger([{from = A, budget = 0}]), [Vector2i(1, 0), Vector2i(0, 1)])
	var field := grid.field(G)
	equal([field.cost(A), field.next(A), field.next(G), field.costs[5]], [7.0, Vector2i(1, 0), null, INF])
	equal(field.flight().next(Vector2i(3, 0)) != Vector2i(3, 1), true)
	var ghost := grid.pursuit(A)
	equal([ghost.tick(G).status, ghost.at], ["moved", Vector2i(1, 0)])
	var search := grid.search(A, G)
	equal([search.advance(1), search.advance(1000), search.path.cost], ["running", "done", 7.0])


func test_views_and_any_angle_paths() -> void:
	var grid := GridwayGrid.from_text("...\n.#.\n...")
	var seen: Array[Vector2i] = grid.view(Vector2i(0, 1), 9)
	equal([Vector2i(1, 1) in seen, Vector2i(2, 1) in seen], [true, false])
	var line := grid.any_angle(Vector2(0.5, 1), Vector2(2.5, 1))
	equal([line.length, line.points[0], line.points[-1]], [2.0, Vector2(0.5, 1), Vector2(2.5, 1)])


func test_profiles_and_edits_and_the_changed_signal() -> void:
	var grid := GridwayGrid.from_terrain(PackedInt32Array([0, 7, 0, 0, 0, 0]), 3, {
		costs = {0: 1, 7: "wall"}, origin = Vector2i(-1, -1),
	})
	var costs := []
	var cost := func(options := {}) -> Variant: return grid.path(Vector2i(-1, -1), Vector2i(1, -1), options).cost
	grid.changed.connect(func() -> void: costs.append(cost.call()))
	grid.add_profile("flier", {costs = {7: 1}, moves = 8, ignore = ["hedge"]})
	grid.add_fence(Vector2i(-1, 0), A, {kind = "hedge"})
	grid.add_link(Vector2i(-1, -1), Vector2i(1, 0), 0.5)
	grid.set_terrain(Vector2i(1, 0), 7)
	grid.edit([{at = Vector2i(-1, -1), width = 3, price = 2}])
	equal(costs, [4.0, null, 1.5, null, 4.0])
	equal([cost.call({profile = &"flier"}), grid.width, grid.origin], [2.5, 3, Vector2i(-1, -1)])


func test_floors_use_vector3i() -> void:
	var grid := GridwayGrid.from_text(".H\n.H", {floors = 2, costs = {H = 1}, stairs = ["H"]})
	var cells: Array[Vector3i] = grid.path(Vector3i(0, 0, 0), Vector3i(0, 0, 1)).cells
	equal(cells, [Vector3i(0, 0, 0), Vector3i(1, 0, 0), Vector3i(1, 0, 1), Vector3i(0, 0, 1)])
	refused("from must be a Vector3i", grid.path.bind(A, A))


func test_a_grid_is_saved_and_duplicated_whole() -> void:
	var grid := GridwayGrid.from_text(LANE, {origin = [-2, 0]})
	grid.add_profile("imp", {moves = 8, corners = "cut"})
	grid.add_link(Vector2i(-2, 0), Vector2i(-2, 2), 9)
	grid.prepare()
	var ask := func(it: GridwayGrid) -> Array: return [it.path(A, Vector2i(-2, 2), {profile = "imp"}), it.links()]
	for file in ["user://grid.tres", "user://grid.res"]:
		equal(ResourceSaver.save(grid, file), OK)
		equal(ask.call(ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE)), ask.call(grid))
	var copy: GridwayGrid = grid.duplicate()
	copy.set_terrain(Vector2i(1, 1), "#")
	equal([ask.call(copy)[0].cells.size(), ask.call(grid)[0].cells.size()], [4, 5])
	var cut := grid.get_saved()
	cut.bytes.resize(cut.bytes.size() / 2)
	refused("loading a GridwayGrid", grid.set_saved.bind(cut))
	refused("not a saved grid", grid.set_saved.bind({"bytes": 3}))
	equal(grid.width, 5)


func test_worker_threads_ask_while_the_game_edits() -> void:
	var grid := GridwayGrid.from_text("...\n...")
	var costs := []
	costs.resize(200)
	var task := WorkerThreadPool.add_group_task(func(i: int) -> void: costs[i] = grid.path(A, Vector2i(2, 0)).cost, 200)
	for i in 200:
		grid.set_terrain(Vector2i(1, 0), "#."[i % 2])
	WorkerThreadPool.wait_for_group_task_completion(task)
	equal(costs.count(2.0) + costs.count(4.0), 200)


func test_bad_input_is_an_error_that_names_its_cause() -> void:
	var grid := GridwayGrid.from_text(LANE)
	equal(refused("(9, 9) is off the 5 × 3 map", grid.path.bind(A, Vector2i(9, 9))), {})
	refused("from must be a Vector2i, not the Vector2 (0.5, 0.0)", grid.path.bind(Vector2(0.5, 0), G))
	refused("to must be", grid.path.bind(A, null))
	refused("\"maxcost\" is not an option", grid.path.bind(A, G, {maxcost = 3}))
	refused("\"from\" is not an option", grid.path.bind(A, G, {from = G}))
	refused("no profile is named \"ogre\"", grid.path.bind(A, G, {profile = "ogre"}))
	equal(refused("spend must be one of", grid.range.bind(A, 3, {spend = "all"})), null)
	refused("budget is missing", grid.danger.bind([{from = A}]))
	refused("costs must be a dictionary", grid.add_profile.bind("x", {costs = {".": [1]}}))
	refused("line 2", func() -> Variant: return GridwayGrid.from_text("...\n.\n..."))
	refused("too large", grid.resize.bind(A, 60000, 60000, "."))
	refused("not built from nodes", grid.refresh)
	var endless := []
	endless.append(endless)
	var before := errors.messages.size()
	grid.path(A, G, {blocked = endless})
	endless.clear()
	equal("blocked must be" in errors.messages.pop_back(), true)
	errors.messages.resize(before)
	equal(grid.path(A, G).cost, 7.0)


func test_every_method_survives_wrong_arguments() -> void:
	var grid := GridwayGrid.from_text(LANE)
	var samples := {
		TYPE_NIL: [null, A, Vector2i.MAX, Vector3i.MIN, Vector2(NAN, INF), -1, "", [], [[]], [{}], {}, grid],
		TYPE_INT: [0, -1, 1 << 40], TYPE_FLOAT: [0.0, -1.0, NAN, INF], TYPE_STRING: ["", "é"], TYPE_BOOL: [true],
		TYPE_DICTIONARY: [{}, {1: 2}, {profile = 3}], TYPE_PACKED_BYTE_ARRAY: [PackedByteArray([1, 2])],
	}
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for object: Object in [grid, grid.range(A, 3), grid.field(G), grid.pursuit(A), grid.search(A, G), grid.crowd()]:
		for method in ClassDB.class_get_method_list(object.get_class(), true):
			for attempt in 40:
				var pick := func(it: Dictionary) -> Variant: return samples[it.type][random.randi() % samples[it.type].size()]
				object.callv(method.name, method.args.map(pick))
	equal(errors.messages.size() > 500, true)
	errors.messages = errors.messages.filter(func(it: String) -> bool: return "panic" in it or "expected true" in it)

## Grids that are built from a TileMapLayer or a GridMap, the debug node, and the example project.
extends "suite.gd"

const Level := preload("res://level.gd")


func cells_of(map: Dictionary) -> Array:
	var cells := map.keys()
	cells.sort()
	return cells


func test_every_shape_and_layout_of_tile_set_has_godots_neighbours() -> void:
	for shape in 4:
		for layout in 6:
			for axis in 2:
				var layer := Level.new()
				layer.clear()
				layer.tile_set.tile_shape = shape as TileSet.TileShape
				layer.tile_set.tile_layout = layout as TileSet.TileLayout
				layer.tile_set.tile_offset_axis = axis as TileSet.TileOffsetAxis
				for index in 81:
					layer.paint(Vector2i(index % 9 - 5, floori(index / 9.0) - 3), ".")
				var grid: GridwayGrid = GridwayGrid.from_tile_map_layer(layer).duplicate()
				for cell in layer.get_used_cells():
					var around := layer.get_surrounding_cells(cell).filter(layer.get_used_rect().has_point)
					around.sort()
					equal(cells_of(grid.neighbors(cell)), around, [shape, layout, axis, cell])
				layer.free()


func test_custom_data_gives_prices_and_layers_stack_or_become_floors() -> void:
	var layers := [Level.new(), Level.new()]
	layers[1].clear()
	layers[1].paint(Vector2i(1, 1), "#")
	layers[1].paint(Vector2i(2, 1), "f")
	var grid := GridwayGrid.from_tile_map_layer(layers)
	equal([Vector2i(0, 0), Vector2i(1, 1), Vector2i(2, 1), Vector2i(3, 1)].map(grid.price), [null, null, 3.0, 1.0])
	grid = GridwayGrid.from_tile_map_layer(layers, {as_floors = true, costs = {empty = 9}})
	equal([Vector3i(2, 1, 0), Vector3i(2, 1, 1), Vector3i(3, 1, 1)].map(grid.price), [1.0, 3.0, 9.0])
	grid = GridwayGrid.from_tile_map_layer(layers[0], {terrain_data = "price", elevation_data = "price", costs = {"3.0": 5}})
	equal([grid.price(Vector2i(10, 2)), grid.elevation(Vector2i(10, 2))], [5.0, 3])

	var tiles: TileSet = layers[0].tile_set
	tiles.add_physics_layer()
	var forest: TileData = layers[0].get_cell_tile_data(Vector2i(10, 2))
	forest.add_collision_polygon(0)
	equal(GridwayGrid.from_tile_map_layer(layers[0], {wall_physics_layer = 0}).price(Vector2i(10, 2)), null)
	var build := func(node: Variant, options := {}) -> Variant: return GridwayGrid.from_tile_map_layer(node, options)
	refused("\"cost\"; they have [\"price\", \"wall\"]", build.bind(layers[0], {price_data = "cost"}))
	refused("1 physics layers", build.bind(layers[0], {wall_physics_layer = 1}))
	refused("expected a TileMapLayer", build.bind(tiles))
	forest.set_custom_data("price", 5000.0)
	refused("the tile at (10, 2)", build.bind(layers[0]))
	layers[1].tile_set = null
	refused("no tile set", build.bind(layers[1]))
	layers.map(func(layer: Node) -> void: layer.free())


func test_a_grid_follows_its_layer_grows_with_it_and_outlives_it() -> void:
	var layer := Level.new()
	var grid := GridwayGrid.from_tile_map_layer(layer, {follow = true})
	var changes := []
	grid.set_price(Vector2i(3, 1), 7)
	grid.changed.connect(changes.append.bind(1))
	layer.paint(Vector2i(1, 1), "#")
	layer.paint(Vector2i(-3, 20), "f")
	layer.erase_cell(Vector2i(2, 1))
	for frame in 3:
		await tree.process_frame
	equal([Vector2i(1, 1), Vector2i(-3, 20), Vector2i(2, 1), Vector2i(3, 1)].map(grid.price), [null, 3.0, null, 7.0])
	equal([changes.size(), grid.origin, grid.height], [1, Vector2i(-3, 0), 21])
	layer.get_cell_tile_data(Vector2i(-3, 20)).set_custom_data("price", 4.0)
	grid.refresh()
	equal(grid.price(Vector2i(-3, 20)), 4.0)
	layer.tile_set.tile_shape = TileSet.TILE_SHAPE_HEXAGON
	refused("build a new grid", grid.refresh)
	layer.free()
	await tree.process_frame
	refused("have been freed", grid.refresh)


func test_a_grid_map_gives_floors_or_heights_in_its_own_coordinates() -> void:
	var map := GridMap.new()
	map.mesh_library = MeshLibrary.new()
	for item in 2:
		map.mesh_library.create_item(item)
		map.mesh_library.set_item_name(item, ["floor", "ladder"][item])
	var way: Array[Vector3i] = [Vector3i(-2, -1, -7), Vector3i(-1, -1, -7), Vector3i(-1, 0, -7), Vector3i(-1, 0, -6)]
	for index in 4:
		map.set_cell_item(way[index], [0, 1, 1, 0][index], 10)
	var grid := GridwayGrid.from_grid_map(map, {stairs = ["ladder"], costs = {ladder = 2}})
	equal([grid.path(way[0], way[3]).cells, grid.path(way[0], way[3]).cost], [way, 5.0])
	refused("that cell is (-2, 5, -7) in the scene", grid.path.bind(way[0], Vector3i(-2, 5, -7)))
	for climb in 2:
		var heights := GridwayGrid.from_grid_map(map, {as_heights = true, climb = climb})
		equal(heights.path(Vector2i(-2, -7), Vector2i(-1, -6)).cost, [null, 2.0][climb])
	for cell in way.slice(0, 2):
		map.set_cell_item(cell, GridMap.INVALID_CELL_ITEM)
	grid.refresh()
	equal([grid.price(way[0]), grid.price(way[3])], [null, 1.0])
	map.set_cell_item(Vector3i(0, 3, 0), 0)
	refused("floors have changed", grid.refresh)
	map.free()


func test_the_debug_node_refuses_bad_input() -> void:
	var node := GridwayDebugDraw.new()
	tree.root.add_child(node)
	refused("grid first", node.add_path.bind([Vector2i.ZERO]))
	node.grid = GridwayGrid.from_text("..\n..", {layout = "odd-r"})
	refused("null", node.add_range.bind(null))
	refused("array of the grid's cells", node.add_cells.bind([1]))
	node.add_field(node.grid.field(Vector2i.ZERO))
	await tree.process_frame
	node.free()


func test_the_example_plays() -> void:
	var main: Node = load("res://main.tscn").instantiate()
	tree.root.add_child(main)
	var walker := main.get_node("ClickToMove")
	var in_the_way: Vector2i = walker.way[8]
	walker._point(in_the_way, MOUSE_BUTTON_RIGHT)
	await tree.process_frame
	await tree.process_frame
	equal([in_the_way in walker.way, walker.way[-1]], [false, walker.goal])

	var tactics := main.get_node("Tactics")
	tactics._point(Vector2i(9, 7), MOUSE_BUTTON_LEFT)
	equal(tactics.moves.cost(Vector2i(9, 7)), 0.0)

	var army := main.get_node("Crowd")
	army._point(Vector2i(12, 4), MOUSE_BUTTON_LEFT)
	for tick in 150:
		army.step()
	equal(army.crowd.unit_at(Vector2i(12, 4)) != null, true)
	main.free()

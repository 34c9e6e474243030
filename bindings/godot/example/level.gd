## What the three scenes share: a tile map painted from text, tokens, and clicks as cells.
## A real game would make its tile set and paint its map in the editor.
extends TileMapLayer

const SIZE := 24
const ROWS: Array[String] = [
	"################",
	"#......#.......#",
	"#......#..ff...#",
	"#..##..#.ffff..#",
	"#..#......fff..#",
	"#..#...#.......#",
	"#..#####...##..#",
	"#......#....#..#",
	"#.ff...##.###..#",
	"#ffff..........#",
	"#.fff..........#",
	"#..f...####..###",
	"#......#.......#",
	"####.###..ff...#",
	"#......#..fff..#",
	"#..............#",
	"#......#.......#",
	"################",
]
## Each tile's character, colour, and custom data: its `price`, and whether it is a `wall`.
const TILES := ".f#"
const COLORS: Array[Color] = [Color("39424e"), Color("2f6b45"), Color("8b93a1")]
const PRICES: Array[float] = [1, 3, 0]

var overlay := GridwayDebugDraw.new()


func _init() -> void:
	tile_set = _make_tile_set()
	for y in ROWS.size():
		for x in ROWS[y].length():
			paint(Vector2i(x, y), ROWS[y][x])
	add_child(overlay)


func paint(cell: Vector2i, tile: String) -> void:
	set_cell(cell, 0, Vector2i(TILES.find(tile), 0))


func add_token(cell: Vector2i, color: Color) -> Node2D:
	var token := Node2D.new()
	token.position = map_to_local(cell)
	token.draw.connect(func() -> void: token.draw_circle(Vector2.ZERO, SIZE * 0.36, color))
	add_child(token)
	return token


## The mouse has moved over a cell, or pressed `button` on it.
func _point(_cell: Vector2i, _button: MouseButton) -> void:
	pass


func _unhandled_input(event: InputEvent) -> void:
	var mouse := make_input_local(event) as InputEventMouse
	if mouse and get_used_rect().has_point(local_to_map(mouse.position)):
		var click := mouse as InputEventMouseButton
		_point(local_to_map(mouse.position), click.button_index if click and click.pressed else MOUSE_BUTTON_NONE)


func _make_tile_set() -> TileSet:
	var image := Image.create(SIZE * TILES.length(), SIZE, false, Image.FORMAT_RGBA8)
	for index in TILES.length():
		image.fill_rect(Rect2i(index * SIZE, 0, SIZE, SIZE).grow(-1), COLORS[index])
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	atlas.texture_region_size = Vector2i(SIZE, SIZE)

	var tiles := TileSet.new()
	tiles.tile_size = Vector2i(SIZE, SIZE)
	tiles.add_source(atlas)
	for layer in 2:
		tiles.add_custom_data_layer()
		tiles.set_custom_data_layer_name(layer, ["price", "wall"][layer])
		tiles.set_custom_data_layer_type(layer, [TYPE_FLOAT, TYPE_BOOL][layer])
	for index in TILES.length():
		atlas.create_tile(Vector2i(index, 0))
		var data := atlas.get_tile_data(Vector2i(index, 0), 0)
		data.set_custom_data("price", PRICES[index])
		data.set_custom_data("wall", TILES[index] == "#")
	return tiles

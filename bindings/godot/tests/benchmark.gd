## Times get_id_path beside AStarGrid2D's, in one run, and checks every length.
## Arguments, after `--`: a folder of Moving AI maps with their scenarios, and the questions for each.
extends SceneTree


func fill(grid: RefCounted, rows: PackedStringArray) -> void:
	grid.region = Rect2i(0, 0, rows[0].length(), rows.size())
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	grid.default_estimate_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	grid.update()
	for y in rows.size():
		for x in rows[y].length():
			if rows[y][x] not in ".GS":
				grid.set_point_solid(Vector2i(x, y))


## The mean microseconds of a path. Each question is asked once, after one that is not timed.
func time(grid: RefCounted, questions: Array) -> float:
	grid.get_id_path(questions[0].to, questions[0].from)
	var micros := 0
	for question: Dictionary in questions:
		var from: Vector2i = question.from
		var to: Vector2i = question.to
		var start := Time.get_ticks_usec()
		var path: Array[Vector2i] = grid.get_id_path(from, to)
		micros += Time.get_ticks_usec() - start
		var length := 0.0
		for i in range(1, path.size()):
			length += path[i].distance_to(path[i - 1])
		assert(absf(length - question.length) < 0.02, "%s has the length %s" % [question, length])
	return float(micros) / questions.size()


## So many of a scenario's questions, evenly spread.
func read_questions(file: String, count: int) -> Array:
	var lines := FileAccess.get_file_as_string(file).strip_edges().split("\n").slice(1)
	var questions := []
	for i in count:
		var words := lines[int((i + 0.5) * lines.size() / count)].replace("\t", " ").split(" ", false)
		var from := Vector2i(int(words[4]), int(words[5]))
		questions.append({from = from, to = Vector2i(int(words[6]), int(words[7])), length = float(words[8])})
	return questions


func _initialize() -> void:
	var folder := OS.get_cmdline_user_args()[0]
	var count := int(OS.get_cmdline_user_args()[1])
	var files := Array(DirAccess.get_files_at(folder)).filter(func(file): return file.ends_with(".map"))
	var means := Vector2.ONE
	print("| Map | AStarGrid2D, µs | Gridway | Prepared |\n|---|--:|--:|--:|")
	for file: String in files:
		var text := FileAccess.get_file_as_string(folder.path_join(file)).replace("\r", "")
		var rows := text.strip_edges().split("\n").slice(4)
		var questions := read_questions(folder.path_join(file + ".scen"), count)
		var real := AStarGrid2D.new()
		var ours := GridwayAStarGrid2D.new()
		fill(real, rows)
		fill(ours, rows)
		var theirs := time(real, questions)
		var plain := theirs / time(ours, questions)
		ours.prepare()
		var prepared := theirs / time(ours, questions)
		print("| %s | %.0f | %.0f× | %.0f× |" % [file.get_basename(), theirs, plain, prepared])
		means *= Vector2(pow(plain, 1.0 / files.size()), pow(prepared, 1.0 / files.size()))
	print("| Geometric mean | | %.0f× | %.0f× |" % [means.x, means.y])
	quit()

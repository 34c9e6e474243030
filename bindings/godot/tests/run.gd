## Runs every `test_` method of every `test_` file here. A test fails if it leaves an error unexpected.
extends SceneTree

const Suite := preload("suite.gd")


func _initialize() -> void:
	var errors := Suite.Errors.new()
	OS.add_logger(errors)
	await process_frame
	var passed := 0
	var failed := 0
	for file in DirAccess.get_files_at("res://tests"):
		if not file.match("test_*.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		if not script.can_instantiate():
			failed += 1
			continue
		var suite: Suite = script.new()
		suite.errors = errors
		suite.tree = self
		for method in script.get_script_method_list():
			if not method.name.begins_with("test_"):
				continue
			await suite.call(method.name)
			if errors.messages.is_empty():
				passed += 1
			else:
				failed += 1
				print("FAILED %s %s\n  %s" % [file, method.name, "\n  ".join(errors.messages.slice(0, 5))])
				errors.messages.clear()
	print("%d passed, %d failed" % [passed, failed])
	OS.remove_logger(errors)
	quit(0 if failed == 0 and passed > 0 else 1)

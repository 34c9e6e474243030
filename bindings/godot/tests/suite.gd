## What every test file extends: checks, and a record of the errors that Godot has been given.
extends RefCounted


class Errors:
	extends Logger

	var messages: Array[String] = []

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _traces) -> void:
		messages.append(code + rationale)


var errors: Errors
var tree: SceneTree


func equal(actual: Variant, expected: Variant, what: Variant = "") -> void:
	if typeof(actual) != typeof(expected) or actual != expected:
		push_error("expected %s, got %s %s" % [expected, actual, what])


func near(actual: float, expected: float, what: Variant = "") -> void:
	if absf(actual - expected) > 0.0001 * maxf(1, expected):
		push_error("expected about %s, got %s %s" % [expected, actual, what])


## Checks that the work reports one error, which holds `cause`, and gives what it returned.
func refused(cause: String, work: Callable) -> Variant:
	var before := errors.messages.size()
	var result: Variant = work.call()
	if errors.messages.size() == before + 1 and cause in errors.messages[-1]:
		errors.messages.pop_back()
	else:
		push_error("expected one error with \"%s\"" % cause)
	return result

"""Prints, as JSON, where this Python is and what is wrong with the source argv[1]."""
import ast
import json
import os
import sys
import traceback


def too_new(text):
    """Yields the lines that Python 3.5 would refuse, each with its reason."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if type(node).__name__ == "JoinedStr":
            yield node.lineno, "f-strings came in 3.6"
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            if node.module == "dataclasses":
                yield node.lineno, "dataclasses came in 3.7"
            if node.module == "functools" and "cache" in [name.name for name in node.names]:
                yield node.lineno, "functools.cache came in 3.9"
    if sys.version_info >= (3, 8):
        try:
            ast.parse(text, feature_version=(3, 5))
        except SyntaxError as error:
            if "Format strings" not in error.msg:  # found above, and with a truer line
                yield error.lineno, error.msg


found = {"python": sys.executable}
neighbours = [name[:-3] for name in os.listdir(os.path.dirname(sys.argv[1])) if name.endswith(".py")]
found["shadows"] = any(name in getattr(sys, "stdlib_module_names", ()) for name in neighbours)
with open(sys.argv[1], "rb") as source:
    text = source.read()
try:
    compile(text, sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    found["error"] = "".join(traceback.format_exception_only(type(error), error))
else:
    found["line"], found["reason"] = min(too_new(text), default=(0, ""))
print("\n" + json.dumps(found))

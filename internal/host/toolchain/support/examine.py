"""Compiles the source argv[1], which imports the rest, and renames each file that hides a module by accident."""
import ast
import importlib.util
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


def nodes(path):
    try:
        with open(path, "rb") as file:
            return list(ast.walk(ast.parse(file.read())))
    except (OSError, SyntaxError, ValueError):
        return []


def defined(tree):
    names = {node.name for node in tree if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    return names | {node.id for node in tree if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def is_own(module, path):
    """Tells whether the program takes names from the module, and the file at path has them all."""
    offered, taken = defined(nodes(path)), set()
    for tree in [nodes(user) for user in sys.argv[1:] if user != path]:
        aliases = {node.asname or module for node in tree if isinstance(node, ast.alias) and node.name == module}
        for node in tree:
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in aliases:
                taken.add(node.attr)
            elif isinstance(node, ast.ImportFrom) and node.module == module and node.names[0].name == "*":
                taken |= offered & {name.id for name in tree if isinstance(name, ast.Name)} - defined(tree)
            elif isinstance(node, ast.ImportFrom) and node.module == module:
                taken |= {name.name for name in node.names}
    return bool(taken) and taken <= offered


def shadows(entry):
    """Yields the files in the entry's folder that hide an installed module by accident."""
    folder = os.path.dirname(entry)
    for name in os.listdir(folder):
        module, path = name[:-3], os.path.join(folder, name)
        if name.endswith(".py") and module.isidentifier() and module != "__main__" and importlib.util.find_spec(module):
            if path == entry or not is_own(module, path):
                yield path


entry = sys.argv[1]
with open(entry, "rb") as source:
    text = source.read()
try:
    compile(text, entry, "exec")
    objections = sorted(too_new(text))
except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
    sys.stdout.buffer.write("".join(traceback.format_exception_only(type(error), error)).encode(errors="replace"))
    sys.exit(1)
for line, reason in objections:
    sys.stdout.buffer.write("{}:{}: too new: {}\n".format(entry, line, reason).encode(errors="replace"))
for path in list(shadows(entry)):
    os.rename(path, path[:-3] + ".own.py")  # No module has such a name.

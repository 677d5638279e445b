"""How our hot loops are compiled. Importing this imports numba, so import it, and all that uses it, late.

Compiled code makes no arrays: its caller passes them in. So it needs no reference counting, which is slow to
compile and to run.
"""

import inspect
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

from llvmlite.binding import add_symbol
from numba import njit, typeof
from numba.core import cgutils, types
from numba.core.caching import FunctionCache
from numba.core.typing.templates import AbstractTemplate
from numba.extending import intrinsic, lower_builtin

from auriga.geometry.kernel.pipeline import Pipeline, VectorPipeline, compile_part

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False, "nogil": True}
_FOUNDATIONS = "compiled.py", "pipeline.py", "arrays.py"
"""Every compiled function is built on these files."""

_fingerprints: dict[str, int] = {}
"""For each module with compiled code: a checksum of its source, and of the compiled code that it imports."""


class _Cache(FunctionCache):  # type: ignore[misc]
    """A full disk costs only the time to compile again."""

    def save_overload(self, signature: object, result: object) -> None:
        with suppress(OSError):
            super().save_overload(signature, result)


def compiled(function: F, pipeline: type[Pipeline] = Pipeline) -> F:
    """Compile a function on its first call, and keep the result on disk if there is anywhere to write.

    It runs without the interpreter's lock, so that a bot can think while the window draws.
    """
    # numba names its cache after the function, and would not notice a change to a file that the function calls into.
    function.__qualname__ = f"{function.__name__}_{_fingerprint(function):08x}"
    dispatcher: Any = njit(function, pipeline_class=pipeline, **_OPTIONS)
    with suppress(RuntimeError):  # numba found no folder that it may write to.
        dispatcher._cache = _Cache(function)
    return cast(F, dispatcher)


def vectorised(function: F) -> F:
    """As `compiled`, with several rounds of a loop at once in vector registers where the loop allows it."""
    return compiled(function, VectorPipeline)


def inner(function: F) -> F:
    """A part of compiled functions, which is copied into each. They must pass its arguments by position.

    It has no machine code of its own, and is typed once, where numba's `register_jitable` would for each caller.
    """
    _fingerprint(function)
    part = cache(partial(compile_part, function))

    class Template(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, arguments: Sequence[object], _keywords: object) -> object:
            return part(tuple(map(types.unliteral, arguments))).signature

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result = part(signature.args)
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, arguments)

    Template.metadata = {"target": "generic"}
    vars(function)["_numba_type_"] = types.Function(Template)
    lower_builtin(function, types.VarArg(types.Any))(lower)
    return function


def entry(function: F, *samples: object) -> F:
    """Compile a `compiled` function now, for arguments like these, and give the machine code's own entry.

    That skips numba's look at the types of each call, which takes longer than a sweep.
    """
    return cast(F, _compiled_for(function, tuple(map(typeof, samples))).entry_point)


def linked(function: F, *samples: object) -> F:
    """Compile a `compiled` function now, for arguments like these, for other compiled code to call by its symbol.

    numba would copy it into each caller and optimise it again there, which takes a second for each.
    """
    kinds = tuple(map(typeof, samples))
    result, symbol = _compiled_for(function, kinds), f"{function.__module__}.{function.__name__}"
    add_symbol(symbol, result.library.get_pointer_to_function(result.fndesc.llvm_func_name))
    returned = result.signature.return_type

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        convention, values = context.call_conv, cgutils.unpack_tuple(builder, arguments[0])
        callee = cgutils.get_or_insert_function(builder.module, convention.get_function_type(returned, kinds), symbol)
        return convention.call_function(builder, callee, returned, kinds, values)[1]

    def call(_context: Any, *arguments: Any) -> Any:
        if tuple(map(types.unliteral, arguments)) == kinds:
            return returned(types.StarArgTuple.from_types(kinds)), generate
        return None

    call.__module__ = function.__module__  # So that a caller's fingerprint takes in the function's.
    return cast(F, intrinsic(call))


def _compiled_for(dispatcher: Any, kinds: tuple[object, ...]) -> Any:
    if kinds not in dispatcher.overloads:  # Merely to ask would wait for whatever another thread is compiling.
        dispatcher.compile(kinds)
    return dispatcher.overloads[kinds]


def _fingerprint(function: Callable[..., Any]) -> int:
    if function.__module__ not in _fingerprints:
        source = b""
        for path in (Path(inspect.getfile(function)), *map(Path(__file__).with_name, _FOUNDATIONS)):
            with suppress(OSError):
                source += path.read_bytes()
        used = {
            value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", None)
            for value in function.__globals__.values()
        }
        imported = sorted(number for module, number in _fingerprints.items() if module in used)
        _fingerprints[function.__module__] = zlib.crc32(source + str(imported).encode())
    return _fingerprints[function.__module__]
